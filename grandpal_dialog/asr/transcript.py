"""What every recogniser returns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

MAX_SECONDS = 29
KnownNames = Callable[[], Sequence[str]]
"""Gives the names that the person who is there now is likely to say."""


@dataclass(frozen=True)
class Transcript:
    """What a recogniser heard, and how sure it is."""

    text: str = ""
    confidence: float = 1.0
    """0 to 1."""
    p_full_stop: float | None = None
    """The probability that a sentence ends where the audio does, from a recogniser that can tell."""
    speech: float = 1.0
    """Its probability that the sound is speech at all."""
    last_word: float = 1.0
    """How sure it is of the last word. Whisper rounds off a broken sentence with one that it only guesses."""
    p_end_of_turn: float = 0.0
    """Like `p_full_stop`, but with or without a full stop."""
    ran_on: bool = False
    """The recogniser was caught in a loop, and did not reach the end of the audio."""


class Recogniser(Protocol):
    """Turns speech into text."""

    runtime: str

    def __call__(self, audio: np.ndarray, guess: str = "") -> Transcript:
        """Transcribe up to `MAX_SECONDS` at 16 kHz. A `guess` at the text only saves time."""
        ...
