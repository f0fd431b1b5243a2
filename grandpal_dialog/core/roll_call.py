"""Which nodes are alive, from their heartbeats."""

from collections.abc import Iterable

from grandpal_dialog.core.records import Health

SILENT = 2.5
"""Seconds without a heartbeat after which a node is taken for dead."""
SETTLING = 4.0
"""Seconds for which a latecomer counts as loading. DDS may take 3 s to introduce it to everyone."""
_LATE = 2.0


class RollCall:
    def __init__(self, nodes: Iterable[str]) -> None:
        self._states = dict.fromkeys(nodes, "loading")
        self._last_heard: dict[str, float] = {}
        self._births: dict[str, float] = {}
        self._now, self._complete = 0.0, False

    @property
    def absent(self) -> dict[str, str]:
        """The state of each node that is not doing its job, or has only just come back to it."""
        late = max(min(self._births.values(), default=0) + _LATE, self._now - SETTLING)
        settling = {node: "loading" for node, birth in self._births.items() if birth > late}
        return settling | {node: s for node, s in self._states.items() if s not in ("ready", "muted")}

    @property
    def trouble(self) -> str:
        """Empty at the start, while nodes are merely loading."""
        absent = self.absent
        starting = not self._complete and set(absent.values()) == {"loading"}
        return "" if starting else ", ".join(f"{node} is {state}" for node, state in absent.items())

    def hear(self, health: Health) -> None:
        if (node := health.node) in self._states:
            self._states[node], self._last_heard[node] = health.state, self._now
            self._births[node] = self._now - health.age
            self._complete = self._complete or not self.absent

    def elapse(self, seconds: float) -> None:
        self._now += seconds
        self._states |= {
            node: "silent" for node, when in self._last_heard.items() if self._now - when > SILENT
        }

    def state(self, activity: str) -> str:
        """The whole robot's state, given what the gate is doing."""
        if self.absent:
            return "error" if self.trouble else "loading"
        return "muted" if activity == "listening" and "muted" in self._states.values() else activity
