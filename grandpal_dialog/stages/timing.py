"""The stage timings that a turn gathers on its way."""

import time


class Stopwatch:
    def __init__(self) -> None:
        self._last = time.perf_counter()

    def lap(self, stage: str) -> dict[str, float]:
        """Milliseconds since the previous lap."""
        start, self._last = self._last, time.perf_counter()
        return {stage: round((self._last - start) * 1000, 1)}
