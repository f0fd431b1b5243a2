"""Recognises a turn as it grows, so that little is left to do when it ends."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from grandpal_dialog.asr.transcript import MAX_SECONDS, Recogniser, Transcript
from grandpal_dialog.audio.mel import RATE
from grandpal_dialog.portuguese.text import plain

_WINDOW = MAX_SECONDS * RATE
_SHORT_TURN = 13 * RATE
_OVERLAP = 3 * RATE
_ENDING = 10 * RATE
"""With an ending of 6 s, Whisper lacks context and about 1 word in 100 more comes out differently."""
_SHORTEST_PART = RATE
_ANCHOR = 3
"""Words in a row by which two transcripts of the same audio are joined."""


class IncrementalRecogniser:
    """One turn, recognised again each time it grows, with the previous result as the guess."""

    def __init__(self, recogniser: Recogniser) -> None:
        self._recogniser = recogniser
        self._settled = ""
        self._guess = ""
        self._start = self._read = 0
        self.read_whole = 0
        """Samples of the turn when it was last recognised in full."""

    def __call__(self, audio: np.ndarray, pauses: Sequence[int]) -> Transcript:
        """`pauses` are the samples where the audio may be cut if it outgrows the recogniser's window."""
        self.read_whole = len(audio)
        while len(audio) - self._start > _WINDOW:
            limit = self._start + _WINDOW
            cut = max((pause for pause in pauses if limit - _WINDOW // 2 < pause <= limit), default=limit)
            text = self._recognise(audio, self._start, cut, pauses, self._guess).text
            self._settled = f"{self._settled} {text}"
            self._guess = ""
            self._start = cut
        return self._keep(self._recognise(audio, self._start, len(audio), pauses, self._guess), len(audio))

    def ending(self, audio: np.ndarray, pauses: Sequence[int]) -> Transcript:
        """The same at the cost of a short turn: only its last seconds are read, and joined to the rest."""
        earliest = len(audio) - _SHORT_TURN
        latest = min(len(audio) - _ENDING, self._read - _OVERLAP)
        if self._start < earliest <= latest:
            start = max((pause for pause in pauses if earliest <= pause <= latest), default=latest)
            words = self._guess.split()
            overlap = round(len(words) * (self._read - start) / (self._read - self._start))
            guess = " ".join(words[len(words) - overlap :])
            transcript = self._recognise(audio, start, len(audio), pauses, guess)
            if text := _joined(words, transcript.text.split(), overlap):
                return self._keep(replace(transcript, text=text), len(audio))
        return self(audio, pauses)

    def _recognise(
        self, audio: np.ndarray, start: int, end: int, pauses: Sequence[int], guess: str = ""
    ) -> Transcript:
        """A person who repeats themselves can trap Whisper in a loop. Read in halves, they are heard out."""
        transcript = self._recogniser(audio[start:end], guess)
        inside = [pause for pause in pauses if start + _SHORTEST_PART <= pause <= end - _SHORTEST_PART]
        if not transcript.ran_on or not (inside or end - start > 4 * _SHORTEST_PART):
            return transcript
        middle = (start + end) // 2
        cut = min(inside, key=lambda pause: abs(pause - middle), default=middle)
        first, second = self._recognise(audio, start, cut, pauses), self._recognise(audio, cut, end, pauses)
        return replace(second, text=f"{first.text} {second.text}".strip())

    def _keep(self, transcript: Transcript, read: int) -> Transcript:
        self._guess = transcript.text
        self._read = read
        return replace(transcript, text=f"{self._settled} {transcript.text}".strip())


def _joined(old: list[str], new: list[str], overlap: int) -> str:
    """`new` begins with about the last `overlap` words of `old`. Empty if they do not meet in one place.

    Each is least sure at the edge of its audio, so they are joined as late as a run of words allows.
    """
    first = max(0, len(old) - overlap - 2 * _ANCHOR)
    theirs, ours = (
        list(zip(*(map(plain, words[shift:]) for shift in range(_ANCHOR)), strict=False))
        for words in (old[first:], new)
    )
    for place, run in reversed(list(enumerate(theirs))):
        if run in ours:
            if theirs.count(run) > 1 or ours.count(run) > 1 or ours.index(run) > place + _ANCHOR:
                break  # The person is repeating themselves.
            return " ".join(old[: first + place + 1] + new[ours.index(run) + 1 :])
    return ""
