"""Converts one checkpoint, and keeps the fast graphs only if they agree with plain transformers.

Run as `python -m grandpal_dialog.models.conversion SOURCE TARGET DEVICE`.
"""

import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from tqdm import tqdm
from transformers import AutoTokenizer

from grandpal_dialog import CONFIG
from grandpal_dialog.asr import whisper
from grandpal_dialog.audio.files import read_audio
from grandpal_dialog.runtime.checkpoint import load_config
from grandpal_dialog.runtime.network import Network, log_softmax
from grandpal_dialog.runtime.onnx import families
from grandpal_dialog.runtime.onnx.runtime import OnnxNetwork
from grandpal_dialog.runtime.torch_network import TorchNetwork
from grandpal_dialog.translation.marian import MarianTokens

TEXTS = (
    "Good morning, how did you sleep? My daughter is coming to lunch on Sunday.",
    "Bom dia, dormiu bem? A minha filha vem cá almoçar no domingo.",
)
STEPS = 12
# In nats for each token. Sound int8 conversions stay under 0.02, and broken ones are far above 1.
TOLERANCE = 0.05
_NO_FAST_PATH = "no fast path for its family"
_COPIED = ("config.json", "generation_config.json", "vocab.json", "target_vocab.json", "*.spm", "*.model")


def convert(source: Path, target: Path, device: str) -> None:
    for file in (file for pattern in _COPIED for file in source.glob(pattern)):
        shutil.copyfile(file, target / file.name)
    if load_config(source).model_type not in ("marian", "bert"):
        AutoTokenizer.from_pretrained(source).save_pretrained(target)
    verdict = "runs in half precision on the GPU" if device == "cuda" else _write_graphs(source, target)
    (target / "verdict.txt").write_text(verdict, "utf-8")


def _write_graphs(source: Path, target: Path) -> str:
    """Returns the verdict."""
    with tqdm(total=3, desc="Converting", unit="step", leave=False) as progress:
        reference = TorchNetwork(source)
        if not reference.full_attention:  # The comparison is too short to notice a window.
            return _NO_FAST_PATH
        progress.update()
        try:
            graphs = families.build(reference.model)
        except (KeyError, AttributeError):  # A variant of the family, with other parts.
            graphs = {}
        for name, graph in graphs.items():
            graph.save(target / f"{name}.onnx")
        progress.update()
        agrees, verdict = _compare(reference, source, target) if graphs else (False, _NO_FAST_PATH)
        if not agrees:
            for file in (*target.glob("*.onnx"), *target.glob("*.weights")):
                file.unlink()
        return verdict


def _compare(reference: Network, source: Path, target: Path) -> tuple[bool, str]:
    samples = list(_samples(reference, source, target))
    try:
        fast = OnnxNetwork(target)
        error = float(np.mean([_divergence(reference, fast, *sample) for sample in samples]))
    except Exception as failure:  # ONNX Runtime's errors have no common base.
        return False, f"the fast path does not run here ({failure})"
    return error <= TOLERANCE, f"int8 differs from transformers by {error:.4f} (limit {TOLERANCE})"


def _samples(reference: Network, source: Path, target: Path) -> Iterator[tuple[np.ndarray | None, list[int]]]:
    """Inputs for the encoder, if there is one, each with the tokens that the decoder starts from."""
    config = reference.config
    if config["model_type"] == "whisper":
        mel = whisper.features(read_audio(CONFIG / "sample.ogg"), config["num_mel_bins"])
        yield mel, whisper.Whisper(reference, target).start
        return
    for text in TEXTS:
        if config["model_type"] == "marian":
            yield np.array(MarianTokens(target, "pt").encode(text)), [config["decoder_start_token_id"]]
        else:
            tokens = AutoTokenizer.from_pretrained(source)(text).input_ids
            yield (np.array(tokens), []) if config["model_type"] == "bert" else (None, tokens[:STEPS])


def _divergence(reference: Network, fast: Network, source: np.ndarray | None, tokens: list[int]) -> float:
    """Mean KL divergence along the reference's own continuation; cosine distance for an encoder alone."""
    if source is not None:
        expected, found = (network.encode(source).ravel() for network in (reference, fast))
        if not tokens:
            return 1 - expected @ found / np.linalg.norm(expected) / np.linalg.norm(found)
    errors = []
    for _ in range(STEPS):
        expected, found = (log_softmax(network.logits(tokens)[0]) for network in (reference, fast))
        errors.append(np.exp(expected) @ (expected - found))
        tokens = [*tokens, int(expected.argmax())]
        if tokens[-1] == reference.config.get("eos_token_id"):
            break
    return float(np.mean(errors))


if __name__ == "__main__":
    try:
        convert(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3])
    except Exception as error:  # The parent words the message, from our last line.
        print(type(error).__name__, " ".join(str(error).split())[:300], sep=": ")
        sys.exit(1)
