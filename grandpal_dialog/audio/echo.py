"""Takes the robot's voice out of the microphone with WebRTC's echo canceller, and notices when that fails."""

import numpy as np
import soxr
from livekit import rtc

from grandpal_dialog.audio.files import from_pcm, to_pcm
from grandpal_dialog.audio.mel import RATE

LONGEST_DELAY = 0.7
"""Seconds from playback to the last of its echo."""
_STEP = RATE // 100
_COMPARED = RATE // 4
_ALIKE, _SHARP = 20.0, 15.0
"""How far the best delay must stand above the RMS of all delays, and above the median of its neighbours.

Two voices that merely start together pass the first test, with a broad hump.
"""
_NEIGHBOURS = RATE // 40
_RESIDUE = 0.25
_INAUDIBLE = 0.001


class EchoCanceller:
    """Takes the robot's own voice out of what the microphone hears."""

    def __init__(self, bypassed: bool = False) -> None:
        self._module = rtc.AudioProcessingModule(echo_cancellation=True, high_pass_filter=True)
        self._pending = np.zeros(0, np.int16)
        self._played = np.zeros(0, np.float32)
        self._rate = RATE
        self._heard = self._cleaned = np.zeros(_COMPARED, np.float32)
        self._unechoed = np.inf if bypassed else 0.0
        self._has_leaked = False

    @property
    def bypassed(self) -> bool:
        """WebRTC mutes the person too until it has found the echo, which takes long where there is none."""
        return self._unechoed > LONGEST_DELAY and not self._has_leaked

    def played(self, pcm: np.ndarray, rate: int) -> None:
        """What is going to the loudspeaker, in multiples of 10 ms."""
        step = rate // 100
        for start in range(0, len(pcm) - step + 1, step):
            self._module.process_reverse_stream(_frame(pcm[start : start + step], rate))
        kept = round(rate * (LONGEST_DELAY + _COMPARED / RATE))
        self._played = np.concatenate([self._played, from_pcm(pcm)])[-kept:]
        self._rate = rate
        if not self.bypassed and self._played.any():
            silent = _power(self._heard) < _INAUDIBLE * _power(self._played)
            self._unechoed = self._unechoed + len(pcm) / rate if silent else 0.0

    def clean(self, samples: np.ndarray) -> np.ndarray:
        """As many whole 10 ms as there are; the rest waits for the next call."""
        pcm = np.concatenate([self._pending, to_pcm(samples)])
        pcm, self._pending = np.split(pcm, [len(pcm) - len(pcm) % _STEP])
        frames = [_frame(block, RATE) for block in pcm.reshape(-1, _STEP)]
        for frame in frames:
            self._module.process_stream(frame)
        heard = from_pcm(pcm)
        cancelled = from_pcm(np.frombuffer(b"".join(frame.data for frame in frames), np.int16))
        cleaned = heard if self.bypassed or not self._played.any() else cancelled
        self._heard = np.concatenate([self._heard, heard])[-_COMPARED:]
        self._cleaned = np.concatenate([self._cleaned, cleaned])[-_COMPARED:]
        return cleaned

    def residue(self) -> bool:
        """Whether most of the sound has just been removed, so that what is left may be its trace."""
        return _power(self._cleaned) < _RESIDUE * _power(self._heard)

    def leaking(self) -> bool:
        """Whether the last cleaned audio still matches the playback, at any delay.

        Both are whitened first, which leaves a sharp peak despite the room and the loudspeaker. The cleaned
        audio is only half whitened, so that a trace of echo under a person's voice does not count.
        """
        size = 2**15
        played = np.fft.rfft(_tapered(soxr.resample(self._played, self._rate, RATE, "QQ")), size)
        cleaned = np.fft.rfft(_tapered(self._cleaned), size)
        cross = played * np.conj(cleaned) / (np.abs(played) * np.sqrt(np.abs(cleaned)) + 1e-12)
        match = np.abs(np.fft.irfft(cross[: size // 4], size))  # Above 4 kHz is little voice and much noise.
        near = np.roll(match, _NEIGHBOURS - match.argmax())[: 2 * _NEIGHBOURS]
        leaks = bool(match.max() > max(_ALIKE * np.sqrt(_power(match)), _SHARP * np.median(near)))
        self._has_leaked |= leaks
        return leaks


def _power(samples: np.ndarray) -> float:
    return float(np.mean(samples**2))


def _tapered(samples: np.ndarray) -> np.ndarray:
    """Sharp edges would match each other."""
    rise = np.minimum(1, np.arange(len(samples)) / (4 * _STEP))
    return samples * np.sin(np.pi / 2 * np.minimum(rise, rise[::-1])) ** 2


def _frame(pcm: np.ndarray, rate: int) -> rtc.AudioFrame:
    return rtc.AudioFrame(bytearray(pcm.tobytes()), rate, 1, len(pcm))
