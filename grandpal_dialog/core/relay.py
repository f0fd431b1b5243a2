"""Which of a translator's unfinished jobs are no longer worth doing."""

from collections.abc import Callable

from grandpal_dialog.core.records import Line

MAX_BEHIND = 12
"""Texts kept waiting. Under a flood the oldest go, so that the newest turn is still answered in time."""


class Relay:
    def __init__(self) -> None:
        self._jobs: list[tuple[Line, Callable[[], None]]] = []

    def supersede(self, line: Line) -> None:
        """A newer turn cancels drafts and replies. Final lines always pass: the history needs them."""
        jobs, self._jobs = self._jobs, []
        for earlier, cancel in jobs:
            if earlier.final or earlier.turn == line.turn:
                self._jobs.append((earlier, cancel))
            else:
                cancel()

    def add(self, line: Line, cancel: Callable[[], None]) -> None:
        if line.text:
            self._jobs.append((line, cancel))
        if len(self._jobs) > MAX_BEHIND:
            self._jobs.pop(0)[1]()
