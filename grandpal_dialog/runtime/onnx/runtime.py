"""Runs the graphs that `families` builds."""

from pathlib import Path

import numpy as np

from grandpal_dialog.runtime.job import cancellable
from grandpal_dialog.runtime.network import Network
from grandpal_dialog.runtime.onnx.session import Session

WINDOW = 1500
TAIL = 160


class OnnxNetwork(Network):
    """Runs the int8 graphs of a converted model."""

    runtime = "onnxruntime int8 on cpu"

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._decoder = None
        self._memory: dict[str, np.ndarray] = {}
        if (folder / "encoder.onnx").exists():
            self._encoder = Session(folder / "encoder.onnx")
        if (folder / "decoder.onnx").exists():
            self._decoder = Session(folder / "decoder.onnx")
            self._binding = self._decoder.io_binding()
            self._binding.bind_output("logits")
            self._cache = [
                self._bind_cache(i.name, i.shape) for i in self._decoder.get_inputs() if "cache" in i.name
            ]

    def _bind_cache(self, name: str, shape: list[int]) -> np.ndarray:
        """One buffer as both input and output, so that attention appends to it in place."""
        buffer = np.zeros((1, shape[1], self.positions, shape[3]), np.float32)
        place = ("cpu", 0, np.float32, buffer.shape, buffer.ctypes.data)
        self._binding.bind_input(name, *place)
        self._binding.bind_output(f"{name}.out", *place)
        return buffer

    def _encode(self, source: np.ndarray) -> np.ndarray:
        inputs = _text_inputs(source) if source.ndim == 1 else _audio_inputs(source)
        if self._decoder is not None:  # Free the last result first, and the arena need not hold two.
            self._memory = {name: np.zeros(0, np.float32) for name in self._memory}
            self._bind(self._memory)
        results = self._encoder.run(None, inputs)
        if self._decoder is not None:
            names = [output.name for output in self._encoder.get_outputs()]
            self._memory = dict(zip(names, results, strict=True), log_counts=inputs["log_counts"])
            self._bind(self._memory)
        return results[0][0]

    def _decode(self, tokens: list[int], start: int, last: int) -> np.ndarray:
        assert self._decoder is not None
        inputs: dict[str, np.ndarray] = {
            "tokens": np.array([tokens]),
            "positions": np.arange(start, start + len(tokens)),
            "length": np.array([start + len(tokens)], np.int32),
            "scored": np.arange(len(tokens) - last, len(tokens)),
        }
        self._bind(inputs)
        self._binding.bind_output("logits")
        with cancellable() as options:
            self._decoder.run_with_iobinding(self._binding, options)
        return self._binding.get_outputs()[0].numpy()[0].copy()

    def _bind(self, inputs: dict[str, np.ndarray]) -> None:
        for name, value in inputs.items():
            self._binding.bind_cpu_input(name, value)


def _text_inputs(tokens: np.ndarray) -> dict[str, np.ndarray]:
    count = len(tokens)
    return {"tokens": tokens[None], "positions": np.arange(count), "log_counts": np.zeros(count, np.float32)}


def _audio_inputs(mel: np.ndarray) -> dict[str, np.ndarray]:
    """The audio's frames, and a thin sample of the silence that would pad them to 30 seconds.

    Whisper was trained with the padding, and without it misreads and repeats. But padding frames are all
    alike, so `TAIL` of them, each given the attention of those it stands for, do the work of all. They
    are taken closer together at both ends of the padding, where they differ most.
    """
    heard = min(mel.shape[1] // 2 - 2, WINDOW)  # The convolutions smear the last two frames.
    spacing = (1 - np.cos(np.linspace(0, np.pi, TAIL + 1))) / 2
    edges = np.unique(np.r_[np.arange(heard), heard + (WINDOW - heard) * spacing].round().astype(int))
    counts = np.diff(edges)
    positions = edges[:-1] + counts // 2
    return {
        "mel": mel[None],
        "frames": np.minimum(positions, heard),
        "positions": positions,
        "log_counts": np.log(counts, dtype=np.float32),
    }
