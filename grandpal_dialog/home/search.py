"""Finds the facts that may answer a question, with the evidence for each."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date

import numpy as np

from grandpal_dialog.home import evidence
from grandpal_dialog.home.evidence import Evidence
from grandpal_dialog.home.facts import Fact
from grandpal_dialog.home.guards import rules_out
from grandpal_dialog.home.question import Question
from grandpal_dialog.home.timetable import Timetable

_NEAREST = 40
_WEIGHED = 12
"""Of the nearest facts that the guards let through, this many are weighed."""


class Search:
    """An index of facts. `vectors` has the embedding of each one's text."""

    def __init__(
        self, facts: Sequence[Fact], vectors: Mapping[str, np.ndarray], timetable: Timetable
    ) -> None:
        self._facts, self._timetable = facts, timetable
        self._vectors = np.array([vectors[fact.text] for fact in facts])
        self._numbers = {fact: number for number, fact in enumerate(facts)}
        self._holding: dict[str, list[int]] = defaultdict(list)
        for number, fact in enumerate(facts):
            for term in fact.terms:
                self._holding[term].append(number)
        self._rarity = {
            term: 1 - math.log(len(holding)) / math.log(max(len(facts), 50) * 2)
            for term, holding in self._holding.items()
        }

    def find(self, question: Question, vector: np.ndarray, today: date) -> dict[Fact, Evidence]:
        if not self._facts:
            return {}
        likeness = np.einsum("ij,j->i", self._vectors, vector)
        shared = np.zeros(len(self._facts))
        for term in {term for word in (*question.words, *question.context_words) for term in word.terms}:
            shared[self._holding.get(term, [])] += self._rarity.get(term, 0)
        on_the_day = {item.fact for day in question.days for item in self._timetable.on(day)}
        shared[[self._numbers[fact] for fact in on_the_day]] += 0.5
        found: dict[Fact, Evidence] = {}
        for number in np.argsort(-(shared + likeness), kind="stable")[:_NEAREST]:
            fact = self._facts[number]
            if len(found) < _WEIGHED and not rules_out(question, fact, today):
                found[fact] = {
                    "any_fact": 1,
                    "likeness": 3 * float(likeness[number]),
                    "behind_the_likest": 3 * float(likeness.max() - likeness[number]),
                    **evidence.shared_words(question, fact, self._rarity),
                    **evidence.unexplained_words(question, fact),
                    **evidence.kind_of_answer(question, fact),
                    **evidence.source(question, fact, fact in on_the_day),
                }
        return found
