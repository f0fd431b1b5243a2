"""The alerts that nobody has acknowledged yet."""

import logging
import sqlite3
import threading
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from grandpal_dialog.care.cries import kind_of, urgency_of
from grandpal_dialog.people.database import Database
from grandpal_dialog.people.person import Person
from grandpal_dialog.turns.records import new_id

MAX_LISTED = 1000
"""The newest that are published. Older ones come back as these are acknowledged."""
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Alert:
    """It holds none of the person's words."""

    id: str
    time: str
    person: str
    detail: str
    withdrawn: bool = False

    def as_message(self) -> dict[str, Any]:
        return {"kind": kind_of(self.detail), "urgency": urgency_of(self.detail), **vars(self)}


class OpenAlerts:
    """`publish` takes a topic and its value, and always comes before the disk, which may be slow or full.

    `robot` tells apart the robots that share a database. Any thread may call in.
    """

    def __init__(self, database: Database, robot: str, publish: Callable[[str, Any], None]) -> None:
        self._database, self._robot, self._publish = database, robot, publish
        self._lock = threading.Lock()
        self.problem = ""
        """Why the last change is not on the disk."""
        rows = database.rows(
            "SELECT a.id, time, coalesce(handle, code, ''), detail, withdrawn "
            "FROM alerts a LEFT JOIN participants p ON participant = p.id "
            "WHERE robot = ? AND acknowledged IS NULL ORDER BY a.rowid",
            robot,
        )
        self._open = {
            identity: Alert(identity, time, person, detail, bool(withdrawn))
            for identity, time, person, detail, withdrawn in rows
        }
        self._show()

    def get(self, identity: str) -> Alert | None:
        return self._open.get(identity)

    def add(self, detail: str, text: str, person: Person, now: datetime) -> Alert:
        alert = Alert(new_id(), _timestamp(now), person.id, detail)
        self._publish("dialog/alert", alert.as_message() | {"text": text})
        with self._lock:
            self._open[alert.id] = alert
            self._show()
        self._write(
            # The person may have been erased a moment ago.
            "INSERT INTO alerts VALUES (?, ?, (SELECT id FROM participants WHERE id = ?), ?, ?, 0, NULL)",
            *(alert.id, self._robot, person.number, alert.time, detail),
        )
        return alert

    def acknowledge(self, identity: str, now: datetime) -> None:
        """Safe to repeat."""
        with self._lock:
            was_open = self._open.pop(identity, None)
            self._show()
        if was_open:
            self._write("UPDATE alerts SET acknowledged = ? WHERE id = ?", _timestamp(now), identity)

    def withdraw(self, identities: Collection[str]) -> None:
        """They stay open, since only staff can tell whether all is well."""
        with self._lock:
            for identity in self._open.keys() & identities:
                self._open[identity] = replace(self._open[identity], withdrawn=True)
            self._show()
        for identity in identities:
            self._write("UPDATE alerts SET withdrawn = 1 WHERE id = ?", identity)

    def _show(self) -> None:
        self._publish("dialog/alerts", [alert.as_message() for alert in [*self._open.values()][-MAX_LISTED:]])

    def _write(self, query: str, *values: Any) -> None:
        try:
            self._database.write(query, *values)
        except sqlite3.Error as error:
            self.problem = f"Alerts will not outlast a restart: {self._database.path}: {error}."
            log.error("%s", self.problem)
        else:
            self.problem = ""


def _timestamp(local: datetime) -> str:
    return local.astimezone().isoformat(timespec="seconds")
