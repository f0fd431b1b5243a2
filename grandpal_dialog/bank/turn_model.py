"""A linear model that guesses a turn's subject, tone and time, from its embedding and its words."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np

from grandpal_dialog.bank.exchanges import FOLDER
from grandpal_dialog.portuguese.sentences import without_tags
from grandpal_dialog.portuguese.text import plain
from grandpal_dialog.runtime.embedder import Embedder
from grandpal_dialog.runtime.network import log_softmax

TURN_MODEL = FOLDER / "turn_model.npz"
TONES, TIMES = ("plain", "sad", "glad"), ("none", "past", "now", "future")
NO_SUBJECT = "none"
_ENDING = 8  # words
_STEM = 5  # letters


@dataclass(frozen=True)
class Guess:
    """What the model makes of one turn."""

    subjects: np.ndarray
    """The log-probability of each of `TurnModel.subjects`."""
    familiarity: float
    """How like the nearest subject's examples the turn is. One that is like none still has a likeliest."""
    sad: float
    """The probability that a good listener would show sympathy."""
    glad: float
    time: str

    @property
    def is_sad(self) -> bool:
        return self.sad >= 0.5

    @property
    def may_be_sad(self) -> bool:
        return self.sad >= 0.25

    @property
    def is_glad(self) -> bool:
        return self.glad >= 0.5


class TurnModel:
    """`python -m grandpal_dialog.bank.fitting` makes its weights."""

    def __init__(self, embed: Embedder) -> None:
        self._embed = embed
        with np.load(TURN_MODEL) as weights:
            self.subjects: list[str] = weights["subjects"].tolist()
            self._dense = weights["dense"].astype(np.float32)
            # A sparse matrix, with a row for each feature of the wording.
            features = weights["features"].tobytes().decode().split("\n")
            self._rows = {feature: row for row, feature in enumerate(features)}
            self._rarities = weights["rarities"].astype(np.float32)
            self._starts, self._columns, self._values = (weights[k] for k in ("starts", "columns", "values"))
        self.guess = lru_cache(16)(self._guess)

    def rarity(self, word: str) -> float:
        """The inverse document frequency of a plain word, among the turns that the model was fitted on."""
        return float(self._rarities[self._rows[word]] if word in self._rows else self._rarities.max())

    def _guess(self, text: str) -> Guess:
        scores = np.einsum("ij,j->i", self._dense, meaning(text, self._embed))  # Not @, which wakes BLAS.
        rows = [self._rows[feature] for feature in wording(text) if feature in self._rows]
        for row, share in zip(rows, unit(self._rarities[rows]), strict=True):
            cells = slice(self._starts[row], self._starts[row + 1])
            scores[self._columns[cells]] += share * self._values[cells]
        subjects, tones, times = map(
            log_softmax, np.split(scores, np.cumsum([len(self.subjects), len(TONES)]))
        )
        _, sad, glad = np.exp(tones).tolist()
        return Guess(subjects, float(scores[: len(subjects)].max()), sad, glad, TIMES[times.argmax()])


def meaning(text: str, embed: Embedder) -> np.ndarray:
    """The vectors of the whole turn and of its ending, which a reply follows on from; and 1, for the bias."""
    return np.concatenate([embed([text])[0], embed.ending(text), np.ones(1, np.float32)])


def wording(text: str) -> list[str]:
    """Words, stems, endings and pairs of words; and some of these again for the end of the turn."""
    words = plain(text).split()
    stems = (f"{word[:_STEM]}-" for word in words if len(word) >= _STEM)
    endings = (f"-{word[-3:]}" for word in words if len(word) >= _STEM)
    ending = words[-_ENDING:]
    last = (f">{feature}" for feature in (*ending, *_pairs([*ending, "$"])))
    mark = "?" if without_tags(text).endswith("?") else "."
    return sorted({*words, *stems, *endings, *_pairs(words), *last, mark})


def unit(vector: np.ndarray) -> np.ndarray:
    return vector / np.linalg.norm(vector)


def _pairs(words: Sequence[str]) -> list[str]:
    return [f"{first} {second}" for first, second in pairwise(words)]
