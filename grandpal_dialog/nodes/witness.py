"""Closes the requests that the speech node had accepted, if it dies before it can."""

import threading
from functools import partial

from grandpal_dialog.core.debts import Debts
from grandpal_dialog.core.records import Health, decode, parse_object
from grandpal_dialog.core.roll_call import RollCall
from grandpal_dialog.nodes.wiring import WiredNode

CLOSING_TOPICS = ("dialog/events", "answer")


class Witness:
    """It does not subscribe to `say`: a behaviour that waits for a subscriber must find the speech node."""

    def __init__(self, node: WiredNode) -> None:
        self._node, self._debts, self._lock = node, Debts(), threading.Lock()
        self._roll = RollCall(["stt", "tts"])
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

    def _heartbeat(self, text: str) -> None:
        health = decode(Health, text)
        with self._lock:
            self._roll.hear(health)
            self._debts.owed(health.owed)

    def _closed(self, topic: str, text: str) -> None:
        with self._lock:
            self._debts.paid(topic, parse_object(text).get("id"))
