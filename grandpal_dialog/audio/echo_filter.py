"""Learns the path from the loudspeaker to the microphone, and subtracts the echo that it predicts.

It is a frequency-domain Kalman filter in partitions. It only subtracts, so the person's voice is left whole.
"""

import numpy as np

from grandpal_dialog.audio.voice_activity import FRAME_SAMPLES

PARTITIONS = 12
"""Frames of reverberation that it models."""
_FADING = 0.35
"""The share of the echo's power that a room is expected to keep from one frame to the next."""
_DRIFT = 0.004
"""The share of the path that may change in a frame."""
_RELEARNING = 0.3
"""The same where the prediction is wholly wrong."""
_MISMATCH_MARGIN = 10.0
"""A wrong prediction leaves twice its own power. The rest allows for an echo that has grown."""
_BAND, _RECENT = np.hanning(65), 0.6
"""A mismatch is measured over about 500 Hz, and the last few frames."""
_CHANCE = 0.05
"""So small a mismatch is only noise in that measure."""
_BINS = FRAME_SAMPLES + 1
_TINY = 1e-9


def spectrum(frame: np.ndarray) -> np.ndarray:
    """Of one frame, in the place that it has in the filter's window of two."""
    return np.fft.rfft(np.concatenate([np.zeros_like(frame), frame])).astype(np.complex64)


class EchoFilter:
    """`gain` is a guess at the power of the echo, for each unit of power that is played."""

    def __init__(self, gain: float) -> None:
        fading = _FADING ** np.arange(PARTITIONS, dtype=np.float32)
        self._path = np.zeros((PARTITIONS, _BINS), np.complex64)
        self._uncertainty = np.outer(gain * fading, np.ones(_BINS)).astype(np.float32)
        self._noise = np.zeros(_BINS, np.float32)
        self._recent = np.zeros((2, _BINS))
        self.unexplained = np.zeros(_BINS, np.float32)
        """By frequency, the power of the echo that it expects to have missed in the last frame."""

    def subtract(self, heard: np.ndarray, played: np.ndarray) -> np.ndarray:
        """One frame without its echo, from which it also learns. `played` are the last PARTITIONS + 1."""
        if not (played.any() and heard.any()):  # A muted microphone says nothing of the echo.
            self.unexplained = np.zeros_like(self.unexplained)
            return heard
        frames = played.reshape(-1, FRAME_SAMPLES)
        sources = np.fft.rfft(np.hstack([frames[:-1], frames[1:]])[::-1]).astype(np.complex64)
        echo = np.fft.irfft((self._path * sources).sum(axis=0))[FRAME_SAMPLES:]
        cleaned = (heard - echo).astype(np.float32)
        self._learn(sources, spectrum(cleaned), spectrum(echo))
        return cleaned

    def predict(self, played: np.ndarray) -> np.ndarray:
        """The echo of any stretch of playback."""
        response = np.fft.irfft(self._path)[:, :FRAME_SAMPLES].ravel()
        size = 2 ** (len(played) + len(response)).bit_length()
        return np.fft.irfft(np.fft.rfft(played, size) * np.fft.rfft(response, size))[: len(played)]

    def _mismatch(self, error: np.ndarray, echo: np.ndarray) -> np.ndarray:
        """By frequency, the share of the predicted echo that was not there to be subtracted.

        It rises at once when the robot is moved or the two clocks drift apart, and not when a person speaks.
        """
        latest = -(error * echo.conj()).real, np.abs(echo) ** 2
        self._recent = _RECENT * self._recent + [np.convolve(power, _BAND, "same") for power in latest]
        absent, predicted = self._recent
        return np.clip(absent / (predicted + _TINY) - _CHANCE, 0, 1)

    def _learn(self, sources: np.ndarray, error: np.ndarray, echo: np.ndarray) -> None:
        """It learns slowly wherever the error is too large to be its own, as when the person speaks."""
        power = np.abs(sources) ** 2
        self._noise = (self._noise + np.abs(error) ** 2) / 2
        # The halves are there because a frame is half of the window.
        self.unexplained = (self._uncertainty * power).sum(axis=0) / 2
        step = self._uncertainty / (self.unexplained + self._noise + _TINY)
        change = np.fft.irfft(step * sources.conj() * error)[:, :FRAME_SAMPLES]
        self._path += np.fft.rfft(change, 2 * FRAME_SAMPLES)
        self._uncertainty *= 1 - step * power / 4
        mismatch = self._mismatch(error, echo)
        self._uncertainty += (_DRIFT + _RELEARNING * mismatch) * np.abs(self._path) ** 2
        self.unexplained += _MISMATCH_MARGIN * mismatch * np.abs(echo) ** 2
