"""Reminders in the database. It needs no model, so the console and the commands use it too."""

import sqlite3
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import datetime, time, timedelta

from grandpal_dialog import UserError
from grandpal_dialog.people.database import Database
from grandpal_dialog.turns.records import new_id

MAX_SUBJECT = 300
"""Characters."""
MAX_REMINDERS = 100
"""For one person."""
MAX_AHEAD = timedelta(days=2 * 366)
DAILY = (0, 1, 2, 3, 4, 5, 6)

# No robot has touched the row since it was read. So of several robots that try a change, one succeeds.
_UNCHANGED = "key = ? AND due = ? AND tries = ?"


@dataclass(frozen=True)
class Reminder:
    """Something to say to one person at a local time."""

    person: int | None
    """Their `Person.number`."""
    subject: str
    """Such as "telefonar à Teresa". It is empty if they asked only to be told the time."""
    due: datetime
    """The next time."""
    weekdays: tuple[int, ...] = ()
    """The days on which it repeats: 0 is Monday."""
    by_staff: bool = False
    key: str = field(default_factory=new_id)
    tries: int = 0
    """How often a robot has set out to say it at `due`."""


def next_time(at: time, weekdays: Collection[int], after: datetime) -> datetime:
    """The first time later than `after` that the clock shows `at` on one of the `weekdays`."""
    times = (datetime.combine(after.date() + timedelta(days), at) for days in range(8))
    return next(each for each in times if each > after and each.weekday() in weekdays)


class ReminderStore:
    """`person` is always `Person.number`. Staff need only `add`, `of` and `cancel`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def add(
        self,
        person: int,
        subject: str,
        due: datetime,
        weekdays: Collection[int] = (),
        now: datetime | None = None,
    ) -> Reminder:
        """A reminder from staff. One that repeats begins on the first of its `weekdays` from `due` on."""
        now, subject = now or datetime.now(), " ".join(subject.split())
        if not any(map(str.isalnum, subject)):
            raise UserError("A reminder needs some words to say.")
        if len(subject) > MAX_SUBJECT:
            raise UserError(f"A reminder can have at most {MAX_SUBJECT} characters. Shorten it.")
        if not set(weekdays) <= set(DAILY):
            raise UserError("Give the days of the week as 0 (Monday) to 6 (Sunday).")
        if due.tzinfo:
            due = due.astimezone().replace(tzinfo=None)
        if due > now + MAX_AHEAD:
            raise UserError(f"{due:%Y-%m-%d} is more than two years away. Check the date.")
        if weekdays:
            due = next_time(due.time(), weekdays, max(now, due - timedelta(seconds=1)))
        if due <= now:
            raise UserError(f"{due:%Y-%m-%d %H:%M} has passed. Give a later time.")
        reminder = Reminder(person, subject, due.replace(microsecond=0), tuple(sorted(set(weekdays))), True)
        self.put(reminder)
        return reminder

    def of(self, person: int | None) -> list[Reminder]:
        """Soonest first."""
        return self._select("participant IS ?", person)

    def cancel(self, person: int | None, key: str) -> bool:
        """Whether they had such a reminder."""
        query = "DELETE FROM reminders WHERE participant IS ? AND key = ?"
        return self._database.write(query, person, key).rowcount > 0

    def put(self, reminder: Reminder) -> None:
        """Keep it, in the place of any with its key."""
        if sum(other.key != reminder.key for other in self.of(reminder.person)) >= MAX_REMINDERS:
            raise UserError(f"A person can have at most {MAX_REMINDERS} reminders. Cancel some first.")
        try:
            self._database.write(
                "REPLACE INTO reminders (key, participant, subject, due, weekdays, by_staff) "
                "VALUES (?, ?, ?, ?, ?, ?)",
                *(reminder.key, reminder.person, reminder.subject, _text(reminder.due)),
                *("".join(map(str, reminder.weekdays)), reminder.by_staff),
            )
        except sqlite3.IntegrityError:
            raise UserError("There is no such person. They may have been erased.") from None

    def waiting(self, now: datetime) -> list[Reminder]:
        """Everyone's reminders that are due, and that no robot holds."""
        return self._select("due <= ? AND held_until <= ?", _text(now), _text(now))

    def take(self, reminder: Reminder, until: datetime) -> bool:
        """Count a try, and hold the reminder. False if another robot was first."""
        return self._change("UPDATE reminders SET tries = tries + 1, held_until = ?", reminder, _text(until))

    def hold(self, reminder: Reminder, until: datetime) -> bool:
        return self._change("UPDATE reminders SET held_until = ?", reminder, _text(until))

    def move_on(self, reminder: Reminder, after: datetime) -> bool:
        """Delete it or, if it repeats, make it due next `after` that. False if another robot was first."""
        if not reminder.weekdays:
            return self._change("DELETE FROM reminders", reminder)
        due = next_time(reminder.due.time(), reminder.weekdays, max(after, reminder.due))
        return self._change("UPDATE reminders SET due = ?, tries = 0, held_until = ''", reminder, _text(due))

    def person_id(self, person: int | None) -> str:
        row = self._database.row("SELECT coalesce(handle, code) FROM participants WHERE id = ?", person)
        return row[0] if row else ""

    def _change(self, statement: str, reminder: Reminder, *values: str) -> bool:
        unchanged = (reminder.key, _text(reminder.due), reminder.tries)
        return self._database.write(f"{statement} WHERE {_UNCHANGED}", *values, *unchanged).rowcount > 0

    def _select(self, condition: str, *values: object) -> list[Reminder]:
        rows = self._database.rows(f"SELECT * FROM reminders WHERE {condition} ORDER BY due, rowid", *values)
        return [
            Reminder(
                row["participant"],
                row["subject"],
                datetime.fromisoformat(row["due"]),
                tuple(map(int, row["weekdays"])),
                bool(row["by_staff"]),
                row["key"],
                row["tries"],
            )
            for row in rows
        ]


class ReminderBook:
    """One conversation's view: known people's reminders are saved, and those of nobody known are not."""

    def __init__(self, database: Database) -> None:
        self.saved = ReminderStore(database)
        self.unsaved = ReminderStore(Database(None))

    def store_for(self, person: int | None) -> ReminderStore:
        return self.unsaved if person is None else self.saved

    def drop_unsaved(self) -> None:
        for reminder in self.unsaved.of(None):
            self.unsaved.cancel(None, reminder.key)


def _text(moment: datetime) -> str:
    return moment.isoformat(" ", "seconds")
