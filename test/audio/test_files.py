import tracemalloc

import numpy as np
import pytest
import soundfile
import soxr

from grandpal_dialog.audio import files as audio_files
from grandpal_dialog.audio.files import read_audio


@pytest.mark.parametrize(
    ("suffix", "rate"), [("wav", 16000), ("flac", 44100), ("ogg", 48000), ("mp3", 48000)]
)
def test_blocks_leave_no_seams(tmp_path, monkeypatch, suffix, rate):
    monkeypatch.setattr(audio_files, "_BLOCK_SAMPLES", 10_000)
    path, phase = tmp_path / f"tones.{suffix}", 2 * np.pi * np.arange(rate) / rate
    soundfile.write(path, 0.4 * np.c_[np.sin(440 * phase), np.sin(700 * phase)], rate)
    whole = soxr.resample(soundfile.read(path, dtype="float32")[0].mean(axis=1), rate, 16000)
    np.testing.assert_allclose(read_audio(path), whole, atol=1e-4)


def test_a_file_with_no_samples_is_empty(tmp_path):
    soundfile.write(tmp_path / "empty.wav", np.zeros((0, 2)), 48000)
    assert read_audio(tmp_path / "empty.wav").shape == (0,)


def test_a_long_stereo_file_is_never_in_memory_whole(tmp_path):
    soundfile.write(tmp_path / "long.wav", np.zeros((180 * 48000, 2), np.int16), 48000)
    tracemalloc.start()
    try:
        audio = read_audio(tmp_path / "long.wav")
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert len(audio) == 180 * 16000
    assert peak < 3 * audio.nbytes
