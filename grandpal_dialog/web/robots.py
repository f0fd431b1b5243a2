"""Every robot in the home: whether it is alive, its state, its person and its open alerts."""

import json
import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, Protocol

from grandpal_dialog.codec import read_record

ABSENT = "absent"
SILENT = 3.0
"""Seconds without a heartbeat after which a robot's last state is no longer shown."""
_ASK_AGAIN = 0.5
_TRIES = 16
_ACKNOWLEDGEMENTS = 1000


class Fleet(Protocol):
    """`nodes.fleet.Fleet` is the one over ROS."""

    own: str

    def start(self, receive: Callable[[str, str, str], None]) -> None: ...
    def send(self, robot: str, topic: str, text: str) -> None: ...


@dataclass
class Status:
    """What one robot last said of itself."""

    namespace: str
    reported: str = "loading"
    person: str | None = None
    """Their id, or empty for nobody known. None until the listening node has found the console."""
    switches: int = 0
    """How often it has named its person."""
    alerts: list[dict[str, Any]] = field(default_factory=list)
    acknowledged: frozenset[str] = frozenset()
    """The alerts that staff have acknowledged here, and that it still lists."""
    heartbeat: float = float("-inf")

    @property
    def state(self) -> str:
        if time.monotonic() - self.heartbeat > SILENT:
            return ABSENT
        return "loading" if self.person is None and self.reported != "error" else self.reported

    @property
    def open_alerts(self) -> list[dict[str, Any]]:
        return [alert for alert in self.alerts if alert["id"] not in self.acknowledged]


class Robots:
    """A robot that falls silent stays listed, with its alerts. Any thread may call in."""

    def __init__(self, fleet: Fleet | None) -> None:
        self._fleet = fleet
        self._robots: dict[str, Status] = {}
        self._changed = threading.Condition()
        self._acknowledged: deque[str] = deque(maxlen=_ACKNOWLEDGEMENTS)
        self.version = 0
        self._own = fleet.own if fleet else ""
        if fleet:
            fleet.start(self._receive)

    @property
    def watched(self) -> Status:
        """The robot of the operator's pages."""
        with self._changed:
            return replace(self._robots.get(self._own) or Status(self._own))

    def all(self) -> list[Status]:
        with self._changed:
            return [replace(robot) for _, robot in sorted(self._robots.items())]

    def acknowledge(self, identity: str) -> None:
        """It is sent with each heartbeat until the robot drops the alert, even if it is found only later."""
        with self._changed:
            self._acknowledged.append(identity)
            for robot in self._robots.values():
                self._send_acknowledgements(robot)
            self.version += 1

    def tell_person(self, identity: str) -> None:
        """Tell the watched robot who is there, without waiting."""
        if self._fleet:
            self._fleet.send(self._own, "dialog/person", identity)

    def switch_person(self, identity: str) -> None:
        """Like `tell_person`, and returns once the robot has switched."""
        before = self.watched.switches
        with self._changed:
            for _ in range(_TRIES):
                self.tell_person(identity)
                if self._changed.wait_for(lambda: self.watched.switches > before, _ASK_AGAIN):
                    return
        raise TimeoutError("it did not take on the person")

    def _receive(self, namespace: str, topic: str, text: str) -> None:
        with self._changed:
            robot = self._robots.setdefault(namespace, Status(namespace))
            if topic == "dialog/health":
                # Only these two nodes publish the state, so only they can vouch for it.
                if read_record(topic, text).node in ("stt", "tts"):
                    robot.heartbeat = time.monotonic()
                    self._send_acknowledgements(robot)
                return
            if topic == "dialog/state":
                robot.reported = text
            elif topic == "dialog/current_person":
                robot.person = text
                robot.switches += 1
            else:
                robot.alerts = json.loads(text)
                self._send_acknowledgements(robot)
            self.version += 1
            self._changed.notify_all()

    def _send_acknowledgements(self, robot: Status) -> None:
        robot.acknowledged = frozenset(alert["id"] for alert in robot.alerts) & set(self._acknowledged)
        for identity in robot.acknowledged:
            assert self._fleet
            self._fleet.send(robot.namespace, "dialog/acknowledge", identity)
