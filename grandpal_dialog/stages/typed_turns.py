"""Turns that arrive as text. Whatever becomes of one, it is checked for a cry for help."""

import threading
from collections.abc import Callable
from dataclasses import replace

from grandpal_dialog.care.alerts import MAX_CHECKED, Alerts, RecentWords
from grandpal_dialog.core.records import MAX_TURN, Line, new_id
from grandpal_dialog.stages.understanding import Understanding
from grandpal_dialog.stages.worker import Worker

SHED_BEHIND = 10
"""A turn with this many waiting behind it is only checked for an alert."""
MAX_WAITING = 5_000_000
"""Characters of such turns that may wait for their check."""


class TypedTurns:
    """Each turn goes to `accept`, or to `refuse` with a reason and, if it is a cry, to `alert` first."""

    def __init__(
        self,
        worker: Worker,
        understanding: Callable[[], Understanding],
        recent: RecentWords,
        accept: Callable[[Line], None],
        refuse: Callable[[Line, str], None],
        alert: Callable[[str, str], None],
    ) -> None:
        self._worker, self._understanding, self._recent = worker, understanding, recent
        self._accept, self._refuse, self._alert = accept, refuse, alert
        # A thread of its own, so that a flood of text does not hold up the microphone.
        self._checker = Worker()
        self._waiting, self._lock = 0, threading.Lock()
        self._conversation = 0

    def forget(self) -> None:
        """The turns that still wait belong to a conversation that is over."""
        self._conversation += 1

    def receive(self, text: str) -> None:
        line = Line(new_id(), " ".join(text[:MAX_CHECKED].split()), final=True)
        conversation, too_long = self._conversation, len(text) > MAX_TURN

        def work() -> None:
            if too_long:
                self._only_check(line, f"it is longer than {MAX_TURN} characters")
            elif self._worker.backlog >= SHED_BEHIND:
                self._only_check(line, "too many at once")
            else:
                understood = self._understanding()(line, before=self._recent.text)
                if conversation == self._conversation:
                    self._accept(understood)
                else:
                    self._only_check(line, "the conversation was reset")

        if any(map(str.isalnum, line.text)):
            self._worker.submit(work, lambda: self._only_check(line, "it could not be processed"))

    def _only_check(self, line: Line, reason: str) -> None:
        def close(why: str) -> None:
            with self._lock:
                self._waiting -= len(line.text)
            self._refuse(replace(line, text=""), why)

        def check() -> None:
            alerts: Alerts = self._understanding().alerts
            if found := alerts.find(line.text):
                self._alert(found.kind, line.text if len(line.text) <= MAX_TURN else found.passage)
            close(reason)

        with self._lock:
            self._waiting += len(line.text)
            has_room = self._waiting <= MAX_WAITING
        unchecked = "too many at once, and it was not checked for an alert"
        if has_room:
            self._checker.submit(check, lambda: close(unchecked))
        else:
            close(unchecked)
