"""Something for the robot to say, as far as it has arrived."""

from dataclasses import dataclass, field
from typing import Any

from grandpal_dialog.core.records import Line, closing_event
from grandpal_dialog.core.requests import URGENT, Request


@dataclass(eq=False)
class Speech:
    turn: str
    request: Request | None = None
    sentences: list[Line] = field(default_factory=list)
    complete: bool = False
    problem: str = ""
    started: int = 0
    """How many sentences have begun to sound."""
    finished: int = 0
    timings: dict[str, float] = field(default_factory=dict)
    held: float = 0.0
    """Seconds for which talk has kept it waiting."""
    overdue: bool = False
    """It has waited long enough for the talk to end."""
    _last: Line | None = None

    @classmethod
    def of(cls, turn: str, texts: list[str], request: Request | None = None) -> "Speech":
        sentences = [Line(turn, text, index=index) for index, text in enumerate(texts)]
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
    def over(self) -> bool:
        return self.complete and self.finished == len(self.sentences)

    @property
    def next(self) -> Line | None:
        return self.sentences[self.finished] if self.finished < len(self.sentences) else None

    def add(self, line: Line) -> None:
        """Take a generated line. One out of order ends the reply, so that a restart cannot splice two."""
        if self.complete:
            return
        expected = (self._last.attempt, self._last.index + 1) if self._last else (line.attempt, 0)
        if (line.attempt, line.index) != expected or line.intent == "failed":
            self.fail("a stage failed")
            return
        self._last, self.complete = line, line.final
        self.timings = line.timings | self.timings
        if line.text:
            self.sentences.append(line)

    def fail(self, problem: str) -> None:
        self.complete, self.problem = True, problem

    def event(self, outcome: str) -> dict[str, Any]:
        identity = self.request.id if self.request else self.turn
        text = " ".join(line.text for line in self.sentences[: self.started])
        return closing_event(identity, outcome, self.problem, text=text, timings=self.timings)
