"""Turns that arrive as text. Whatever becomes of one, it is checked for a cry for help."""

import threading
from collections.abc import Callable

from grandpal_dialog.care.alerts import MAX_CHECKED, Alerts
from grandpal_dialog.dialogue.manager import DialogueManager
from grandpal_dialog.inputs.cry_watch import RaiseAlert
from grandpal_dialog.people.person import Person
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
        alert: RaiseAlert,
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
        conversation, person = self._conversation, self._manager.state.person
        too_long = len(text) > MAX_TURN

        def work() -> None:
            if too_long:
                self._only_check(turn, person, f"it is longer than {MAX_TURN} characters")
            elif self._worker.backlog >= SHED_BEHIND:
                self._only_check(turn, person, "too many at once")
            else:
                self._answer(self._manager.propose(turn), person, conversation)

        if any(map(str.isalnum, turn.text)):
            self._worker.submit(work, lambda: self._only_check(turn, person, "it could not be processed"))

    def _answer(self, turn: UserTurn, person: Person, conversation: int) -> None:
        goes_on = conversation == self._conversation
        if detail := turn.alert or (not goes_on and turn.possible_alert):
            self._alert(detail, turn.text, person)
        if goes_on:
            self._accept(turn)
        else:
            self._refuse(turn.id, "the conversation was reset")

    def _only_check(self, turn: UserTurn, person: Person, reason: str) -> None:
        def close(why: str) -> None:
            with self._lock:
                self._waiting -= len(turn.text)
            self._refuse(turn.id, why)

        def check() -> None:
            fits = len(turn.text) <= MAX_TURN
            # There can be no question, so a possible cry is raised. Pages of text nearly always hold one.
            if (cry := self._alerts().find(turn.text)) and (cry.is_clear or fits):
                self._alert(cry.detail, turn.text if fits else cry.passage, person)
            close(reason)

        with self._lock:
            self._waiting += len(turn.text)
            has_room = self._waiting <= MAX_WAITING
        unchecked = "too many at once, and it was not checked for an alert"
        if has_room:
            self._checker.submit(check, lambda: close(unchecked))
        else:
            close(unchecked)
