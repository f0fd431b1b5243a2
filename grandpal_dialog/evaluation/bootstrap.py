"""Scores with bootstrap intervals, for any score that is a function of counts summed over items."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np

RESAMPLES = 1000


@dataclass
class Scores:
    values: dict[str, float | None] = field(default_factory=dict)
    intervals: dict[str, list[float]] = field(default_factory=dict)

    def add(
        self,
        names: Sequence[str],
        counts: Sequence[Sequence[float]],
        score: Callable[[np.ndarray], Sequence[float]],
    ) -> None:
        """`counts` has a row for each item; `score` turns the sum of some rows into a value for each name."""
        rows, generator = np.array(counts, float), np.random.default_rng(0)
        draws = (generator.integers(len(rows), size=len(rows)) for _ in range(RESAMPLES))
        resampled = [score(np.bincount(draw, minlength=len(rows)) @ rows) for draw in draws]
        self.values |= zip(names, map(float, score(rows.sum(0))), strict=True)
        self.intervals |= zip(names, np.percentile(resampled, [2.5, 97.5], axis=0).T.tolist(), strict=True)

    def as_dict(self) -> dict:
        return {**self.values, "intervals": self.intervals}


def mean(sums: np.ndarray) -> list[float]:
    """For rows of (value, weight)."""
    return [sums[0] / max(sums[1], 1)]
