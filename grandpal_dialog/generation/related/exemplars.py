"""Finds the training exchange whose turn is most like a given one, by the cosine of their TF-IDF vectors."""

from collections.abc import Collection, Sequence
from itertools import pairwise

import torch
from torch import Tensor
from torch.nn.functional import embedding_bag

QUERIES_AT_ONCE = 256


class Exemplars:
    """Every turn of some dialogues with the reply that it got, in their order, as tokens."""

    def __init__(self, dialogues: list[list[list[int]]], vocabulary: int, device: str = "cpu") -> None:
        self.dialogues = dialogues
        self.pairs = [pair for turns in dialogues for pair in pairwise(turns)]
        self._vocabulary = vocabulary
        self._device = device
        rows, self._tokens, counts = self._counts([turn for turn, _ in self.pairs])
        turns_with_token = self._tokens.bincount(minlength=vocabulary)
        self._idf = ((len(self.pairs) + 2) / (turns_with_token + 1)).log()
        weights = counts * self._idf[self._tokens]
        norms = weights.new_zeros(len(self.pairs)).index_add(0, rows, weights**2).sqrt()
        self._weights = weights / norms[rows]
        self._starts = torch.searchsorted(rows, torch.arange(len(self.pairs), device=device))

    def find(self, turns: Sequence[list[int]], barred: Sequence[Collection[int]] = ()) -> list[list[int]]:
        """A reply for each turn, never from the pairs that are `barred` to it. Empty if all of them are."""
        replies: list[list[int]] = []
        for start in range(0, len(turns), QUERIES_AT_ONCE):
            part = slice(start, start + QUERIES_AT_ONCE)
            similarities = self._similarities(turns[part])
            pairs = [pair for pairs in barred[part] for pair in pairs]
            queries = [query for query, pairs in enumerate(barred[part]) for _ in pairs]
            similarities[pairs, queries] = -1
            best, places = (values.tolist() for values in similarities.max(0))
            replies += [
                self.pairs[at][1] if value >= 0 else [] for value, at in zip(best, places, strict=True)
            ]
        return replies

    def _similarities(self, turns: Sequence[list[int]]) -> Tensor:
        """A row for each pair and a column for each of `turns`, whose own length changes no order."""
        rows, tokens, counts = self._counts(turns)
        queries = torch.zeros(self._vocabulary, len(turns), device=self._device)
        queries[tokens, rows] = counts * self._idf[tokens]
        return embedding_bag(
            self._tokens, queries, self._starts, mode="sum", per_sample_weights=self._weights
        )

    def _counts(self, turns: Sequence[list[int]]) -> tuple[Tensor, Tensor, Tensor]:
        """The turn, the token and the count, for each different token of each turn."""
        cells = [row * self._vocabulary + token for row, turn in enumerate(turns) for token in turn]
        found, counts = torch.tensor(cells, device=self._device).unique(return_counts=True)
        return found // self._vocabulary, found % self._vocabulary, counts
