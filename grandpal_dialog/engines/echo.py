"""Takes the robot's voice out of the microphone with WebRTC's echo canceller, and notices when that fails."""

import numpy as np
import soxr
from livekit import rtc

from grandpal_dialog.engines.audio_files import from_pcm, to_pcm
from grandpal_dialog.engines.mel import RATE

LONGEST_DELAY = 0.7
"""Seconds from playback to the last of its echo."""
_STEP = RATE // 100
_COMPARED = RATE // 4
_ALIKE = 18.0
"""Another voice scores up to 15."""
_RESIDUE = 0.03


class EchoCanceller:
    def __init__(self) -> None:
        self._module = rtc.AudioProcessingModule(echo_cancellation=True, high_pass_filter=True)
        self._pending = np.zeros(0, np.int16)
        self._played, self._rate = np.zeros(0, np.int16), RATE
        self._heard = self._cleaned = np.zeros(_COMPARED, np.float32)

    def played(self, pcm: np.ndarray, rate: int) -> None:
        """What is going to the loudspeaker, in multiples of 10 ms."""
        step = rate // 100
        for start in range(0, len(pcm) - step + 1, step):
            self._module.process_reverse_stream(_frame(pcm[start : start + step], rate))
        self._rate = rate
        self._played = np.concatenate([self._played, pcm])[
            -round(rate * (LONGEST_DELAY + _COMPARED / RATE)) :
        ]

    def clean(self, samples: np.ndarray) -> np.ndarray:
        """As many whole 10 ms as there are; the rest waits for the next call."""
        pcm = np.concatenate([self._pending, to_pcm(samples)])
        whole = len(pcm) - len(pcm) % _STEP
        self._pending = pcm[whole:]
        frames = [_frame(block, RATE) for block in pcm[:whole].reshape(-1, _STEP)]
        for frame in frames:
            self._module.process_stream(frame)
        cleaned = from_pcm(np.frombuffer(b"".join(frame.data for frame in frames), np.int16))
        self._cleaned = np.concatenate([self._cleaned, cleaned])[-_COMPARED:]
        self._heard = np.concatenate([self._heard, samples])[-_COMPARED:]
        return cleaned

    def residue(self) -> bool:
        """Whether so much has just been removed that what is left is only its trace."""
        return bool(np.sum(self._cleaned**2) < _RESIDUE * np.sum(self._heard**2))

    def leaking(self) -> bool:
        return self.likeness() > _ALIKE

    def likeness(self) -> float:
        """How far the best match between the last cleaned audio and the playback stands out, in deviations.

        The correlation is of phase only (GCC-PHAT), which a room and a cheap loudspeaker leave legible,
        and to which another voice contributes nothing but noise.
        """
        played = soxr.resample(from_pcm(self._played), self._rate, RATE, "QQ")
        size = 2**15
        cross = np.fft.rfft(_tapered(played), size) * np.conj(np.fft.rfft(_tapered(self._cleaned), size))
        cross[size // 4 :] = 0  # Above 4 kHz there is little voice and much noise.
        match = np.abs(np.fft.irfft(cross / (np.abs(cross) + 1e-12)))
        return float(match.max() / (np.sqrt(np.mean(match**2)) + 1e-12))


def _tapered(samples: np.ndarray) -> np.ndarray:
    """Sharp edges would match each other."""
    rise = np.minimum(1, np.arange(len(samples)) / (4 * _STEP))
    return samples * np.sin(np.pi / 2 * np.minimum(rise, rise[::-1])) ** 2


def _frame(pcm: np.ndarray, rate: int) -> rtc.AudioFrame:
    return rtc.AudioFrame(bytearray(pcm.tobytes()), rate, 1, len(pcm))
