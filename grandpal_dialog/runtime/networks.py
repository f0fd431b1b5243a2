"""Opens a transformers checkpoint in the best runtime for the device, converting it on first use."""

import ctypes
import json
import logging
import subprocess
import sys
from functools import cache as once
from pathlib import Path

from grandpal_dialog import UserError
from grandpal_dialog.processes import die_with_parent
from grandpal_dialog.runtime import cache
from grandpal_dialog.runtime.network import Network
from grandpal_dialog.runtime.onnx.runtime import OnnxNetwork
from grandpal_dialog.runtime.onnx.session import largest_coarse_weight
from grandpal_dialog.runtime.store import ModelUnavailable, download, local_path

FORMAT = 2  # Raise it when the graphs change, and cached conversions are made again.
log = logging.getLogger(__name__)


def model_type(source: Path) -> str:
    """The checkpoint's family, or "" if `source` is not a transformers checkpoint."""
    config = source / "config.json"
    try:
        return json.loads(config.read_bytes()).get("model_type", "") if config.is_file() else ""
    except ValueError as error:
        raise ModelUnavailable(f"{config} is damaged ({error}). Copy the model again.") from None


@once
def choose_device(device: str) -> str:
    # Without a driver, save the seconds and memory of importing torch.
    if device != "cpu" and has_cuda_driver():
        import torch

        if torch.cuda.is_available():
            return "cuda"
    if device == "cuda":
        raise UserError("device is cuda, but torch finds no GPU. Install a CUDA build of torch, or use auto.")
    return "cpu"


def has_cuda_driver() -> bool:
    try:
        return bool(ctypes.CDLL("libcuda.so.1"))
    except OSError:
        return False


def conversion_entry(spec: str, device: str = "cpu") -> Path:
    """Where the conversion for "cpu" or "cuda" is or will be. A checkpoint that changes gets another."""
    files = sorted(file for file in download(spec).iterdir() if file.is_file())
    stamps = [(file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in files]
    kind = "tokenizers" if device == "cuda" else "converted"
    return cache.entry(kind, str(local_path(spec) or spec), FORMAT, largest_coarse_weight(), stamps)


def convert(spec: str, device: str = "cpu") -> Path:
    """The cache folder with the model's tokenizer and, if they passed the comparison, its fast graphs.

    For "cuda" there are no graphs, and the weights are not even read.
    """
    source = download(spec)
    if not model_type(source):
        raise ModelUnavailable(f"{spec} is not a model that this stage can use: see docs/models.md.")

    def run(folder: Path) -> None:
        log.info("Converting %s for this computer; this is done once", spec)
        # In a process of its own, so that torch and the full-size weights do not stay in the node.
        command = [
            sys.executable,
            "-m",
            "grandpal_dialog.models.conversion",
            str(source),
            str(folder),
            device,
        ]
        child = subprocess.run(
            command, stdout=subprocess.PIPE, text=True, start_new_session=True, preexec_fn=die_with_parent
        )
        if child.returncode:
            reason = child.stdout.strip().rpartition("\n")[2] or f"ended with status {child.returncode}"
            raise ModelUnavailable(
                f"Cannot convert the model {spec} ({reason}). Check its files, and the free memory and disk."
            )

    try:
        return cache.fill(conversion_entry(spec, device), run)
    except OSError as error:
        raise ModelUnavailable(
            f"Cannot convert the model {spec} ({error}). Make room in {cache.root()} and let it be written."
        ) from None


def load_network(spec: str, device: str = "cpu") -> tuple[Network, Path]:
    """The network, and the folder that holds its tokenizer."""
    device = choose_device(device)
    folder = convert(spec, device)
    if device == "cuda":
        from grandpal_dialog.runtime.cuda_network import CudaNetwork

        return CudaNetwork(download(spec), "cuda"), folder
    if any(folder.glob("*.onnx")):
        return OnnxNetwork(folder), folder
    from grandpal_dialog.runtime.torch_network import TorchNetwork

    log.warning("%s runs in plain transformers, which is slower: %s", spec, verdict(folder))
    return TorchNetwork(download(spec)), folder


def verdict(folder: Path) -> str:
    """How the conversion in `folder` compared with plain transformers, or why there was none."""
    return (folder / "verdict.txt").read_text("utf-8")
