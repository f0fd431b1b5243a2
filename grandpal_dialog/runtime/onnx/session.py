"""ONNX Runtime sessions that share the cores."""

import os
import platform
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime

from grandpal_dialog.runtime.job import cancellable

# Past four threads, one token's products are bound by memory and the robot has other uses for the cores.
THREADS = int(os.environ.get("GRANDPAL_THREADS") or min(4, len(os.sched_getaffinity(0))))


@cache
def largest_coarse_weight() -> int:
    """Without VNNI, an x86 processor adds int8 products in 16 bits, which 8-bit weights can overflow."""
    if platform.machine() != "x86_64" or "_vnni" in Path("/proc/cpuinfo").read_text():
        return 127
    return 63


class Session(onnxruntime.InferenceSession):
    """Stages take turns, so each may use every core, but its threads must not spin between runs."""

    def __init__(self, path: Path, threads: int = THREADS) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.log_severity_level = 3
        options.enable_mem_pattern = False  # Shapes never repeat.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        super().__init__(str(path), options, providers=["CPUExecutionProvider"])

    def run(self, outputs: list[str] | None, inputs: dict[str, Any]) -> list[np.ndarray]:
        with cancellable() as options:
            return super().run(outputs, inputs, options)
