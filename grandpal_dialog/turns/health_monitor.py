"""Which nodes are alive, from their heartbeats."""

from collections.abc import Iterable

from grandpal_dialog.turns.records import Health

SILENT = 2.5
"""Seconds without a heartbeat after which a node is taken for dead."""
SETTLING = 4.0
"""Seconds for which a latecomer counts as loading. DDS may take 3 s to introduce it to everyone."""
_LATE = 2.0


class HealthMonitor:
    """Works out the whole robot's state from the heartbeats of its nodes."""

    def __init__(self, nodes: Iterable[str]) -> None:
        self._states = dict.fromkeys(nodes, "loading")
        self._last_heard: dict[str, float] = {}
        self._births: dict[str, float] = {}
        self._impaired: dict[str, str] = {}
        self._now = 0.0
        self._complete = False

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

    @property
    def impaired(self) -> str:
        """Why the robot cannot hear or cannot speak, if that is so."""
        return ", ".join(filter(None, self._impaired.values()))

    def hear(self, health: Health) -> None:
        self._impaired[health.node] = health.impaired
        self._last_heard[health.node] = self._now
        if (node := health.node) in self._states:
            self._states[node] = health.state
            self._births[node] = self._now - health.age
            self._complete = self._complete or not self.absent

    def elapse(self, seconds: float) -> None:
        self._now += seconds
        for node, when in self._last_heard.items():
            if self._now - when > SILENT:
                # A dead microphone node is noticed by its stream, which another may take over.
                self._impaired[node] = "the speaker node is silent" if node == "speaker" else ""
                if node in self._states:
                    self._states[node] = "silent"

    def state(self, activity: str) -> str:
        """The whole robot's state, given what the scheduler is doing."""
        if self.absent:
            return "error" if self.trouble else "loading"
        if activity != "listening":
            return activity
        if self.impaired:
            return "error"
        return "muted" if "muted" in self._states.values() else activity
