"""A network in plain transformers: the reference on CPU, and the half-precision path on CUDA."""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from transformers import DynamicCache, EncoderDecoderCache

from grandpal_dialog.engines.checkpoint import load_checkpoint
from grandpal_dialog.engines.job import cancellable
from grandpal_dialog.engines.network import Network

MEL_FRAMES = 3000


class TorchNetwork(Network):
    def __init__(self, folder: Path, device: str = "cpu") -> None:
        super().__init__(folder)
        half = device == "cuda"
        self.model = load_checkpoint(folder, device, torch.float16 if half else torch.float32)
        self.runtime = f"torch {'fp16' if half else 'fp32'} on {device}"
        self._source: dict[str, Any] = {}
        self._cache = self._new_cache()

    def _new_cache(self) -> Any:
        paired = self.model.config.is_encoder_decoder
        return EncoderDecoderCache(DynamicCache(), DynamicCache()) if paired else DynamicCache()

    @torch.no_grad()
    def _encode(self, source: np.ndarray) -> np.ndarray:
        if source.ndim == 2:
            source = np.pad(source, ((0, 0), (0, MEL_FRAMES)), mode="edge")[:, :MEL_FRAMES]
        tensor = torch.from_numpy(source).to(
            self.model.device, self.model.dtype if source.ndim == 2 else None
        )
        paired = self.model.config.is_encoder_decoder
        with cancellable():
            hidden = (self.model.get_encoder() if paired else self.model)(tensor[None]).last_hidden_state
        self._remember(hidden)
        return hidden[0].float().cpu().numpy()

    def _remember(self, hidden: Any) -> None:
        self._source = {"encoder_outputs": (hidden,)}
        self._cache = self._new_cache()

    @torch.no_grad()
    def _decode(self, tokens: list[int], start: int, last: int) -> np.ndarray:
        self._rewind(start)
        with cancellable():
            logits = self._forward(torch.tensor([tokens], device=self.model.device), start)
        return logits[0, -last:].float().cpu().numpy()

    def _rewind(self, length: int) -> None:
        cache = getattr(self._cache, "self_attention_cache", self._cache)
        if stale := int(cache.get_seq_length()) - length:
            cache.crop(-stale)

    def _forward(self, tokens: Any, start: int) -> Any:
        name = "decoder_input_ids" if self._source else "input_ids"
        return self.model(**{name: tokens}, **self._source, cache=self._cache, use_cache=True).logits
