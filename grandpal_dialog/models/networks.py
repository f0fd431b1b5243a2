"""Opens a transformers checkpoint in the best runtime for the device, converting it on first use."""

import ctypes
import json
import logging
import subprocess
import sys
from functools import cache as once
from pathlib import Path

from grandpal_dialog import UserError
from grandpal_dialog.engines.network import Network
from grandpal_dialog.engines.onnx.runtime import OnnxNetwork
from grandpal_dialog.models import cache
from grandpal_dialog.models.store import ModelUnavailable, download, local_path

FORMAT = 1  # Raise it when the graphs change, and cached conversions are made again.
log = logging.getLogger(__name__)


def model_type(source: Path) -> str:
    """The checkpoint's family, or "" if `source` is not a transformers checkpoint."""
    config = source / "config.json"
    return json.loads(config.read_bytes()).get("model_type", "") if config.is_file() else ""


@once
def choose_device(device: str) -> str:
    if device != "cpu" and _has_cuda():
        return "cuda"
    if device == "cuda":
        raise UserError("device is cuda, but torch finds no GPU. Install a CUDA build of torch, or use auto.")
    return "cpu"


def _has_cuda() -> bool:
    try:
        ctypes.CDLL("libcuda.so.1")  # Without a driver, save the seconds and memory of importing torch.
    except OSError:
        return False
    import torch

    return torch.cuda.is_available()


def convert(spec: str) -> Path:
    """The cache folder with the model's tokenizer and, if it passed the comparison, its fast graphs."""
    source = download(spec)
    if not model_type(source):
        raise ModelUnavailable(f"{spec} is not a model that this stage can use: see docs/models.md.")
    files = sorted(file for file in source.iterdir() if file.is_file())
    stamps = [(file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in files]

    def run(folder: Path) -> None:
        log.info("Converting %s for this computer; this is done once", spec)
        # In a process of its own, so that torch and the full-size weights do not stay in the node.
        command = [sys.executable, "-m", "grandpal_dialog.models.conversion", str(source), str(folder)]
        if subprocess.run(
            command, check=False, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL
        ).returncode:
            raise ModelUnavailable(f"Cannot load the model {spec}: see the error above, and check its files.")

    return cache.fill(cache.entry("converted", str(local_path(spec) or spec), FORMAT, stamps), run)


def load_network(spec: str, device: str = "cpu") -> tuple[Network, Path]:
    """The network, and the folder that holds its tokenizer."""
    folder = convert(spec)
    if choose_device(device) == "cuda":
        from grandpal_dialog.engines.cuda_network import CudaNetwork

        return CudaNetwork(download(spec), "cuda"), folder
    if any(folder.glob("*.onnx")):
        return OnnxNetwork(folder), folder
    from grandpal_dialog.engines.torch_network import TorchNetwork

    log.warning("%s runs in plain transformers, which is slower: %s", spec, verdict(folder))
    return TorchNetwork(download(spec)), folder


def verdict(folder: Path) -> str:
    """How the conversion in `folder` compared with plain transformers."""
    return (folder / "verdict.txt").read_text("utf-8")
