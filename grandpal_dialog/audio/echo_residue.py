"""Suppresses what is left of the robot's voice after its echo is subtracted, and tells if more is there."""

from collections import deque
from typing import NamedTuple

import numpy as np

from grandpal_dialog.audio.echo_filter import spectrum
from grandpal_dialog.audio.voice_activity import FRAME_SAMPLES

_VOICE_BINS = slice(6, 256)
"""From 100 Hz to 4 kHz."""
_SMOOTHING = np.hanning(7).astype(np.float32) / 3
_REMEMBERED = 100
"""Frames of echo from which it judges how much the filter leaves."""
_QUANTILE = 0.3
"""A low one, so that frames in which the person spoke too are passed over."""
_MARGIN = 6.0
"""The worst frames leave about this many times what that quantile does."""
_LEAST_LEFT, _MOST_LEFT = 0.03, 1.5
_DISTORTION = 0.1
"""The share of the residue that a loudspeaker may spread over all frequencies."""
_RINGING = 0.6
"""The share of the residue that may still be there a frame later."""
_LATE, _LATE_RINGING = 0.003, 0.8
"""The same two shares for the faint, late reverberation that is beyond the filter's reach."""
_LIKELY = 0.25
"""The residue is reckoned at its worst. Only this share is suppressed, to spare the person's words."""
_LOWEST_GAIN = 0.1
_PERSON = 0.4
"""The share of a frame's power that must stand above the residue."""
_HANGOVER = 1
"""Frames for which the person is taken to go on, through the weak sounds of a word."""


class CleanedFrame(NamedTuple):
    """A frame of the microphone's audio, without the echo."""

    samples: np.ndarray
    only_echo: bool = False
    """Whether what is left may be only a trace of the robot's voice."""


class ResidueSuppressor:
    """A real loudspeaker distorts, so even a good filter may leave a fifth of the power of its echo."""

    def __init__(self) -> None:
        self._shares_left: deque[float] = deque(maxlen=_REMEMBERED)
        self._loudest_echo = 0.0
        self._residue = self._late = np.zeros(FRAME_SAMPLES + 1, np.float32)
        self._since_person = np.inf

    def note(self, left: np.ndarray, echo: np.ndarray) -> None:
        """Learn from a frame how much the filter leaves, given that and the `echo` that it took out."""
        energy = float(echo @ echo)
        self._loudest_echo = max(energy, 0.99 * self._loudest_echo)
        if energy > 0.03 * self._loudest_echo:
            self._shares_left.append(float(left @ left) / energy)

    def suppress(self, left: np.ndarray, echo: np.ndarray, unexplained: np.ndarray) -> CleanedFrame:
        """`unexplained` is the filter's own estimate of what it missed."""
        self.note(left, echo)
        sound = spectrum(left)
        power, echo_power = _power(sound), _power(spectrum(echo))
        residue = self._share_left() * (echo_power + _DISTORTION * echo_power[_VOICE_BINS].mean())
        self._late = np.maximum(_LATE * echo_power, _LATE_RINGING * self._late)
        self._residue = np.maximum(residue + unexplained + self._late, _RINGING * self._residue)
        above = np.maximum(power - self._residue, 0)
        is_person = above[_VOICE_BINS].sum() > _PERSON * power[_VOICE_BINS].sum()
        self._since_person = 0 if is_person else self._since_person + 1
        gain = np.maximum(power / (power + _LIKELY * self._residue + 1e-12), _LOWEST_GAIN)
        samples = np.fft.irfft(sound * gain)[FRAME_SAMPLES:].astype(np.float32)
        return CleanedFrame(samples, self._since_person > _HANGOVER)

    def _share_left(self) -> float:
        shares = sorted(self._shares_left) or [_MOST_LEFT]
        return min(max(_MARGIN * shares[int(_QUANTILE * len(shares))], _LEAST_LEFT), _MOST_LEFT)


def _power(sound: np.ndarray) -> np.ndarray:
    return np.convolve(np.abs(sound) ** 2, _SMOOTHING, "same")
