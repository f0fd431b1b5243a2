"""llama.cpp's server, run inside this process for this process alone."""

import secrets
import tempfile
from pathlib import Path

import xllamacpp

from grandpal_dialog.runtime.onnx.session import THREADS
from grandpal_dialog.runtime.store import ModelUnavailable

VERSION = xllamacpp.__version__
CONTEXT_TOKENS = 3072
_BATCH = 32
"""Tokens read at a time. Abandoned work stops only between two batches."""


class LlamaServer:
    """It listens on the loopback address, and only answers requests that have its random `key`."""

    def __init__(self, gguf: Path, device: str, adapter: Path | None = None) -> None:
        gpus = [found for found in xllamacpp.get_device_info() if "CPU" not in found["type"].name]
        on_gpu = bool(gpus) and device != "cpu"
        self.runtime = f"llama.cpp on {'cuda' if on_gpu else 'cpu'}"
        self.key = secrets.token_urlsafe()
        self._slots = tempfile.TemporaryDirectory(prefix="grandpal-")
        self.slots_folder = Path(self._slots.name)
        """Where the server saves and finds what it has read of a prompt."""

        options = xllamacpp.CommonParams()
        options.model.path = str(gguf)
        if adapter:
            options.lora_adapters = [xllamacpp.CommonAdapterLoraInfo(str(adapter), 1.0)]
        options.api_keys, options.ui = [self.key], False
        options.slot_save_path = f"{self.slots_folder}/"
        options.verbosity = -1  # Its log would quote the conversation.
        options.n_ctx = CONTEXT_TOKENS
        options.cache_ram_mib = 0  # Or it would keep old conversations, up to 8 GB of them.
        options.enable_reasoning = 0
        options.cpuparams.n_threads = options.cpuparams_batch.n_threads = THREADS
        if not on_gpu:
            options.n_gpu_layers = 0
            options.n_batch = options.n_ubatch = _BATCH
            # The weights are rearranged for the processor, so a mapped file would be in memory twice.
            options.load_mode = xllamacpp.llama_load_mode.LLAMA_LOAD_MODE_NONE
        try:
            self._server = xllamacpp.Server(options)
        except RuntimeError as error:
            raise ModelUnavailable(f"llama.cpp cannot load {gguf} ({error}).") from None
        self.address: str = self._server.listening_address
