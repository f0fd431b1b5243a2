import numpy as np

from grandpal_dialog.runtime.onnx.session import Session
from grandpal_dialog.runtime.store import download
from grandpal_dialog.tts.vocoder import Vocoder, split


def test_the_two_halves_streamed_give_the_whole_voices_samples(tmp_path):
    voice = download("en_US-ljspeech-medium")
    split(voice, tmp_path)
    without_noise = np.array([0, 1, 0], np.float32)
    inputs = {"input": np.arange(14, 74)[None], "input_lengths": np.array([60]), "scales": without_noise}
    frames = Session(tmp_path / "front.onnx").run(None, inputs)[0][0]
    stretches = list(Vocoder(tmp_path / "vocoder.onnx")(frames))
    assert len(stretches) > 2
    assert np.allclose(np.concatenate(stretches), Session(voice).run(None, inputs)[0].ravel(), atol=1e-4)
