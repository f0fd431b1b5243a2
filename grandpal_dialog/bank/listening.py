"""All that the robot knows for taking up what is said. Any number of conversations may share it."""

from collections.abc import Sequence
from functools import lru_cache

from grandpal_dialog.bank.chooser import Choice, SubjectChooser
from grandpal_dialog.bank.exchanges import FOLDER
from grandpal_dialog.bank.lookup import tidy_turn
from grandpal_dialog.bank.noun_phrases import NounPhrase
from grandpal_dialog.bank.reading import Reader
from grandpal_dialog.bank.subjects import Subject
from grandpal_dialog.bank.turn_model import Guess
from grandpal_dialog.runtime.embedder import Embedder
from grandpal_dialog.tables import read_yaml

_REMEMBERED = 64
"""Turns whose reading is kept, since a conversation's history is looked through again at each turn."""


class Listening:
    """The subjects, the models that choose among them, and the words that go around a question."""

    def __init__(self, embed: Embedder, reader: Reader) -> None:
        self.reader = reader
        self.wording = read_yaml(FOLDER / "listening.yaml")
        self._chooser = chooser = SubjectChooser(embed)
        subjects = chooser.subjects
        self._by_sentence = {text: s for s in subjects.values() for text in (*s.remarks, *s.questions)}
        self._by_sentence |= {question: subjects[name] for question, name in self.wording["openers"].items()}
        self.mourned = lru_cache(_REMEMBERED)(self._mourned)

    def guess(self, turn: str) -> Guess:
        return self._chooser.model.guess(tidy_turn(turn))

    def is_bad_news(self, turn: str) -> bool:
        return self.guess(turn).is_sad or self.reader.read(turn).mourns

    def ranked(self, turn: str) -> list[Choice]:
        """The subjects that the turn may be on, the aptest first."""
        return self._chooser.ranked(tidy_turn(turn))

    def named(self, text: str) -> set[str]:
        """The subjects whose cues it holds."""
        return set(self._chooser.candidates.cued(text))

    def salient(self, turn: str) -> list[tuple[NounPhrase, float]]:
        """The turn's noun phrases, each with its salience, the best first."""
        return sorted(self._chooser.salience.of(tidy_turn(turn)).items(), key=lambda pair: -pair[1])

    def subject_of(self, speech: Sequence[str]) -> Subject | None:
        """The subject whose question or remark ends what the robot said."""
        return self._by_sentence.get(speech[-1]) if speech else None

    def _mourned(self, turn: str) -> set[str]:
        """The subjects that a turn names, if it tells of a death."""
        return self.named(turn) if self.reader.read(turn).mourns else set()
