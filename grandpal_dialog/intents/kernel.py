"""Scores labels by a request's likeness to labelled ones, in meaning and in subject matter."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import log, sqrt

import numpy as np

_SHARPNESS = 3.0
_RIDGE = 0.3


@dataclass(frozen=True)
class Gist:
    """What a request is about."""

    terms: Mapping[str, float]
    """Stems and the like, each with its weight."""
    vector: np.ndarray


class Kernel:
    """Kernel ridge regression, whose examples are fixed while their labels may change."""

    def __init__(self, examples: Sequence[Gist]) -> None:
        self.vectors = np.array([example.vector for example in examples])
        holders = defaultdict(list)
        for row, example in enumerate(examples):
            for term in example.terms:
                holders[term].append(row)
        self._holders = {term: np.array(rows) for term, rows in holders.items()}
        self._lengths = np.array([self._length(example) for example in examples], np.float32)
        self.matrix = np.array([self.likeness(example) for example in examples])

    def likeness(self, gist: Gist) -> np.ndarray:
        """To each example."""
        shared = np.zeros(len(self.vectors), np.float32)
        for term in gist.terms.keys() & self._holders.keys():
            shared[self._holders[term]] += gist.terms[term] * self._rarity(term)
        meaning = np.exp(_SHARPNESS * (self.vectors @ gist.vector - 1))
        return meaning + shared / self._lengths / self._length(gist)

    def fit(self, targets: np.ndarray, rows: np.ndarray) -> np.ndarray:
        """Coefficients that turn a `likeness` into a score for each label, learnt from the rows marked."""
        matrix = self.matrix[np.ix_(rows, rows)]
        matrix[np.diag_indices_from(matrix)] += _RIDGE
        coefficients = np.zeros_like(targets)
        coefficients[rows] = np.linalg.solve(matrix, targets[rows])
        return coefficients

    def _rarity(self, term: str) -> float:
        return log((len(self.vectors) + 1) / (len(self._holders.get(term, ())) + 1))

    def _length(self, gist: Gist) -> float:
        return sqrt(sum(weight * self._rarity(term) for term, weight in gist.terms.items())) or 1
