"""Turns that arrive as text. Whatever becomes of one, it is checked for a cry for help."""

import threading
from collections.abc import Callable

from grandpal_dialog.care.alerts import MAX_CHECKED, Alerts
from grandpal_dialog.dialogue.manager import DialogueManager
from grandpal_dialog.runtime.worker import Worker
from grandpal_dialog.turns.records import MAX_TURN, UserTurn, new_id

SHED_BEHIND = 10
"""A turn with this many waiting behind it is only checked for an alert."""
MAX_WAITING = 5_000_000
"""Characters of such turns that may wait for their check."""


class TextInput:
    """Each turn goes to `accept`, or its id goes to `refuse` with a reason. A cry goes to `alert` first."""

    def __init__(
        self,
        worker: Worker,
        manager: DialogueManager,
        alerts: Callable[[], Alerts],
        accept: Callable[[UserTurn], None],
        refuse: Callable[[str, str], None],
        alert: Callable[[str, str], None],
    ) -> None:
        self._worker = worker
        self._manager = manager
        self._alerts = alerts
        self._accept = accept
        self._refuse = refuse
        self._alert = alert
        # A thread of its own, so that a flood of text does not hold up the microphone.
        self._checker = Worker()
        self._waiting = 0
        self._lock = threading.Lock()
        self._conversation = 0

    def forget(self) -> None:
        """The turns that still wait belong to a conversation that is over."""
        self._conversation += 1

    def receive(self, text: str) -> None:
        turn = UserTurn(new_id(), " ".join(text[:MAX_CHECKED].split()), final=True, typed=True)
        conversation = self._conversation
        too_long = len(text) > MAX_TURN

        def work() -> None:
            if too_long:
                self._only_check(turn, f"it is longer than {MAX_TURN} characters")
            elif self._worker.backlog >= SHED_BEHIND:
                self._only_check(turn, "too many at once")
            else:
                self._answer(self._manager.propose(turn), conversation)

        if any(map(str.isalnum, turn.text)):
            self._worker.submit(work, lambda: self._only_check(turn, "it could not be processed"))

    def _answer(self, turn: UserTurn, conversation: int) -> None:
        if turn.alert:
            self._alert(turn.alert, turn.text)
        if conversation == self._conversation:
            self._accept(turn)
        else:
            self._refuse(turn.id, "the conversation was reset")

    def _only_check(self, turn: UserTurn, reason: str) -> None:
        def close(why: str) -> None:
            with self._lock:
                self._waiting -= len(turn.text)
            self._refuse(turn.id, why)

        def check() -> None:
            if cry := self._alerts().find(turn.text):
                self._alert(cry.kind, turn.text if len(turn.text) <= MAX_TURN else cry.passage)
            close(reason)

        with self._lock:
            self._waiting += len(turn.text)
            has_room = self._waiting <= MAX_WAITING
        unchecked = "too many at once, and it was not checked for an alert"
        if has_room:
            self._checker.submit(check, lambda: close(unchecked))
        else:
            close(unchecked)
