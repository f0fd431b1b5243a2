"""Labels a text by its likeness to labelled examples, in meaning and in wording."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import pairwise
from math import log, sqrt

import numpy as np

from grandpal_dialog.care.spelling import Speller
from grandpal_dialog.portuguese.text import plain
from grandpal_dialog.runtime import cache
from grandpal_dialog.runtime.arrays import cached_array

Embed = Callable[[Sequence[str]], np.ndarray]

NONE = "none"
_SHARPNESS = 3.0
_RIDGE = 0.3
_BLOCK = 256  # rows of the kernel worked out at a time, to bound memory


def _features(text: str) -> set[str]:
    """Words, stems and pairs of words: they carry the tense, person and negation that embeddings blur."""
    words = plain(text).split()
    pairs = (f"{first} {second}" for first, second in pairwise(["^", *words, "$"]))
    return {*words, *(f"{word[:5]}-" for word in words if len(word) > 3), *pairs}


def _letter_groups(text: str) -> set[str]:
    """Runs of letters, and endings: they carry over to a dialect's or a recogniser's form of a word."""
    words = [f"<{word}>" for word in plain(text).split()]
    runs = (word[at : at + size] for word in words for size in (3, 5) for at in range(len(word) - size + 1))
    return {*runs, *(word[-4:] for word in words)}


class _Wording:
    """The cosine between the features of a text and those of each example, rare ones counting for more."""

    def __init__(self, texts: Sequence[str], features_of: Callable[[str], set[str]]) -> None:
        self._features_of = features_of
        holders = defaultdict(list)
        for row, text in enumerate(texts):
            for feature in features_of(text):
                holders[feature].append(row)
        self._holders = {feature: np.array(rows) for feature, rows in holders.items()}
        self._weights = {feature: log(len(texts) / len(rows)) for feature, rows in self._holders.items()}
        self._unseen_weight = log(len(texts))
        squares = np.zeros(len(texts), np.float32)
        for feature, rows in self._holders.items():
            squares[rows] += self._weights[feature]
        self._lengths = np.sqrt(squares)

    def likeness(self, texts: Sequence[str]) -> np.ndarray:
        rows = np.zeros((len(texts), len(self._lengths)), np.float32)
        for row, features in zip(rows, map(self._features_of, texts), strict=True):
            for feature in filter(self._weights.__contains__, features):
                row[self._holders[feature]] += self._weights[feature]
            row /= self._length(features) or 1
        return rows / self._lengths

    def _length(self, features: set[str]) -> float:
        return sqrt(sum(self._weights.get(feature, self._unseen_weight) for feature in features))


class Classifier:
    """Kernel ridge regression. It fits itself when the examples change, so there is no training step.

    With `by_letters` it also compares the letters within words, which is slower.
    """

    def __init__(self, embed: Embed, examples: Sequence[tuple[str, str]], by_letters: bool = False) -> None:
        self.respell = Speller(text for _, text in examples)
        self.labels = sorted({label for label, _ in examples} - {NONE})
        texts = [self.respell(text) for _, text in examples]
        self._embed = embed
        self._vectors = getattr(embed, "cached", embed)(texts)
        self._wording = _Wording(texts, _features)
        self._letters = _Wording(texts, _letter_groups) if by_letters else None

        # A sample of the kernel stands for the embedder and the formula.
        sample = self._likeness(texts[:2], self._vectors[:2]).sum(axis=1).round(1).tolist()
        entry = cache.entry("care", self.labels[0], list(examples), sample, _RIDGE)
        self._coefficients = cached_array(entry, lambda: self._fit(texts, [label for label, _ in examples]))

    def scores(self, texts: Sequence[str]) -> np.ndarray:
        """A row for each respelt text and a column for each label: near 1 if it fits, near 0 if not."""
        return self._likeness(texts, self._embed(texts)) @ self._coefficients

    def _fit(self, texts: Sequence[str], labels: Sequence[str]) -> np.ndarray:
        from scipy.linalg import solve  # NumPy's would make two copies of the kernel, at twice the size.

        kernel = np.empty((len(texts), len(texts)), np.float32)
        for start in range(0, len(texts), _BLOCK):
            block = slice(start, start + _BLOCK)
            kernel[block] = self._likeness(texts[block], self._vectors[block])
        kernel[np.diag_indices_from(kernel)] += _RIDGE
        targets = (np.array(labels)[:, None] == self.labels).astype(np.float32)
        return solve(kernel.T, targets, assume_a="pos", overwrite_a=True)

    def _likeness(self, texts: Sequence[str], vectors: np.ndarray) -> np.ndarray:
        meaning = np.exp(_SHARPNESS * (vectors @ self._vectors.T - 1))
        likeness = meaning + self._wording.likeness(texts)
        if self._letters:  # The product rewards what agrees both in its letters and in its meaning.
            likeness += self._letters.likeness(texts) * (1 + 2 * meaning)
        return likeness
