"""Finds turns in a stream of voice-activity scores. Time is counted in frames, so it needs no clock."""

from dataclasses import dataclass, field
from enum import Enum, auto

FRAME = 0.032
VOICED, UNVOICED = 0.5, 0.35
_ONSET = 2
_ONSET_OVER_ROBOT = 6
_PAUSE = 3
_LONGEST = round(120 / FRAME)


class Change(Enum):
    SPEAKING = auto()
    """The person began, or went on after a pause: any draft is void."""
    PAUSED = auto()
    """Time to work on a draft, and to call `wait`."""
    FINISHED = auto()


@dataclass
class Turn:
    start: int
    end: int
    """The frame after the last voiced one."""
    over_robot: bool
    pauses: list[int] = field(default_factory=list)


class Listener:
    def __init__(self) -> None:
        self.frames = 0
        self.turn: Turn | None = None
        self.paused = False
        self._voiced = 0
        self._wait: float | None = None

    @property
    def silence(self) -> float:
        return (self.frames - self.turn.end) * FRAME if self.turn else 0.0

    def hear(self, score: float, robot_speaking: bool = False) -> Change | None:
        self.frames += 1
        turn, talking = self.turn, self.turn is not None and not self.paused
        if turn and turn.end - turn.start >= _LONGEST:
            score = 0.0  # A television never pauses.
        self._voiced = self._voiced + 1 if score >= (UNVOICED if talking or self._voiced else VOICED) else 0
        if turn and talking:
            if self._voiced:
                turn.end = self.frames
            elif self.frames - turn.end >= _PAUSE:
                self.paused, self._wait = True, None
                turn.pauses.append(self.frames)
                return Change.PAUSED
        elif self._voiced >= (_ONSET_OVER_ROBOT if robot_speaking and not turn else _ONSET):
            self.turn = turn or Turn(self.frames - self._voiced, self.frames, robot_speaking)
            self.turn.end, self.paused = self.frames, False
            return Change.SPEAKING
        return Change.FINISHED if self._over() else None

    def wait(self, seconds: float) -> Change | None:
        """End the turn once this pause has lasted so long. Until told, the listener waits without limit."""
        self._wait = seconds
        return Change.FINISHED if self._over() else None

    def clear(self) -> None:
        self.turn, self.paused, self._voiced, self._wait = None, False, 0, None

    def _over(self) -> bool:
        return self.paused and not self._voiced and self._wait is not None and self.silence >= self._wait
