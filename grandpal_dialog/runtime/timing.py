"""Measuring time and keeping it."""

import time


class Stopwatch:
    """Times the stages of a piece of work, one after another."""

    def __init__(self) -> None:
        self._last = time.perf_counter()

    def lap(self, stage: str) -> dict[str, float]:
        """Milliseconds since the previous lap."""
        start = self._last
        self._last = time.perf_counter()
        return {stage: round((self._last - start) * 1000, 1)}


class Pacer:
    """Keeps real time without drift. After a long stall it starts afresh instead of rushing."""

    def __init__(self) -> None:
        self._due = time.monotonic()

    def wait(self, seconds: float) -> None:
        now = time.monotonic()
        self._due = (self._due if now - self._due < 1 else now) + seconds
        time.sleep(max(0, self._due - now))
