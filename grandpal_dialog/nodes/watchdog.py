"""Speaks for the speech node when that is dead: it closes its requests, and shows the robot's state."""

import threading
from functools import partial

from grandpal_dialog.codec import read_record
from grandpal_dialog.nodes.wiring import WiredNode
from grandpal_dialog.turns.health_monitor import HealthMonitor
from grandpal_dialog.turns.json_text import parse_object
from grandpal_dialog.turns.pending_requests import PendingRequests

CLOSING_TOPICS = ("dialog/events", "answer")
_REPEATS = 10
"""A subscriber that is not transient-local misses what a new publisher sends before the two have met."""


class RequestWatchdog:
    """It does not subscribe to `say`: a behaviour that waits for a subscriber must find the speech node."""

    def __init__(self, node: WiredNode) -> None:
        self._node = node
        self._pending = PendingRequests()
        self._lock = threading.Lock()
        self._health_monitor = HealthMonitor(["stt", "tts"])
        self._showing_error = False
        self._shown_for = 0
        self.errors_shown = 0
        node.publishes(*CLOSING_TOPICS)
        node.on("dialog/health", self._heartbeat)
        for topic in CLOSING_TOPICS:
            node.on(topic, partial(self._closed, topic))

    @property
    def trouble(self) -> str:
        """The speech node's state, if it is not working: it cannot report its own death."""
        with self._lock:
            return self._health_monitor.absent.get("tts", "") if self._health_monitor.trouble else ""

    def elapse(self, seconds: float) -> None:
        with self._lock:
            self._health_monitor.elapse(seconds)
            for topic, closing in self._pending.elapse(seconds):
                self._node.emit(topic, closing)
            self._show_state(dead=self._health_monitor.absent.get("tts") == "silent")

    def _show_state(self, dead: bool) -> None:
        """The topic is latched, so our publisher lasts only while its value is true."""
        if dead and not self._showing_error:
            self._node.publishes("dialog/state")
            self._shown_for = 0
        if dead and self._shown_for < _REPEATS:
            self._shown_for += 1
            self._node.emit("dialog/state", "error")
        if self._showing_error and not dead:
            self._node.withdraw("dialog/state")
            self.errors_shown += 1
        self._showing_error = dead

    def _heartbeat(self, text: str) -> None:
        health = read_record("dialog/health", text)
        with self._lock:
            self._health_monitor.hear(health)
            self._pending.listed(health.pending)

    def _closed(self, topic: str, text: str) -> None:
        with self._lock:
            self._pending.closed(topic, parse_object(text).get("id"))
