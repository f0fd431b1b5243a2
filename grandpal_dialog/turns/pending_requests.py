"""The events and answers that the speech node has yet to send, kept elsewhere in case it dies first."""

import json
from collections.abc import Iterable
from typing import Any

from grandpal_dialog.turns.questions import FAILED, no_answer
from grandpal_dialog.turns.records import closing_event

LOST = 10.0
"""Seconds for which no heartbeat has listed a request, before it is taken for lost."""


def pending_key(topic: str, identity: Any) -> str:
    """Names the message that will close a request: the topic that it goes on, and the request's id."""
    return json.dumps([topic, identity], ensure_ascii=False)


class PendingRequests:
    """Follows the speech node's heartbeats, and makes up the closing message of a request that vanishes."""

    def __init__(self, timeout: float = LOST) -> None:
        self._timeout = timeout
        self._now = 0.0
        self._listed_at: dict[str, float] = {}
        self._closed_at: dict[str, float] = {}

    def listed(self, keys: Iterable[str]) -> None:
        """A heartbeat may come after the closing message of a request that it still lists."""
        self._listed_at |= {key: self._now for key in keys if key not in self._closed_at}

    def closed(self, topic: str, identity: Any) -> None:
        key = pending_key(topic, identity)
        self._listed_at.pop(key, None)
        self._closed_at[key] = self._now

    def elapse(self, seconds: float) -> list[tuple[str, dict[str, Any]]]:
        """What to publish, and where, for each request that is now lost."""
        self._now += seconds
        horizon = self._now - self._timeout
        self._closed_at = {key: when for key, when in self._closed_at.items() if when > horizon}
        lost = [key for key, when in self._listed_at.items() if when <= horizon]
        for key in lost:
            del self._listed_at[key]
        return [(topic, _closing_message(topic, identity)) for topic, identity in map(json.loads, lost)]


def _closing_message(topic: str, identity: Any) -> dict[str, Any]:
    if topic == "answer":
        return no_answer(identity, FAILED)
    return closing_event(identity, problem="the speech node died")
