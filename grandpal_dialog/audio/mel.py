"""Whisper's log-mel spectrogram, which Smart Turn reads too. In NumPy, to keep torch out of the nodes."""

from functools import cache

import numpy as np

RATE = 16000
_FFT, _HOP = 400, 160
_HANN = np.hanning(_FFT + 1)[:-1].astype(np.float32)


@cache
def _filters(bands: int) -> np.ndarray:
    """Slaney's triangles: evenly spaced in hertz to 1 kHz (mel 15), and in ratio above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2000) / step, bands + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))
    bins = np.fft.rfftfreq(_FFT, 1 / RATE)
    triangles = [np.interp(bins, edges[band : band + 3], [0, 1, 0]) for band in range(bands)]
    return (np.array(triangles) * 2 / (edges[2:] - edges[:-2])[:, None]).astype(np.float32)


def log_mel(audio: np.ndarray, bands: int = 80) -> np.ndarray:
    """Shape (bands, one frame for each 10 ms)."""
    frames = np.lib.stride_tricks.sliding_window_view(np.pad(audio, _FFT // 2, mode="reflect"), _FFT)
    power = np.abs(np.fft.rfft(frames[::_HOP][:-1] * _HANN)).astype(np.float32) ** 2
    # einsum, not BLAS, whose idle threads would spin against the encoder's.
    mel = np.log10(np.maximum(np.einsum("bf,tf->bt", _filters(bands), power), 1e-10))
    return (np.maximum(mel, mel.max() - 8) + 4) / 4
