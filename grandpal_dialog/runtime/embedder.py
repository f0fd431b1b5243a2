"""Multilingual sentence embeddings."""

from collections.abc import Sequence
from functools import cache as once
from functools import lru_cache
from pathlib import Path

import numpy as np
from sentencepiece import SentencePieceProcessor

from grandpal_dialog.runtime import cache
from grandpal_dialog.runtime.arrays import cached_array
from grandpal_dialog.runtime.networks import load_network

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
MAX_TOKENS = 126
_ENDING = 12  # tokens
_START, _END, _UNKNOWN = 0, 2, 3


class Embedder:
    """Turns sentences into vectors that lie close together when the meanings do."""

    def __init__(self) -> None:
        self._network, self._folder = load_network(MODEL)
        # The same pieces as the model's tokenizer.json, in a quarter of the memory.
        self._pieces = SentencePieceProcessor(model_file=str(self._folder / "sentencepiece.bpe.model"))
        # Alerts, commands and the bank each ask for the same turn.
        self._vectors = lru_cache(64)(self._embed)

    def __call__(self, texts: Sequence[str]) -> np.ndarray:
        """One unit-length row for each text."""
        return np.array([self._vectors(text)[0] for text in texts], np.float32)

    def ending(self, text: str) -> np.ndarray:
        """A unit vector for the end of the text, as it reads after the rest."""
        return self._vectors(text)[1]

    def cached(self, texts: Sequence[str]) -> np.ndarray:
        """The same, kept on disk. For fixed lists of examples, never for what people say."""
        return cached_array(self.cache_entry(texts), lambda: self(texts))

    def cache_entry(self, texts: Sequence[str]) -> Path:
        """Where `cached` keeps their vectors."""
        return cache.entry("embeddings", self._folder.name, list(texts))

    def tokens(self, text: str) -> list[int]:
        """XLM-RoBERTa's ids: SentencePiece's, moved up by one to make room for its control tokens."""
        pieces = self._pieces.encode(text)[:MAX_TOKENS]
        return [_START, *(piece + 1 if piece else _UNKNOWN for piece in pieces), _END]

    def _embed(self, text: str) -> list[np.ndarray]:
        states = self._network.encode(np.array(self.tokens(text)))
        means = states.mean(axis=0), states[-_ENDING:].mean(axis=0)
        return [mean / np.linalg.norm(mean) for mean in means]


@once
def load_embedder() -> Embedder:
    return Embedder()
