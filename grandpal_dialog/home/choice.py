"""Chooses among facts by their weighed evidence, or chooses none."""

import math
from collections.abc import Mapping

from grandpal_dialog.home.evidence import Evidence
from grandpal_dialog.home.facts import Fact

LEAST_PROBABILITY = 0.65
_AS_GOOD = 1.5
"""A grid's lines that score within this of the best are told too, as two dishes of cod are."""


def choose(
    found: Mapping[Fact, Evidence], weights: Mapping[str, float], least: float = LEAST_PROBABILITY
) -> list[Fact]:
    """The facts of the likeliest answer, if it is likely enough.

    The probabilities are a softmax over the facts and "none of them", which scores 0. So a close rival
    counts against a fact as weak evidence does.
    """
    scores = {
        fact: sum(weights[name] * value for name, value in each.items()) for fact, each in found.items()
    }
    if not scores:
        return []
    best, *others = sorted(scores, key=lambda fact: -scores[fact])
    if best.source == "text":
        alike = [fact for fact in others if fact.replies == best.replies]
    else:
        alike = [f for f in others if f.source == best.source and scores[f] > max(0, scores[best] - _AS_GOOD)]
    chosen = sum(math.exp(scores[fact]) for fact in (best, *alike))
    # A grid and a note that both tell of mass are no rivals.
    total = 1 + sum(math.exp(score) for fact, score in scores.items() if fact.source == best.source)
    return [best, *alike] if chosen / total >= least else []
