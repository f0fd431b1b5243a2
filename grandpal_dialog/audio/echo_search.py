"""Finds whether one sound holds an echo of another, and where."""

from typing import NamedTuple

import numpy as np

from grandpal_dialog.audio.mel import RATE

_ALIKE, _SHARP = 20.0, 15.0
"""How far the best delay must stand above the RMS of all delays, and above the median of its neighbours.

Two voices that merely start together pass the first test, with a broad hump.
"""
_NEIGHBOURS = RATE // 40
_TAPER = RATE // 25
_FFT_STEP = 4096


class Match(NamedTuple):
    """The likeliest place of an echo."""

    place: int
    """The sample played whose echo would be the first sample heard."""
    prominence: float
    """How far it stands above the RMS of all places. Unrelated voices reach 6 to 8."""


def best_match(heard: np.ndarray, played: np.ndarray) -> Match:
    """Finds even a faint echo under a person's voice."""
    likeness = _likeness(heard, played, whitening=1.0)
    best = int(likeness.argmax())
    return Match(best if best < len(played) else best - len(likeness), _prominence(likeness))


def is_mostly_echo(heard: np.ndarray, played: np.ndarray) -> bool:
    """`heard` is only half whitened, so that a trace of echo under a person's voice does not count."""
    likeness = _likeness(heard, played, whitening=0.5)
    best = int(likeness.argmax())
    near = likeness.take(np.arange(best - _NEIGHBOURS, best + _NEIGHBOURS), mode="wrap")
    return _prominence(likeness) > _ALIKE and bool(likeness[best] > _SHARP * np.median(near))


def _likeness(heard: np.ndarray, played: np.ndarray, whitening: float) -> np.ndarray:
    """The correlation at each delay. Whitening leaves a sharp peak despite the room and the loudspeaker."""
    size = -(-(len(heard) + len(played)) // _FFT_STEP) * _FFT_STEP
    # Above 4 kHz is little voice and much noise.
    source, sound = (np.fft.rfft(_tapered(samples), size)[: size // 4] for samples in (played, heard))
    levels = np.abs(source) * np.abs(sound) ** whitening
    return np.abs(np.fft.irfft(source * np.conj(sound) / (levels + 1e-12), size))


def _prominence(likeness: np.ndarray) -> float:
    return float(likeness.max() / (np.sqrt(np.mean(likeness**2)) + 1e-12))


def _tapered(samples: np.ndarray) -> np.ndarray:
    """Sharp edges would match each other."""
    rise = np.sin(np.linspace(0, np.pi / 2, _TAPER, dtype=np.float32)) ** 2
    tapered = samples.copy()
    tapered[:_TAPER] *= rise
    tapered[-_TAPER:] *= rise[::-1]
    return tapered
