"""One face for a transformer, whichever runtime holds it, so that each decoding loop is written once."""

import json
from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

MAX_POSITIONS = 1024


class Network(ABC):
    """A transformer that remembers the tokens it last read."""

    runtime: str

    def __init__(self, folder: Path) -> None:
        self.config: dict[str, Any] = json.loads((folder / "config.json").read_bytes())
        keys = ("n_positions", "max_target_positions", "max_position_embeddings")
        self.positions: int = min([MAX_POSITIONS, *(self.config[key] for key in keys if key in self.config)])
        self._cached: list[int] = []

    def encode(self, source: np.ndarray) -> np.ndarray:
        """Run the encoder on token ids, or on a log-mel spectrogram that ends in silence.

        An encoder-only model returns its hidden states; otherwise `logits` now reads this source.
        """
        self._cached = []
        return self._encode(source)

    def logits(self, tokens: Sequence[int], last: int = 1) -> np.ndarray:
        """Next-token scores after each of the `last` tokens.

        Whatever `tokens` shares with the previous call is not computed again. That one rule serves
        generation, checking a guessed continuation, beam search and carrying a history across turns.
        """
        tokens = list(tokens)
        start = self._reusable(shared_prefix(self._cached, tokens[: len(tokens) - last]), len(tokens))
        self._cached = tokens[:start]  # All that is still valid should the run be cancelled.
        scores = self._decode(tokens[start:], start, last)
        self._cached = tokens
        return scores

    def _reusable(self, shared: int, total: int) -> int:
        """How many of `total` tokens need not be read, if the first `shared` of them have been."""
        return shared

    @abstractmethod
    def _encode(self, source: np.ndarray) -> np.ndarray: ...

    @abstractmethod
    def _decode(self, tokens: list[int], start: int, last: int) -> np.ndarray: ...


def shared_prefix(first: Sequence[int], second: Sequence[int]) -> int:
    for index, (one, other) in enumerate(zip(first, second, strict=False)):
        if one != other:
            return index
    return min(len(first), len(second))


def log_softmax(logits: np.ndarray) -> np.ndarray:
    shifted = logits - logits.max(axis=-1, keepdims=True)
    return shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True))
