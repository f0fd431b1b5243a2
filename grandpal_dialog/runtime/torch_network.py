"""A network in plain transformers: the reference on CPU, and the half-precision path on CUDA."""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from transformers import DynamicCache, EncoderDecoderCache
from transformers.cache_utils import DynamicLayer, DynamicSlidingWindowLayer

from grandpal_dialog.runtime.checkpoint import cache_keyword, load_checkpoint, precision
from grandpal_dialog.runtime.job import cancellable
from grandpal_dialog.runtime.network import Network

MEL_FRAMES = 3000
_PRECISIONS = {torch.float32: "fp32", torch.float16: "fp16", torch.bfloat16: "bf16"}


class TorchNetwork(Network):
    """Runs any family that transformers has.

    Attention keeps a record for each token, so going back is dropping the last records. The other layers of
    a hybrid model, such as LFM2's convolutions, keep one running state, and going back is starting again.
    """

    def __init__(self, folder: Path, device: str = "cpu") -> None:
        super().__init__(folder)
        dtype = precision(folder, device)
        self.model = load_checkpoint(folder, device, dtype)
        self.runtime = f"torch {_PRECISIONS[dtype]} on {device}"
        layers = {type(layer) for layer in DynamicCache(config=self.model.config).layers}
        self.full_attention = layers <= {DynamicLayer}
        self._hybrid = not layers <= {DynamicLayer, DynamicSlidingWindowLayer}
        self._cache_keyword = cache_keyword(self.model)
        self._source: dict[str, Any] = {}
        self._cache = self._new_cache()
        self._tokens_read = 0

    def _new_cache(self) -> Any:
        if self.model.config.is_encoder_decoder:
            return EncoderDecoderCache(DynamicCache(), DynamicCache())
        if self._hybrid:
            return DynamicCache(config=self.model.config)
        # Without the configuration it keeps what has left a sliding window. The mask still hides that.
        return DynamicCache()

    def _reusable(self, shared: int, total: int) -> int:
        # Some hybrids take several tokens at once for a new text, so they go on only by one.
        goes_on_by_one = shared == self._tokens_read and total == shared + 1
        if self._hybrid and not goes_on_by_one:
            return 0
        return shared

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
        self._tokens_read = 0  # Unknown, should the run be cancelled.
        with cancellable():
            logits = self._forward(torch.tensor([tokens], device=self.model.device), start)
        self._tokens_read = start + len(tokens)
        return logits[0, -last:].float().cpu().numpy()

    def _rewind(self, length: int) -> None:
        if length == 0:
            self._cache = self._new_cache()
        elif not self._hybrid and (stale := self._decoder_cache().get_seq_length() - length):
            self._decoder_cache().crop(-stale)

    def _decoder_cache(self) -> Any:
        return getattr(self._cache, "self_attention_cache", self._cache)

    def _forward(self, tokens: Any, start: int) -> Any:
        return self._run(input_ids=tokens)

    def _run(self, **inputs: Any) -> Any:
        """The logits for the decoder's `inputs`."""
        if self._source:
            inputs = {f"decoder_{name}": value for name, value in inputs.items()}
        inputs[self._cache_keyword] = self._cache
        return self.model(**inputs, **self._source, use_cache=True).logits
