"""Which nodes are alive, from their heartbeats."""

from collections.abc import Iterable

from grandpal_dialog.core.records import Health

SILENT = 2.5
"""Seconds without a heartbeat after which a node is taken for dead."""


class RollCall:
    def __init__(self, nodes: Iterable[str]) -> None:
        self._states = dict.fromkeys(nodes, "loading")
        self._silences: dict[str, float] = {}
        self._complete = False

    @property
    def absent(self) -> dict[str, str]:
        """The state of each node that is not doing its job."""
        return {node: state for node, state in self._states.items() if state not in ("ready", "muted")}

    @property
    def trouble(self) -> str:
        """Empty at the start, while nodes are merely loading."""
        absent = self.absent
        starting = not self._complete and set(absent.values()) == {"loading"}
        return "" if starting else ", ".join(f"{node} is {state}" for node, state in absent.items())

    def hear(self, health: Health) -> None:
        if health.node in self._states:
            self._states[health.node], self._silences[health.node] = health.state, 0.0
            self._complete = self._complete or not self.absent

    def elapse(self, seconds: float) -> None:
        for node in self._silences:
            self._silences[node] += seconds
            if self._silences[node] > SILENT:
                self._states[node] = "silent"

    def state(self, activity: str) -> str:
        """The whole robot's state, given what the gate is doing."""
        if self.absent:
            return "error" if self.trouble else "loading"
        return "muted" if activity == "listening" and "muted" in self._states.values() else activity
