"""Cuts a Piper voice in two at its vocoder, so that a sentence can begin before all of it is made.

The vocoder takes three quarters of the time and is only convolutions: run on a stretch of frames and a
margin, it gives the same samples as it would on the whole sentence.
"""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from grandpal_dialog.runtime.onnx.session import Session

_MARGIN = 14
_FIRST_FRAMES = 32


def split(voice: Path, folder: Path) -> None:
    """Write `front.onnx` and `vocoder.onnx`; nothing, for a voice of several speakers or another design."""
    import onnx
    from onnx.utils import Extractor

    model = onnx.load_from_string(voice.read_bytes())
    graph = model.graph
    inputs = [value.name for value in model.graph.input]
    frames = [node.input[0] for node in graph.node if "dec.conv_pre.weight" in node.input]
    if len(frames) != 1 or "sid" in inputs:
        return
    graph.value_info.append(
        onnx.helper.make_tensor_value_info(frames[0], onnx.TensorProto.FLOAT, [1, None, None])
    )
    extractor = Extractor(model)
    onnx.save(extractor.extract_model(inputs, frames), folder / "front.onnx")
    onnx.save(extractor.extract_model(frames, [graph.output[0].name]), folder / "vocoder.onnx")


class Vocoder:
    """The second half of a voice, which turns frames into samples."""

    def __init__(self, path: Path) -> None:
        self._session = Session(path)
        self._input = self._session.get_inputs()[0].name

    def __call__(self, frames: np.ndarray, whole: bool = False) -> Iterator[np.ndarray]:
        """Samples for (channels, time) `frames`, in stretches that double, so that each is made in time."""
        start = 0
        size = frames.shape[1] if whole else _FIRST_FRAMES
        while start < frames.shape[1]:
            first = max(0, start - _MARGIN)
            window = np.ascontiguousarray(frames[None, :, first : start + size + _MARGIN])
            samples = self._session.run(None, {self._input: window})[0].reshape(window.shape[2], -1)
            yield samples[start - first :][:size].ravel()
            start, size = start + size, 2 * size
