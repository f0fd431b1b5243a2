"""Words that play the same part in an emergency."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from grandpal_dialog.care.rules import Rules
from grandpal_dialog.portuguese.text import plain

_DANGER_WEIGHT = 1.3
_SHRINKAGE = 3


class WordClasses:
    """The classes of config/care/word_classes.yaml, numbered with the dangers first."""

    def __init__(self) -> None:
        rules = Rules("word_classes.yaml")
        dangers = rules.patterns("dangers")
        self._weak = rules.pattern("weak")
        self._dangers = set(range(len(dangers)))
        self._patterns = [*dangers.values(), *rules.patterns("others").values()]
        self._of_word = lru_cache(maxsize=8192)(self._look_up)

    def has_danger(self, text: str) -> bool:
        words = [word for word in plain(text).split() if self._dangers.intersection(self._of_word(word))]
        return len(words) > 1 or any(not self._weak.fullmatch(word) for word in words)

    def vectors(self, texts: Sequence[str]) -> np.ndarray:
        """A row for each text that marks its words' classes: shorter when they are few, and say little."""
        rows = np.zeros((len(texts), len(self._patterns)), np.float32)
        for row, text in zip(rows, texts, strict=True):
            row[self._columns(text)] = 1
        rows[:, : len(self._dangers)] *= _DANGER_WEIGHT
        return rows / np.sqrt((rows**2).sum(axis=1, keepdims=True) + _SHRINKAGE)

    def _columns(self, text: str) -> list[int]:
        return [column for word in plain(text).split() for column in self._of_word(word)]

    def _look_up(self, word: str) -> list[int]:
        return [column for column, pattern in enumerate(self._patterns) if pattern.fullmatch(word)]
