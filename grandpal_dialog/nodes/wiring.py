"""A node that publishes and receives plain values, on the topics of `topics.py`."""

import logging
import time
import zlib
from collections.abc import Callable
from typing import Any

from rclpy.lifecycle import LifecycleNode
from rclpy.publisher import PublisherEventCallbacks
from rclpy.subscription import SubscriptionEventCallbacks

from grandpal_dialog.codec import TURN_TOPICS
from grandpal_dialog.nodes.topics import INPUTS, TOPICS, content, message

_WARN_EVERY = 5.0
log = logging.getLogger(__name__)


class WiredNode(LifecycleNode):
    """Only the inputs warn of a peer's wrong type or QoS: rclpy polls each such watch at every message."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._outputs: dict[str, Any] = {}
        self._latest: dict[str, Any] = {}
        self._readers: dict[str, int] = {}
        self._warned: dict[str, float] = {}
        self.last_sent: dict[str, int] = {}
        self.last_received: dict[str, int] = {}
        """Like `last_sent`, a checksum of the last message on each topic that carries turns."""

    def publishes(self, *topics: str, readers: int = 0) -> None:
        for topic in topics:
            kind, quality = TOPICS[topic]
            events = PublisherEventCallbacks(use_default_callbacks=False)
            self._outputs[topic] = self.create_publisher(kind, topic, quality, event_callbacks=events)
            if readers:
                self._readers[topic] = readers

    def publishing(self, topic: str) -> bool:
        return topic in self._outputs

    def connected(self) -> bool:
        """Whether each topic has had its `readers`. Until then a turn could be lost."""
        self._readers = {
            t: n for t, n in self._readers.items() if self._outputs[t].get_subscription_count() < n
        }
        return not self._readers

    def emit(self, topic: str, value: Any) -> None:
        outgoing = message(topic, value)
        self._outputs[topic].publish(outgoing)
        if topic in TURN_TOPICS:
            self.last_sent[topic] = zlib.crc32(outgoing.data.encode())

    def withdraw(self, topic: str) -> None:
        """Stop publishing, so that late subscribers no longer get our last value."""
        self.destroy_publisher(self._outputs.pop(topic))

    def show(self, topic: str, value: Any, again: bool = False) -> None:
        """Publish a level, if it has changed."""
        if again or self._latest.get(topic) != value:
            self._latest[topic] = value
            self.emit(topic, value)

    def on(self, topic: str, handle: Callable[[Any], object]) -> None:
        """A handler refuses a message by raising `ValueError`, with a reason that does not quote it."""
        kind, quality = TOPICS[topic]

        if topic in TURN_TOPICS:
            self.last_received[topic] = 0

        def receive(received: Any) -> None:
            if topic in TURN_TOPICS:
                self.last_received[topic] = zlib.crc32(received.data.encode())
            try:
                handle(content(received))
            except ValueError as error:
                self.refused(topic, str(error))

        events = SubscriptionEventCallbacks(use_default_callbacks=topic in INPUTS)
        self.create_subscription(kind, topic, receive, quality, event_callbacks=events)

    def refused(self, topic: str, reason: str) -> None:
        text = f"Refused a message on {topic}: {reason}"
        if time.monotonic() - self._warned.get(text, -_WARN_EVERY) >= _WARN_EVERY:
            self._warned[text] = time.monotonic()
            log.warning(text)
