"""Decides when the dialogue model starts a reply, and when it abandons one."""

from collections.abc import Callable

from grandpal_dialog.core.history import History
from grandpal_dialog.core.records import Line


class Replier:
    """`start` is given a prompt and the dialogue that ends in it; `abandon` stops what `start` began."""

    def __init__(self, start: Callable[[Line, list[str]], None], abandon: Callable[[], None]) -> None:
        self._start, self._abandon = start, abandon
        self.history = History()
        self._working_on = Line("")

    def heard(self, line: Line) -> None:
        self.history.heard(line)
        earlier = self._working_on
        if line.turn == earlier.turn and earlier.text:
            self._working_on = line  # The draft, confirmed: its reply is made already.
        elif line.turn == earlier.turn or line.supersedes(earlier):
            self._working_on = line
            self._abandon()
            if line.text or line.intent:
                self._start(line, self.history.turns(line))
