"""Decoding without Python's overhead on each token: a static cache, and one CUDA graph for the step."""

import logging
from pathlib import Path
from typing import Any

import torch
from transformers import EncoderDecoderCache, StaticCache

from grandpal_dialog.runtime.checkpoint import takes
from grandpal_dialog.runtime.torch_network import MEL_FRAMES, TorchNetwork

log = logging.getLogger(__name__)


class CudaNetwork(TorchNetwork):
    """A graph replays fixed kernels on fixed addresses, so every tensor that a step reads is filled in place.

    On a CPU it does the same without the graph, which is how it is tested where there is no GPU.
    A model with a sliding window, a running state or no argument for positions runs as in `TorchNetwork`.
    """

    def __init__(self, folder: Path, device: str = "cuda") -> None:
        super().__init__(folder, device)
        model = self.model
        self.static = self.full_attention and (
            model.config.is_encoder_decoder or takes(model, "position_ids")
        )
        if not self.static:
            return
        self._token = torch.zeros((1, 1), dtype=torch.long, device=device)
        self._start = torch.zeros((), dtype=torch.long, device=device)
        self._slots = torch.arange(self.positions, device=device)
        self._graph: Any = None
        self._capture = device == "cuda"
        self._cache = StaticCache(model.config, self.positions)
        if model.config.is_encoder_decoder:
            frames = MEL_FRAMES // 2 if model.config.model_type == "whisper" else self.positions
            self._memory = torch.zeros((1, frames, model.config.d_model), dtype=model.dtype, device=device)
            self._padding = torch.zeros((1, 1, 1, frames), dtype=model.dtype, device=device)
            self._cache = EncoderDecoderCache(self._cache, StaticCache(model.config, frames))
            self._source = {"encoder_outputs": (self._memory,)}
            if model.config.model_type != "whisper":
                self._source["attention_mask"] = self._padding

    def _remember(self, hidden: Any) -> None:
        if not self.static:
            super()._remember(hidden)
        elif self._source:
            length = hidden.shape[1]
            self._memory[:, :length] = hidden
            self._padding[..., :length], self._padding[..., length:] = 0, torch.finfo(hidden.dtype).min
            self._cache.reset()

    def _rewind(self, length: int) -> None:
        if not self.static:
            super()._rewind(length)
            return
        for layer in self._decoder_cache().layers:
            layer.cumulative_length.fill_(length)

    def _forward(self, tokens: Any, start: int) -> Any:
        if not self.static:
            return super()._forward(tokens, start)
        self._start.fill_(start)
        # The first pass over a source also fills the cross-attention cache, which the graph only reads.
        if tokens.shape[1] > 1 or start == 0:
            return self._step(tokens)
        self._token.copy_(tokens)
        if self._capture:
            self._capture = False
            self._record()
        if self._graph is None:
            return self._step(self._token)
        self._graph.replay()
        return self._replayed

    def _step(self, tokens: Any) -> Any:
        positions = self._start + self._slots[: tokens.shape[1]]
        mask = torch.zeros(
            (1, 1, len(positions), self.positions), dtype=self.model.dtype, device=tokens.device
        )
        mask.masked_fill_(self._slots > positions[:, None], torch.finfo(mask.dtype).min)
        return self._run(input_ids=tokens, attention_mask=mask, position_ids=positions[None])

    def _record(self) -> None:
        """Keep the graph only if replaying it gives what the plain step gives."""
        expected = self._step(self._token)
        self._rewind(int(self._start))
        try:
            graph = torch.cuda.CUDAGraph()
            with torch.cuda.graph(graph, capture_error_mode="thread_local"):
                self._replayed = self._step(self._token)
            graph.replay()
            if torch.allclose(self._replayed, expected, rtol=0.01, atol=0.1):
                self._graph = graph
        except RuntimeError:
            torch.cuda.synchronize()
        if self._graph is None:
            log.warning("CUDA graphs do not work with this model; decoding without them")
        self._rewind(int(self._start))
