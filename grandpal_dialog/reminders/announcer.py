"""Decides which reminders to say now, and which were missed. It has no clock and no thread of its own."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from grandpal_dialog.reminders.store import Reminder, ReminderBook
from grandpal_dialog.reminders.wording import announcement

GRACE = timedelta(minutes=15)
"""How late a reminder may still be said."""
FIRST_RETRY = timedelta(seconds=30)
"""The wait after a try that was not heard out. It doubles each time."""
HOLD = timedelta(minutes=1)
"""How long other robots leave a reminder to one that has gone silent while saying it."""


@dataclass(frozen=True)
class Due:
    """A reminder to say now. Each try has an `id` of its own."""

    id: str
    text: str


@dataclass(frozen=True)
class Missed:
    """A reminder that could not be said in time. It holds none of the person's words."""

    id: str
    person: str
    """Their id, or empty for nobody known."""
    time: datetime


class Announcer:
    """One robot's. Of all the robots that share a database, exactly one says or reports each reminder."""

    def __init__(self, book: ReminderBook) -> None:
        self._book = book
        self._saying: dict[str, tuple[Reminder, datetime]] = {}
        """Each reminder whose outcome is awaited, and until when it is held."""

    def tick(self, now: datetime, person: int | None) -> tuple[list[Due], list[Missed]]:
        """Call about once a second, with the `Person.number` of whoever is there."""
        self._keep_holding(now)
        due, missed = [], []
        for store in (self._book.saved, self._book.unsaved):
            for reminder in store.waiting(now):
                if now > reminder.due + GRACE:
                    if store.move_on(reminder, now - GRACE):
                        missed.append(Missed(reminder.key, store.person_id(reminder.person), reminder.due))
                elif reminder.person == person and store.take(reminder, now + HOLD):
                    taken = replace(reminder, tries=reminder.tries + 1)
                    identity = f"reminder-{taken.key}-{taken.due:%Y%m%d%H%M}-{taken.tries}"
                    self._saying[identity] = taken, now + HOLD
                    due.append(Due(identity, announcement(taken, now)))
        return due, missed

    def finished(self, identity: str, outcome: str, now: datetime) -> None:
        """Any outcome but "done" leads to another try. An id that is not a reminder's is ignored."""
        if identity not in self._saying:
            return
        reminder, _ = self._saying[identity]
        store = self._book.store_for(reminder.person)
        if outcome == "done":
            store.move_on(reminder, now)
        else:
            store.hold(reminder, min(now + FIRST_RETRY * 2 ** (reminder.tries - 1), reminder.due + GRACE))
        del self._saying[identity]

    def _keep_holding(self, now: datetime) -> None:
        """A reminder may wait long for its turn to be spoken, and must not be taken again meanwhile."""
        for identity, (reminder, until) in list(self._saying.items()):
            if now <= reminder.due + GRACE and now > until - HOLD / 2:
                self._book.store_for(reminder.person).hold(reminder, now + HOLD)
                self._saying[identity] = reminder, now + HOLD
            elif now >= until:
                del self._saying[identity]
