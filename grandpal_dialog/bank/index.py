"""How well each phrase of the bank fits a sentence, by meaning and by shared words."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from grandpal_dialog.bank.exchanges import Exchange
from grandpal_dialog.bank.reading import Reading, kind_of

UNASKED_PENALTY = 0.12
"""For answering as a question what has no question mark: recognisers often leave it out."""
TENSE_PENALTY = 0.06
VAGUE_BELOW = 8.2
"""In summed inverse document frequency: about two common words."""


@dataclass(frozen=True)
class Phrase:
    """One way of saying what an exchange answers."""

    text: str
    reading: Reading
    exchange: Exchange


@dataclass(frozen=True)
class Fit:
    """How near one phrase is to a sentence."""

    phrase: Phrase
    score: float
    similarity: float
    """The cosine of the two embeddings."""
    heard: float
    """The share of the phrase that the sentence contains, rare words counting most."""
    explained: float
    """The share of the sentence that the phrase contains."""
    vague: bool
    """Whether the phrase has only a few common words, as "tenho de ir" has."""


class Index:
    """The shipped phrases with their embeddings, and the rows in which each word stands."""

    def __init__(self, phrases: Sequence[Phrase], vectors: np.ndarray) -> None:
        self.phrases = phrases
        self._vectors = vectors
        rows = defaultdict(list)
        terms = [self._terms(phrase.reading) for phrase in phrases]
        for row, shares in enumerate(terms):
            for term in shares:
                rows[term].append(row)
        self._rows = {term: np.array(found) for term, found in rows.items()}
        self._sizes = np.array([sum(self._weights(shares).values()) or 1 for shares in terms])

    def nearest(self, reading: Reading, vector: np.ndarray, count: int = 40) -> list[Fit]:
        """The best phrases, best first, whether or not they contradict the sentence."""
        weights = self._weights(self._terms(reading))
        shared = np.zeros(len(self.phrases))
        for term in weights.keys() & self._rows.keys():
            shared[self._rows[term]] += weights[term]
        similarity = np.einsum("ij,j->i", self._vectors, vector)  # Not @, which wakes BLAS's threads.
        heard, explained = shared / self._sizes, shared / (sum(weights.values()) or 1)
        scores = (0.55 * similarity + 0.3 * heard + 0.15 * explained).round(5)
        fits = []
        for row in np.argsort(-scores, kind="stable")[:count]:
            phrase = self.phrases[row]
            vague = self._sizes[row] < VAGUE_BELOW
            score = scores[row] + _bias(reading, phrase)
            fits.append(Fit(phrase, score, similarity[row], heard[row], explained[row], vague))
        return sorted(fits, key=lambda fit: -fit.score)

    def _terms(self, reading: Reading) -> dict[str, float]:
        """Each word counts partly as itself, and partly as its kind or as any word that starts like it."""
        shares: dict[str, float] = {}
        for stem in reading.stems:
            if kind := kind_of(stem):
                shares |= {stem: 0.3, f"@{kind}": 1.0}
            else:
                shares |= {stem: 0.5, f"{stem[:4]}*": 0.5}
        return shares

    def _weights(self, shares: Mapping[str, float]) -> dict[str, float]:
        return {
            term: share * math.log(len(self.phrases) / (2 + len(self._rows.get(term, ()))))
            for term, share in shares.items()
        }


def _bias(reading: Reading, phrase: Phrase) -> float:
    bias = 0.0
    if phrase.reading.asks and not reading.asks:
        bias -= UNASKED_PENALTY
    if phrase.reading.tense != reading.tense:
        bias -= TENSE_PENALTY
    return bias
