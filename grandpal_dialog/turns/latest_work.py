"""Cancels work that a newer turn has made useless."""

from collections.abc import Callable


class LatestWork:
    """The unfinished jobs for one turn. They are cancelled when work for another begins."""

    def __init__(self) -> None:
        self._turn: str | None = None
        self._cancels: list[Callable[[], None]] = []

    def begin(self, turn: str | None) -> None:
        """Call before submitting a job. With None, all earlier work is cancelled."""
        if turn is None or turn != self._turn:
            while self._cancels:
                self._cancels.pop()()
        self._turn = turn

    def add(self, cancel: Callable[[], None]) -> None:
        self._cancels.append(cancel)
