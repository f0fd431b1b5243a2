"""Labels a text by its likeness to labelled examples, in meaning and in wording."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np

from grandpal_dialog.care.rules import plain
from grandpal_dialog.care.spelling import Speller
from grandpal_dialog.care.word_classes import WordClasses

Embed = Callable[[Sequence[str]], np.ndarray]

NONE = "none"
_SHARPNESS = 3.0
_RIDGE = 0.3


def _features(text: str) -> set[str]:
    """Words, stems and pairs of words: they carry the tense, person and negation that embeddings blur."""
    words = plain(text).split()
    pairs = (f"{first} {second}" for first, second in pairwise(["^", *words, "$"]))
    return {*words, *(f"{word[:5]}-" for word in words if len(word) > 3), *pairs}


class Classifier:
    """Kernel ridge regression, fitted at start-up, so that editing the examples needs no training step."""

    def __init__(
        self, embed: Embed, examples: Sequence[tuple[str, str]], classes: WordClasses | None = None
    ) -> None:
        self._embed = embed
        self._classes = classes
        self.respell = Speller(text for _, text in examples)
        self.labels = sorted({label for label, _ in examples} - {NONE})
        texts = [self.respell(text) for _, text in examples]
        self._vectors = getattr(embed, "cached", embed)(texts)

        holders = defaultdict(list)
        for row, text in enumerate(texts):
            for feature in _features(text):
                holders[feature].append(row)
        self._holders = {feature: np.array(rows) for feature, rows in holders.items()}
        self._weights = {feature: float(np.log(len(texts) / len(rows))) for feature, rows in holders.items()}
        self._unseen_weight = float(np.log(len(texts)))
        self._lengths = self._length(texts)

        self._members = classes.vectors(texts) if classes else None

        kernel = self._likeness(texts, self._vectors)
        kernel[np.diag_indices_from(kernel)] += _RIDGE
        targets = np.array([[label == wanted for wanted in self.labels] for label, _ in examples], np.float32)
        self._coefficients = np.linalg.solve(kernel, targets)

    def scores(self, texts: Sequence[str]) -> np.ndarray:
        """A row for each respelt text and a column for each label: near 1 if it fits, near 0 if not."""
        return self._likeness(texts, self._embed(texts)) @ self._coefficients

    def _length(self, texts: Sequence[str]) -> np.ndarray:
        sums = [sum(self._weights.get(f, self._unseen_weight) for f in _features(text)) for text in texts]
        return np.sqrt(np.array(sums, np.float32))

    def _likeness(self, texts: Sequence[str], vectors: np.ndarray) -> np.ndarray:
        wording = np.zeros((len(texts), len(self._vectors)), np.float32)
        for row, text in zip(wording, texts, strict=True):
            for feature in _features(text) & self._holders.keys():
                row[self._holders[feature]] += self._weights[feature]
        wording /= self._lengths
        wording /= self._length(texts)[:, None]
        meaning = np.exp(_SHARPNESS * (vectors @ self._vectors.T - 1))
        if self._classes is None:
            return wording + meaning
        shared = self._classes.vectors(texts) @ self._members.T
        # The products reward what agrees twice over: two classes at once, or a class and the meaning.
        return wording + meaning + shared * ((1 + shared) / 2 + 2 * meaning)
