"""Amplifies a weak voice, since Silero and Whisper both hear a quiet sound worse than the same sound loud."""

import numpy as np

AUDIBLE_PEAK = 0.1
"""-20 dBFS. Audio that peaks above this is left as it is."""
_MOST_GAIN = 10.0
"""More finds hardly any more voice, and makes the hiss of a room score as one."""
_HOLD = 64
"""Frames for which a peak stands, so that the pauses in someone's speech are not amplified."""
_RELEASE = 0.9
"""What a frame then leaves of that peak."""


def amplified(audio: np.ndarray) -> np.ndarray:
    """A whole recording, at one gain."""
    return audio * _gain(float(np.abs(audio).max(initial=0)))


class AutomaticGain:
    """Amplifies a stream, frame by frame, according to its latest peak."""

    def __init__(self) -> None:
        self._peak = 0.0
        self._since_peak = 0

    def __call__(self, frame: np.ndarray) -> np.ndarray:
        self._since_peak += 1
        if self._since_peak > _HOLD:
            self._peak *= _RELEASE
        peak = float(np.abs(frame).max())
        if peak >= min(self._peak, AUDIBLE_PEAK):
            self._peak, self._since_peak = min(peak, AUDIBLE_PEAK), 0
        return frame * _gain(self._peak)


def _gain(peak: float) -> float:
    return max(1.0, AUDIBLE_PEAK / max(peak, AUDIBLE_PEAK / _MOST_GAIN))
