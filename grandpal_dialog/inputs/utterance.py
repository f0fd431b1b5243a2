"""The turn under way, and the audio that it is read from."""

from dataclasses import dataclass, field

import numpy as np

from grandpal_dialog.asr.incremental import IncrementalRecogniser
from grandpal_dialog.asr.recognition import is_speech
from grandpal_dialog.asr.transcript import Transcript
from grandpal_dialog.audio.mel import RATE
from grandpal_dialog.inputs.cry_watch import CryWatch
from grandpal_dialog.runtime.job import Job
from grandpal_dialog.turns.records import MAX_TURN, UserTurn, new_id
from grandpal_dialog.turns.turn_detector import FRAME

_READ_AHEAD = (0.7, 1.5)
"""Seconds of talk after which the whole turn is recognised again, which leaves little to do at its end.

Between these bounds it is a twelfth of the turn, since a longer one takes longer to read.
"""
_LONGEST_TURN = round(120 / FRAME)
"""Talk that never ends, such as a television's, is cut into turns of this many frames."""

Frames = list[tuple[np.ndarray, float]]
"""The samples of each frame, with its voice-activity score."""


@dataclass
class Utterance:
    """The turn under way. Its frames are counted from `first_frame`."""

    recogniser: IncrementalRecogniser
    first_frame: int
    cry: CryWatch
    turn: UserTurn = field(default_factory=lambda: UserTurn(new_id()))
    job: Job = field(default_factory=Job)
    """The reading that the next one cancels."""
    read: int = 0
    """Frames covered by the last reading that finished."""
    kept: int = 0
    """Frames covered by the last reading that later ones may not cancel."""
    longest: int = _LONGEST_TURN
    """Frames after which it is cut."""
    first_part: UserTurn | None = None
    """The last turn, if the robot ended it too soon and this may be the rest of it."""
    in_story: bool = False

    def is_due_a_reading(self, frames: Frames) -> bool:
        seconds = len(frames) * FRAME
        (soonest, latest) = _READ_AHEAD
        return seconds - self.recogniser.read_whole / RATE > min(max(soonest, seconds / 12), latest)


def samples_of(frames: Frames) -> np.ndarray:
    return np.concatenate([frame for frame, _ in frames])


def words_of(transcript: Transcript, frames: Frames) -> str:
    """Empty if the sound was no speech."""
    return transcript.text[-MAX_TURN:] if is_speech(transcript, [score for _, score in frames]) else ""


def hiss(frame: np.ndarray) -> float:
    """The power that the turn detector follows. Breath is high-pitched, and a room's hum low."""
    return float(np.diff(frame).var())
