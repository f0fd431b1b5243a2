"""Speaks for the speech node when that is dead: it closes its requests, and shows the robot's state."""

import threading
from functools import partial

from grandpal_dialog.core.debts import Debts
from grandpal_dialog.core.records import Health, decode, parse_object
from grandpal_dialog.core.roll_call import RollCall
from grandpal_dialog.nodes.wiring import WiredNode

CLOSING_TOPICS = ("dialog/events", "answer")
_REPEATS = 10
"""A subscriber that is not transient-local misses what a new publisher sends before the two have met."""


class Witness:
    """It does not subscribe to `say`: a behaviour that waits for a subscriber must find the speech node."""

    def __init__(self, node: WiredNode) -> None:
        self._node, self._debts, self._lock = node, Debts(), threading.Lock()
        self._roll = RollCall(["stt", "tts"])
        self._showing_error, self._shown_for = False, 0
        self.errors_shown = 0
        node.publishes(*CLOSING_TOPICS)
        node.on("dialog/health", self._heartbeat)
        for topic in CLOSING_TOPICS:
            node.on(topic, partial(self._closed, topic))

    @property
    def trouble(self) -> str:
        """The speech node's state, if it is not working: it cannot report its own death."""
        with self._lock:
            return self._roll.absent.get("tts", "") if self._roll.trouble else ""

    def elapse(self, seconds: float) -> None:
        with self._lock:
            self._roll.elapse(seconds)
            for topic, record in self._debts.elapse(seconds):
                self._node.emit(topic, record)
            self._show_state(dead=self._roll.absent.get("tts") == "silent")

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
        health = decode(Health, text)
        with self._lock:
            self._roll.hear(health)
            self._debts.owed(health.owed)

    def _closed(self, topic: str, text: str) -> None:
        with self._lock:
            self._debts.paid(topic, parse_object(text).get("id"))
