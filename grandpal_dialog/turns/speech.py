"""Something for the robot to say, as far as it has arrived."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from grandpal_dialog.turns.records import (
    OpenQuestion,
    ReplyEnd,
    ReplyPart,
    ReplySentence,
    Timings,
    closing_event,
)
from grandpal_dialog.turns.requests import URGENT, Request


@dataclass(eq=False)
class Speech:
    """The reply to a turn, or a behaviour's request, and how much of it has been played."""

    turn: str
    request: Request | None = None
    sentences: list[ReplySentence] = field(default_factory=list)
    complete: bool = False
    """No more sentences will come."""
    problem: str = ""
    started: int = 0
    """How many sentences have begun to sound."""
    finished: int = 0
    timings: Timings = field(default_factory=dict)
    held: float = 0.0
    """Seconds for which talk has kept it waiting."""
    overdue: bool = False
    """It has waited long enough for the talk to end."""

    @classmethod
    def of(cls, turn: str, texts: Sequence[str], request: Request | None = None) -> "Speech":
        sentences = [ReplySentence(turn, index, text) for index, text in enumerate(texts)]
        return cls(turn, request, sentences, complete=True)

    @property
    def priority(self) -> float:
        return self.request.priority if self.request else 0

    @property
    def urgent(self) -> bool:
        return self.priority >= URGENT

    @property
    def insistent(self) -> bool:
        """Whether it is spoken over the person."""
        return self.urgent or self.overdue

    @property
    def question(self) -> Request | None:
        return self.request if self.request and self.request.timeout is not None else None

    @property
    def as_open_question(self) -> OpenQuestion:
        texts = tuple(sentence.text for sentence in self.sentences)
        return OpenQuestion(self.turn, texts, self.request.choices if self.request else "")

    @property
    def own_sentences(self) -> list[ReplySentence]:
        return [sentence for sentence in self.sentences if not sentence.is_reaction]

    @property
    def over(self) -> bool:
        return self.complete and self.finished == len(self.sentences)

    @property
    def next(self) -> ReplySentence | None:
        return self.sentences[self.finished] if self.finished < len(self.sentences) else None

    def add(self, part: ReplyPart) -> None:
        """Take a generated part. One out of order ends the reply, so that a restart leaves no gap in it."""
        if self.complete:
            return
        if part.index != len(self.own_sentences) or (isinstance(part, ReplyEnd) and part.failed):
            self.fail("a stage failed")
            return
        self.timings = part.timings | self.timings
        if isinstance(part, ReplyEnd):
            self.complete = True
        else:
            self.sentences.append(part)

    def fail(self, problem: str) -> None:
        self.complete = True
        self.problem = problem

    def event(self, outcome: str) -> dict[str, Any]:
        identity = self.request.id if self.request else self.turn
        text = " ".join(sentence.text for sentence in self.sentences[: self.started])
        return closing_event(identity, outcome, self.problem, text=text, timings=self.timings)
