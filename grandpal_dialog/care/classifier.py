"""Labels a text by its likeness to labelled examples, in meaning and in wording."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import pairwise
from math import log, sqrt

import numpy as np

from grandpal_dialog.care.spelling import Speller
from grandpal_dialog.care.word_classes import WordClasses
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


class _Wording:
    """The cosine between the features of a text and those of each example, rare ones counting for more."""

    def __init__(self, texts: Sequence[str]) -> None:
        features = [_features(text) for text in texts]
        self._holders: dict[str, list[int]] = defaultdict(list)
        for row, held in enumerate(features):
            for feature in held:
                self._holders[feature].append(row)
        self._weights = {feature: log(len(texts) / len(rows)) for feature, rows in self._holders.items()}
        self._unseen_weight = log(len(texts))
        self._lengths = np.array([self._length(held) for held in features], np.float32)

    def likeness(self, texts: Sequence[str]) -> np.ndarray:
        rows = np.zeros((len(texts), len(self._lengths)), np.float32)
        for row, features in zip(rows, map(_features, texts), strict=True):
            for feature in features & self._weights.keys():
                row[self._holders[feature]] += self._weights[feature]
            row /= self._length(features)
        return rows / self._lengths

    def _length(self, features: set[str]) -> float:
        return sqrt(sum(self._weights.get(feature, self._unseen_weight) for feature in features))


class Classifier:
    """Kernel ridge regression. It fits itself when the examples change, so there is no training step."""

    def __init__(
        self, embed: Embed, examples: Sequence[tuple[str, str]], classes: WordClasses | None = None
    ) -> None:
        self.respell = Speller(text for _, text in examples)
        self.labels = sorted({label for label, _ in examples} - {NONE})
        texts = [self.respell(text) for _, text in examples]
        self._embed = embed
        self._vectors = getattr(embed, "cached", embed)(texts)
        self._wording = _Wording(texts)
        self._classes = classes
        self._members = classes.vectors(texts) if classes else np.empty(0)

        # A sample of the kernel stands for the embedder, the word classes and the formula.
        sample = self._likeness(texts[:2], self._vectors[:2]).sum(axis=1).round(1).tolist()
        entry = cache.entry(
            "care", self.labels[0], list(examples), sample, round(float(self._members.sum()), 1), _RIDGE
        )
        self._coefficients = cached_array(entry, lambda: self._fit(texts, [label for label, _ in examples]))

    def scores(self, texts: Sequence[str]) -> np.ndarray:
        """A row for each respelt text and a column for each label: near 1 if it fits, near 0 if not."""
        return self._likeness(texts, self._embed(texts)) @ self._coefficients

    def _fit(self, texts: Sequence[str], labels: Sequence[str]) -> np.ndarray:
        blocks = (slice(start, start + _BLOCK) for start in range(0, len(texts), _BLOCK))
        kernel = np.vstack([self._likeness(texts[block], self._vectors[block]) for block in blocks])
        kernel[np.diag_indices_from(kernel)] += _RIDGE
        return np.linalg.solve(kernel, (np.array(labels)[:, None] == self.labels).astype(np.float32))

    def _likeness(self, texts: Sequence[str], vectors: np.ndarray) -> np.ndarray:
        meaning = np.exp(_SHARPNESS * (vectors @ self._vectors.T - 1))
        likeness = meaning + self._wording.likeness(texts)
        if self._classes:
            shared = self._classes.vectors(texts) @ self._members.T
            # The products reward what agrees twice over: two classes at once, or a class and the meaning.
            likeness += shared * ((1 + shared) / 2 + 2 * meaning)
        return likeness
