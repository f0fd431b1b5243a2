"""Has the speech node say each reminder when it is due, and reports those that were missed."""

from queue import SimpleQueue

from grandpal_dialog.nodes.base import BaseNode
from grandpal_dialog.nodes.manager_link import ManagerLink
from grandpal_dialog.reminders.announcer import Announcer
from grandpal_dialog.reminders.store import ReminderBook
from grandpal_dialog.turns.json_text import parse_object
from grandpal_dialog.turns.records import Announcement, closing_event


class ReminderLink:
    """Only `refresh` touches the database, so that a locked file holds up no callback."""

    def __init__(self, node: BaseNode, link: ManagerLink, book: ReminderBook) -> None:
        self._node, self._link, self._announcer = node, link, Announcer(book)
        self._outcomes: SimpleQueue[tuple[str, str]] = SimpleQueue()
        node.on("dialog/events", self._event)

    def refresh(self) -> None:
        state = self._link.manager.state
        while not self._outcomes.empty():
            self._announcer.finished(*self._outcomes.get(), state.clock())
        due, missed = self._announcer.tick(state.clock(), state.person.number)
        for reminder in due:
            if not self._link.announce(Announcement(reminder.id, reminder.text), state.person):
                self._outcomes.put((reminder.id, "interrupted"))
        for lost in missed:
            details = {"person": lost.person, "time": lost.time.astimezone().isoformat()}
            self._node.emit("dialog/events", closing_event(f"reminder-{lost.id}", "missed") | details)

    def _event(self, text: str) -> None:
        event = parse_object(text)
        if str(event.get("id")).startswith("reminder-"):
            self._outcomes.put((event["id"], event.get("event", "failed")))
