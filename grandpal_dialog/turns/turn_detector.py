"""Finds turns in a stream of voice-activity scores. Time is counted in frames, so it needs no clock."""

import math
from dataclasses import dataclass, field
from enum import Enum, auto

FRAME = 0.032
VOICED, UNVOICED = 0.5, 0.35
_ONSET = 2
_ONSET_OVER_ROBOT = 6
_PAUSE = 3
_HUSH, _FADING = 1e-3, 0.85
"""A pause begins at once with a frame under this share of the turn's peak power, and under this score.

The score lags the sound by two frames. A louder frame may be a whispered last syllable, whatever its score.
"""
_STIR = 3.0
"""A sound with this many times the power of the pause's quietest frame may be a breath, or lips parting."""
_BETWEEN_SENTENCES = round(0.9 / FRAME)
_CUT_OFF = round(1.5 / FRAME)
"""A turn that starts so soon after the last one's voice is the rest of it."""


class Change(Enum):
    """What has just happened to the person's turn."""

    SPEAKING = auto()
    """The person began, or went on after a pause: any draft is void."""
    PAUSED = auto()
    """Time to work on a draft, and to call `wait`."""
    FINISHED = auto()


@dataclass
class VoicedSpan:
    """The frames of the turn under way, and its pauses."""

    start: int
    end: int
    """The frame after the last voiced one."""
    over_robot: bool
    pauses: list[int] = field(default_factory=list)
    hold: int = 0
    """The least frames that a pause must last: the person has gone on after one as long."""
    loudest: float = 0.0
    silences: list[float] = field(default_factory=list)
    """The seconds of each pause after which the person went on."""
    earlier: float = 0.0
    """The seconds that they had talked before the robot cut them off, if it did."""

    @property
    def spoken(self) -> float:
        return self.earlier + (self.end - self.start) * FRAME

    def go_on_from(self, first_part: "VoicedSpan") -> None:
        self.earlier = first_part.spoken
        self.silences.append((self.start - first_part.end) * FRAME)


class TurnDetector:
    """Tells when the person starts to speak, pauses and finishes."""

    def __init__(self) -> None:
        self.frames = 0
        self.span: VoicedSpan | None = None
        self.paused = False
        self._voiced = 0
        self._last_voice = -_CUT_OFF
        self._wait: float | None = None
        self._patience = 1.0
        self._quietest = math.inf
        self._stirred = False

    @property
    def silence(self) -> float:
        return (self.frames - self.span.end) * FRAME if self.span else 0.0

    def hear(self, score: float, robot_speaking: bool = False, power: float = 0.0) -> Change | None:
        self.frames += 1
        span = self.span
        talking = self.span is not None and not self.paused
        hushed = span and talking and score < _FADING and power < _HUSH * span.loudest
        if hushed:
            score = 0.0
        self._voiced = self._voiced + 1 if score >= (UNVOICED if talking or self._voiced else VOICED) else 0
        self._stirred |= power > _STIR * self._quietest
        self._quietest = min(self._quietest, power)
        if span and talking:
            if self._voiced:
                self._talk(span, power)
            elif hushed or self.frames - span.end >= _PAUSE:
                self.paused = True
                self._wait = None
                span.pauses.append(self.frames)
                return Change.PAUSED
        elif self._voiced >= (_ONSET_OVER_ROBOT if robot_speaking and not span else _ONSET):
            start = self.frames - self._voiced
            self.span = span or VoicedSpan(start, self.frames, robot_speaking)
            if span:
                span.silences.append((start - span.end) * FRAME)
                span.hold = max(span.hold, min(start - span.end, _BETWEEN_SENTENCES))
            elif start - self._last_voice < _CUT_OFF:
                self.span.hold = _BETWEEN_SENTENCES
            self._talk(self.span, power)
            return Change.SPEAKING
        return Change.FINISHED if self._over() else None

    def wait(self, seconds: float, patience: float = 1.0) -> Change | None:
        """End the turn once this pause has lasted so long. Until told, the detector waits without limit.

        `patience` multiplies that, and the detector's own holds.
        """
        self._wait = seconds
        self._patience = patience
        return Change.FINISHED if self._over() else None

    def clear(self) -> None:
        self.span = None
        self.paused = False
        self._voiced = 0
        self._wait = None

    def _talk(self, span: VoicedSpan, power: float) -> None:
        span.loudest = max(span.loudest, power)
        span.end = self._last_voice = self.frames
        self.paused = False
        self._quietest = math.inf
        self._stirred = False

    def _over(self) -> bool:
        """Whatever the words say, someone who draws breath, or has paused as long before, may go on."""
        if not (self.span and self.paused) or self._voiced or self._wait is None:
            return False
        held = _BETWEEN_SENTENCES if self._stirred else self.span.hold
        return self.silence >= self._patience * max(self._wait, held * FRAME)
