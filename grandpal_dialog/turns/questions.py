"""A behaviour's question while it waits for its answer, and the message that ends it."""

import json
from dataclasses import dataclass, replace
from typing import Any

from grandpal_dialog.turns.records import Intent, OpenQuestion, Reply, UserTurn
from grandpal_dialog.turns.requests import Request

SILENCE, MUTED, STOPPED, FAILED = "silence", "muted", "stopped", "failed"
"""The reasons for which a question has no answer."""


def no_answer(identity: Any, reason: str) -> dict[str, Any]:
    """A message for `answer`."""
    return {"id": identity, "text": None, "choice": None, "reason": reason}


@dataclass
class WaitingQuestion:
    """A question that has been asked."""

    request: Request
    record: OpenQuestion
    waited: float = 0.0
    """Seconds of silence since anyone spoke."""

    @property
    def has_expired(self) -> bool:
        return self.waited >= (self.request.timeout or 0)

    def was_read(self, turn: UserTurn) -> bool:
        """Whether the dialogue manager read the turn as an answer to this question."""
        return turn.reply.slots.get("question") == self.record.id

    def needs_asking_again(self, turn: UserTurn) -> bool:
        """Once, if the turn was not understood or not compared with the choices. A cry is never held up."""
        if not self.record.choices or self.record.asked_again:
            return False
        if self.was_read(turn):
            return turn.intent is Intent.REPAIR
        return turn.intent not in (Intent.ALERT, Intent.CARE, Intent.STOP)

    def ask_again(self, turn: UserTurn) -> UserTurn:
        """The turn, with a reply that asks the question again. A command's own reply comes first."""
        self.record = replace(self.record, asked_again=True)
        self.waited = 0.0
        if self.was_read(turn):
            return turn
        first = turn.reply.sentences if turn.intent is Intent.COMMAND else ()
        return replace(turn, reply=Reply(Intent.REPAIR, "ask_again", first + self.record.repetition))

    def answer(self, turn: UserTurn) -> dict[str, Any]:
        """A message for `answer`."""
        choice = turn.reply.slots.get("choice") if self.was_read(turn) else None
        if self.record.choices == "number" and choice:
            choice = json.loads(choice)
        return {"id": self.request.id, "text": turn.text, "choice": choice}
