"""Which of the things that a turn names is worth asking about."""

from functools import lru_cache
from math import log

import numpy as np

from grandpal_dialog.bank.exchanges import FOLDER
from grandpal_dialog.bank.noun_phrases import KINDS, NounPhrase, NounPhrases
from grandpal_dialog.bank.subjects import shipped_subjects
from grandpal_dialog.bank.turn_model import TurnModel
from grandpal_dialog.portuguese.sentences import without_tags
from grandpal_dialog.portuguese.text import plain
from grandpal_dialog.runtime.embedder import Embedder

SALIENCE_MODEL = FOLDER / "salience_model.npy"
_WEIGHED = 4
"""Of a turn's noun phrases, only so many of the last are weighed, since each must be embedded."""


class Mentions:
    """A turn's noun phrases, each with the evidence that the turn is about it."""

    def __init__(self, embed: Embedder, model: TurnModel) -> None:
        self._embed, self._model = embed, model
        self._phrases = NounPhrases()
        self._cues = {cue.lower() for subject in shipped_subjects().values() for cue in subject.cues}

    def of(self, text: str) -> dict[NounPhrase, np.ndarray]:
        phrases, guess, words = self._phrases.find(text), self._model.guess(text), plain(text).split()
        [turn], ending = self._embed([text]), self._embed.ending(text)
        of_the_turn = [
            log(1 + len(words)),
            log(1 + len(phrases)),
            without_tags(text).endswith("?"),
            guess.sad,
            guess.time == "past",
            guess.time == "none",
        ]
        mentions = {}
        for phrase in phrases[-_WEIGHED:]:
            [vector] = self._embed([phrase.text])
            evidence = [
                *(phrase.kind == kind for kind in KINDS),
                phrase.follows_a_preposition,
                phrase.last,
                phrase is phrases[0],
                phrase.noun.istitle(),
                phrase.text.endswith(phrase.noun),
                phrase.noun.lower() in self._cues,
                words.count(plain(phrase.noun)) > 1,
                self._model.rarity(plain(phrase.noun)) / 3,
                5 * vector @ turn,
                5 * vector @ ending,
            ]
            mentions[phrase] = np.array([*of_the_turn, *evidence, *vector], np.float32)
        return mentions


class Salience:
    """A logistic regression. `python -m grandpal_dialog.bank.fitting` makes its weights."""

    def __init__(self, embed: Embedder, model: TurnModel) -> None:
        self._mentions = Mentions(embed, model)
        self._weights = np.load(SALIENCE_MODEL)
        self.of = lru_cache(4)(self._of)

    def _of(self, text: str) -> dict[NounPhrase, float]:
        """For each noun phrase, the probability that it makes sense to ask for more about it."""
        return {
            phrase: float(1 / (1 + np.exp(-evidence @ self._weights)))
            for phrase, evidence in self._mentions.of(text).items()
        }
