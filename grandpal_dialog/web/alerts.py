"""The open alerts of the robots and of the web chat, as one list."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from grandpal_dialog.care.cries import EMERGENCY
from grandpal_dialog.care.open_alerts import OpenAlerts
from grandpal_dialog.people.database import Database
from grandpal_dialog.people.person import Person
from grandpal_dialog.web.robots import Robots, Status

CHAT = "web chat"
"""In the place of a robot's namespace."""
_QUOTED = 100


class Alerts:
    """The robots keep their own alerts, and the database keeps the chat's. Words are in memory only."""

    def __init__(self, database: Database, robots: Robots) -> None:
        self._robots = robots
        self._from_chat: list[dict[str, Any]] = []
        self._quoted: list[dict[str, Any]] = []
        self._changes = 0
        self._chat = OpenAlerts(database, CHAT, self._receive)

    @property
    def version(self) -> int:
        return self._changes + self._robots.version

    def of(self, robots: Iterable[Status]) -> list[dict[str, Any]]:
        """Theirs and the chat's, without words: emergencies first, and then the longest waiting."""
        alerts = [alert | {"robot": robot.namespace} for robot in robots for alert in robot.open_alerts]
        alerts += [alert | {"robot": CHAT} for alert in self._from_chat]
        return sorted(alerts, key=lambda alert: (alert["urgency"] != EMERGENCY, _moment(alert)))

    def words(self) -> dict[str, str]:
        """What was said, by the alert's id."""
        return {alert["id"]: alert["text"] for alert in self._quoted}

    def raise_in_chat(self, detail: str, text: str, person: Person) -> None:
        self._chat.add(detail, text, person, datetime.now())

    def quote(self, alert: dict[str, Any]) -> None:
        """Keep the words of a message on `dialog/alert`."""
        self._quoted = [*self._quoted, alert][-_QUOTED:]
        self._changes += 1

    def acknowledge(self, identity: str) -> None:
        self._robots.acknowledge(identity)
        self._chat.acknowledge(identity, datetime.now())
        self._quoted = [alert for alert in self._quoted if alert["id"] != identity]

    def forget(self, person: Person) -> None:
        """Their alerts stay open, since they may still need help. Words that may be theirs go."""
        self._quoted = [alert for alert in self._quoted if alert["person"] not in (person.id, "")]
        self._changes += 1

    def _receive(self, topic: str, value: Any) -> None:
        if topic == "dialog/alert":
            self.quote(value)
        else:
            self._from_chat = value
            self._changes += 1


def _moment(alert: dict[str, Any]) -> datetime:
    return datetime.fromisoformat(alert["time"])
