"""Which Whisper `stt_model: auto` means: large-v3-turbo wherever the computer can afford it."""

import logging
import platform
import re
import tempfile
import timeit
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import msgspec
import numpy as np

from grandpal_dialog.runtime import cache, manifest
from grandpal_dialog.runtime.computer import memory_gigabytes
from grandpal_dialog.runtime.networks import choose_device, convert
from grandpal_dialog.runtime.onnx.session import THREADS, Session
from grandpal_dialog.runtime.store import ModelUnavailable, choose, download
from grandpal_dialog.settings import Settings

AUTO = "auto"
TURBO = "openai/whisper-large-v3-turbo"
SMALL = "openai/whisper-small"
LONGEST_ENCODING = 0.5
"""Seconds for a short turn. The robot waits this long for more words anyway."""
LEAST_MEMORY = 12.0
"""Gigabytes. Converting turbo takes 8 at the peak, beside whatever else the robot runs."""
_TURBO_WIDTH, _TURBO_LAYERS = 1280, 32
_SHORT_TURN = 335
"""The encoder's positions for 3 s of speech, with its sample of the padding."""
_HEAD_SIZE = 64
_TIMED_RUNS = 5
_VERDICT_FILE = "verdict.json"
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Verdict:
    """The recogniser that suits this computer, and why."""

    model: str
    reason: str


def choose_recogniser(settings: Settings, again: bool = False) -> str:
    """The recogniser to load. `again` measures again, and asks again for a model that was refused."""
    if settings.stt_model != AUTO:
        return choose(settings.stt_model, again)
    device = choose_device(settings.device)
    verdict = _verdict(device, again)
    if device == "cpu":
        _keep(verdict)
    model = choose(_alternatives(verdict), again)
    if model == verdict.model == TURBO and device == "cpu":
        try:
            convert(TURBO)
        except ModelUnavailable as error:
            log.warning("%s Using %s instead.", error, SMALL)
            _keep(Verdict(SMALL, f"{TURBO} could not be converted; `grandpal models get` tries again"))
            return SMALL
    return model


def explain_default(settings: Settings) -> tuple[str, str]:
    """What `auto` stands for, in the form "A | B", and why. Downloads and stores nothing."""
    verdict = _verdict(choose_device(settings.device))
    return _alternatives(verdict), verdict.reason


def _alternatives(verdict: Verdict) -> str:
    """A robot that is offline works with whichever of the two it has."""
    if verdict.model == TURBO:
        return f"{TURBO} | {SMALL}"
    return f"{SMALL} | {TURBO}" if _is_downloaded(TURBO) and not _is_downloaded(SMALL) else SMALL


def _is_downloaded(model: str) -> bool:
    try:
        download(model, online=False)
    except ModelUnavailable:
        return False
    return True


def _verdict(device: str, again: bool = False) -> Verdict:
    if device == "cuda":
        return Verdict(TURBO, "there is a GPU for large-v3-turbo")
    return (None if again else _kept()) or _measure()


def _measure() -> Verdict:
    memory = memory_gigabytes()
    if memory < LEAST_MEMORY:
        return Verdict(
            SMALL, f"large-v3-turbo needs {LEAST_MEMORY:g} GB of memory, and there are {memory:.1f}"
        )
    seconds = encoding_seconds(_TURBO_WIDTH, _TURBO_LAYERS)
    reason = f"large-v3-turbo takes about {seconds:.2f} s for a short turn here (limit {LONGEST_ENCODING} s)"
    return Verdict(TURBO if seconds <= LONGEST_ENCODING else SMALL, reason)


def encoding_seconds(width: int, layers: int) -> float:
    """How long a Whisper encoder of this size would take on a short turn, from one layer of random weights.

    The decoder is left out, since turbo's is no larger than Whisper small's.
    """
    from grandpal_dialog.runtime.onnx.graph import Graph

    random = np.random.default_rng(0)
    graph = Graph()

    def product(x: str, inputs: int, outputs: int) -> str:
        weight = (random.random((outputs, inputs), np.float32) - 0.5) / inputs
        return graph.coarse_linear(x, weight, np.zeros(outputs, np.float32))

    x = graph.input("x", np.float32, [1, None, width])
    projections = [product(x, width, width) for _ in "qkv"]
    x = product(graph.op("MultiHeadAttention", *projections, num_heads=width // _HEAD_SIZE), width, width)
    graph.output("y", product(graph.op("Gelu", product(x, width, 4 * width)), 4 * width, width))
    with tempfile.TemporaryDirectory() as folder:
        graph.save(Path(folder, "layer.onnx"))
        session = Session(Path(folder, "layer.onnx"))
        inputs = {"x": random.random((1, _SHORT_TURN, width), np.float32)}
        # The best run is the one that other programs disturbed least.
        return layers * min(timeit.repeat(lambda: session.run(None, inputs), number=1, repeat=_TIMED_RUNS))


def _entry() -> Path:
    """A cache that is copied to another kind of computer holds no verdict for it."""
    processor = re.search(r"(model name|CPU part).*", Path("/proc/cpuinfo").read_text())
    computer = platform.machine(), processor and processor[0], THREADS, round(memory_gigabytes())
    return cache.entry("measured", TURBO, *computer)


def _kept() -> Verdict | None:
    if not manifest.is_sound(_entry()):
        return None
    return msgspec.json.decode((_entry() / _VERDICT_FILE).read_bytes(), type=Verdict)


def _keep(verdict: Verdict) -> None:
    if verdict == _kept():
        return
    with suppress(OSError):  # With a read-only cache, each start measures.
        cache.discard(_entry())
        cache.fill(
            _entry(), lambda folder: (folder / _VERDICT_FILE).write_bytes(msgspec.json.encode(verdict))
        )
