"""The events and answers that the speech node owes, kept elsewhere in case it dies owing them."""

import json
from collections.abc import Iterable
from typing import Any

from grandpal_dialog.core.records import closing_event

LOST = 10.0
"""Seconds for which no heartbeat has named a debt, before it is taken for lost."""


def debt(topic: str, identity: Any) -> str:
    return json.dumps([topic, identity], ensure_ascii=False)


class Debts:
    def __init__(self, patience: float = LOST) -> None:
        self._patience, self._now = patience, 0.0
        self._open: dict[str, float] = {}
        self._paid: dict[str, float] = {}

    def owed(self, debts: Iterable[str]) -> None:
        """A heartbeat may come after the event that it still lists."""
        self._open |= {name: self._now for name in debts if name not in self._paid}

    def paid(self, topic: str, identity: Any) -> None:
        self._open.pop(name := debt(topic, identity), None)
        self._paid[name] = self._now

    def elapse(self, seconds: float) -> list[tuple[str, dict[str, Any]]]:
        """What to publish, and where, for each debt that is now lost."""
        self._now += seconds
        horizon = self._now - self._patience
        self._paid = {name: when for name, when in self._paid.items() if when > horizon}
        lost = [name for name, when in self._open.items() if when <= horizon]
        for name in lost:
            del self._open[name]
        return [(topic, _default(topic, identity)) for topic, identity in map(json.loads, lost)]


def _default(topic: str, identity: Any) -> dict[str, Any]:
    if topic == "answer":
        return {"id": identity, "text": None}
    return closing_event(identity, problem="the speech node died")
