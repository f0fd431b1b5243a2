"""Chooses among a turn's candidate subjects, by how often a reply like theirs was labelled apt."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from grandpal_dialog.bank.candidates import Candidate, Candidates
from grandpal_dialog.bank.exchanges import FOLDER
from grandpal_dialog.bank.salience import Salience
from grandpal_dialog.bank.subjects import Subject, shipped_subjects
from grandpal_dialog.bank.turn_model import TurnModel
from grandpal_dialog.runtime.embedder import Embedder

CHOICE_MODEL = FOLDER / "choice_model.npz"


@dataclass(frozen=True)
class Choice:
    """A candidate, and the probability that a reply on it would be both sensible and specific."""

    subject: Subject
    aptness: float
    is_named: bool


class SubjectChooser:
    """A network with one small hidden layer. `python -m grandpal_dialog.bank.fitting` makes its weights."""

    def __init__(self, embed: Embedder) -> None:
        self._embed = embed
        self.subjects = shipped_subjects()
        self.model = TurnModel(embed)
        self.salience = Salience(embed, self.model)
        self.candidates = Candidates(self.subjects, self.model, self.salience)
        with np.load(CHOICE_MODEL) as weights:
            self._hidden, self._output = weights["hidden"], weights["output"]
            self._rows = {name: row for row, name in enumerate(weights["subjects"].tolist())}
            self._vectors, self._biases = weights["vectors"], weights["biases"]
        self.ranked = lru_cache(16)(self._ranked)

    def _ranked(self, text: str) -> list[Choice]:
        """The aptest first. A subject that was added after the last fitting is left out."""
        [vector] = self._embed([text])
        choices = []
        for candidate in self.candidates.of(text):
            if (row := self._rows.get(candidate.subject.name)) is not None:
                hidden = np.tanh(self._hidden @ inputs(candidate, vector, self._vectors[row]))
                aptness = 1 / (1 + np.exp(-self._output @ hidden - self._biases[row]))
                choices.append(Choice(candidate.subject, float(aptness), bool(candidate.cues)))
        return sorted(choices, key=lambda choice: -choice.aptness)


def inputs(candidate: Candidate, turn: np.ndarray, subject: np.ndarray) -> np.ndarray:
    """The evidence, the likeness between the turn's vector and the subject's, and 1 for the bias."""
    likeness = turn @ subject / np.linalg.norm(subject.astype(np.float32))
    return np.array([*candidate.evidence, 3 * likeness, 1], np.float32)
