"""Scores with bootstrap intervals, for any score that is a function of counts summed over items."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np

RESAMPLES = 1000


@dataclass
class Scores:
    """Named scores, each with its bootstrap interval."""

    values: dict[str, float | None] = field(default_factory=dict)
    intervals: dict[str, list[float]] = field(default_factory=dict)

    def add(
        self,
        names: Sequence[str],
        counts: Sequence[Sequence[float]],
        score: Callable[[np.ndarray], Sequence[float]],
    ) -> None:
        """`counts` has a row for each item; `score` turns the sum of some rows into a value for each name."""
        columns = np.array(counts, float).T.copy()
        # Not a matrix product: BLAS's threads make these small ones many times slower on a busy machine.
        resampled = [
            score(np.einsum("ci,i", columns, times.astype(float))) for times in _resamples(len(counts))
        ]
        self.values |= zip(names, map(float, score(columns.sum(1))), strict=True)
        self.intervals |= zip(names, np.percentile(resampled, [2.5, 97.5], axis=0).T.tolist(), strict=True)

    def as_dict(self) -> dict:
        return {**self.values, "intervals": self.intervals}


@lru_cache(1)
def _resamples(items: int) -> list[np.ndarray]:
    """How many times each resample draws each item."""
    generator = np.random.default_rng(0)
    draws = (generator.integers(items, size=items) for _ in range(RESAMPLES))
    return [np.bincount(draw, minlength=items).astype(np.uint8) for draw in draws]


def mean(sums: np.ndarray) -> list[float]:
    """For rows of (value, weight)."""
    return [sums[0] / max(sums[1], 1)]


def percent(outcomes: Sequence[bool], digits: int = 2) -> float | None:
    """None if there is nothing to count."""
    return round(100 * sum(outcomes) / len(outcomes), digits) if outcomes else None
