"""Gets the most from the hardware in training and evaluation: number formats, memory and a fair clock."""

import ctypes
import mmap
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path

import torch

from grandpal_dialog import UserError


def choose_precision(precision: str, device: str) -> str:
    """`auto` is the quickest format native to the hardware: emulated bf16 is slower than fp32."""
    if precision == "fp16" and device == "cpu":
        raise UserError("fp16 needs a GPU. Use --precision auto, bf16 or fp32.")
    if precision != "auto":
        return precision
    if device == "cuda":
        return "bf16" if torch.cuda.is_bf16_supported(including_emulation=False) else "fp16"
    cpu = Path("/proc/cpuinfo")
    return "bf16" if cpu.exists() and "avx512_bf16" in cpu.read_text() else "fp32"


def autocast(device: str, precision: str) -> torch.autocast:
    return torch.autocast(
        device, torch.float16 if precision == "fp16" else torch.bfloat16, enabled=precision != "fp32"
    )


def keep_freed_memory(model: Path) -> None:
    """By default glibc hands each large tensor back to the kernel, which must zero it again next step.

    Keeping it is quicker but fragments the heap, so it is done only where there is memory to spare.
    """
    size = sum(file.stat().st_size for pattern in ("*.safetensors", "*.bin") for file in model.glob(pattern))
    if sys.platform != "linux" or not 2**26 < size < os.sysconf("SC_PHYS_PAGES") * mmap.PAGESIZE / 32:
        return
    if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
        trim_threshold, mmap_max = -1, -4
        mallopt(trim_threshold, -1)
        mallopt(mmap_max, 0)


def clock(device: str) -> Callable[[], float]:
    """Processor time on a CPU, which other programs do not add to; elapsed time on a GPU."""
    return time.process_time if device == "cpu" else time.perf_counter
