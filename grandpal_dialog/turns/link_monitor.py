"""Notices when a topic between two living nodes has stopped delivering."""

from collections import Counter
from dataclasses import dataclass, field

from grandpal_dialog.turns.health_monitor import SETTLING, SILENT
from grandpal_dialog.turns.records import Health

STALLED = 7.0
"""Seconds that a message may take. On a lossy network DDS sends a lost one again every 3 s."""
_REPORT_LAG = 2.0
"""A reader's heartbeat may tell of a message before its writer's does."""

_Link = tuple[str, str, str]
"""The writer, the topic and the reader."""


@dataclass
class _Node:
    """A node's last heartbeat, and when things happened to it."""

    health: Health
    heard_at: float
    steady_since: float
    received_at: dict[str, float] = field(default_factory=dict)


class LinkMonitor:
    """Each heartbeat has a checksum of the last message that the node sent, and received, on each topic."""

    def __init__(self) -> None:
        self._now = 0.0
        self._nodes: dict[str, _Node] = {}
        self._undelivered_since: dict[_Link, float] = {}
        self._repairs: Counter[_Link] = Counter()

    def hear(self, health: Health) -> None:
        node = self._nodes.setdefault(health.node, _Node(health, self._now, self._now))
        last = node.health
        restarted = health.age < last.age
        if restarted or not health.working or self._now - node.heard_at > SILENT:
            node.steady_since = self._now
        node.health = health
        node.heard_at = self._now
        for topic, checksum in health.received.items():
            if checksum != last.received.get(topic):
                node.received_at[topic] = self._now
        for topic, checksum in health.sent.items():
            if checksum != last.sent.get(topic):
                for name, reader in self._nodes.items():
                    if topic in reader.health.received:
                        self._undelivered_since.setdefault((health.node, topic, name), self._now)

    def elapse(self, seconds: float) -> list[str]:
        """The nodes to restart: the writer of a dead link or, if that did not mend it, its reader."""
        self._now += seconds
        restarts = []
        for link, since in list(self._undelivered_since.items()):
            if not self._is_undelivered(link, since):
                del self._undelivered_since[link]
            elif self._now - since >= STALLED:
                del self._undelivered_since[link]
                writer, _, reader = link
                restarts.append(reader if self._repairs[link] % 2 else writer)
                self._repairs[link] += 1
        return restarts

    def _is_undelivered(self, link: _Link, since: float) -> bool:
        writer = self._nodes[link[0]]
        topic = link[1]
        reader = self._nodes[link[2]]
        for node in (writer, reader):
            if since - node.steady_since < SETTLING or self._now - node.heard_at > SILENT:
                return False  # A node that was away has an excuse.
        if reader.health.received.get(topic) == writer.health.sent.get(topic):
            return False
        return reader.received_at.get(topic, 0.0) < since - _REPORT_LAG
