"""Something for the robot to say, as far as it has arrived."""

from dataclasses import dataclass, field

from grandpal_dialog.core.records import Line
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
    _expected: int = 0

    @classmethod
    def of(cls, turn: str, texts: list[str], request: Request | None = None) -> "Speech":
        sentences = [Line(turn, text, index=index) for index, text in enumerate(texts)]
        return cls(turn, request, sentences, complete=True)

    @property
    def urgent(self) -> bool:
        return self.request is not None and self.request.priority >= URGENT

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
        if line.index != self._expected or line.intent == "failed":
            self.fail("a stage failed")
            return
        self._expected += 1
        self.complete = line.final
        self.timings = line.timings | self.timings
        if line.text:
            self.sentences.append(line)

    def fail(self, problem: str) -> None:
        self.complete, self.problem = True, problem
