"""From a turn to what staff's files say about it."""

import threading
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

import numpy as np

from grandpal_dialog.bank.lookup import MAX_TURN, Embed, main_sentence, tidy_turn
from grandpal_dialog.bank.reading import Reader, is_question
from grandpal_dialog.home.answers import Answers
from grandpal_dialog.home.facts import Fact, is_title
from grandpal_dialog.home.files import Files
from grandpal_dialog.home.implied import completed
from grandpal_dialog.home.question import Question
from grandpal_dialog.home.reading import read_question
from grandpal_dialog.home.same_words import StaffAnswers
from grandpal_dialog.home.search import Search
from grandpal_dialog.home.timetable import Timetable
from grandpal_dialog.home.vectors import forget_other_vectors, vectors_of
from grandpal_dialog.home.words import settings
from grandpal_dialog.portuguese.names import proper_names
from grandpal_dialog.portuguese.sentences import punctuate, split_sentences

_SIMILAR = 0.75
"""The cosine from which staff's reply to a remark is an example for the generator."""


@dataclass(frozen=True)
class Answer:
    """Wordings of one answer, and what was understood, for the next question to go on from."""

    replies: tuple[str, ...]
    slots: dict[str, str] = field(default_factory=dict)
    known: bool = True
    """False if the replies only say that the robot does not know."""


@dataclass(frozen=True)
class _Index:
    """One reading of the files. It is replaced whole, so a turn never sees half of a change."""

    same_words: StaffAnswers
    answers: Answers
    remark_vectors: np.ndarray
    remark_replies: list[str]
    names: tuple[str, ...]


def understand(text: str, now: datetime, before: Mapping[str, str]) -> Question | None:
    """The question that a turn asks, with what it leaves unsaid."""
    # As it came, since a full stop that the person did not give must not make a statement of it.
    spaced = " ".join(unicodedata.normalize("NFC", text[-MAX_TURN:]).split())
    question = read_question(spaced, now.date(), before)
    return question and completed(question, now)


class Home:
    """Staff's files. Any number of conversations and threads may share it."""

    def __init__(self, embed: Embed, paths: Sequence[Path] = ()) -> None:
        self._embed, self._reader, self._files = embed, Reader(), Files(paths)
        self._reading = threading.Lock()
        self._vectors: dict[str, np.ndarray] = {}
        self._index: _Index | None = None
        self.problems: list[str] = []
        """A message for each file that cannot be read now."""
        self.refresh()
        if self._index is None:  # The files may have been emptied while the robot was off.
            forget_other_vectors([], embed, paths)

    @property
    def answers(self) -> Answers | None:
        """Those of the last reading, for fitting the weights."""
        return self._index.answers if self._index else None

    @property
    def names(self) -> tuple[str, ...]:
        """The people and places that the files mention."""
        return self._index.names if self._index else ()

    def refresh(self) -> None:
        """Read the files that have changed."""
        with self._reading:
            if self._files.read_changed():
                self._index = self._indexed()
            self.problems = list(self._files.problems.values())

    def answer(self, text: str, now: datetime, before: Mapping[str, str]) -> Answer | None:
        """None if the turn is not for the home. `before` has the slots of the last answer, if it was ours."""
        if (index := self._index) is None:
            return None
        turn = tidy_turn(text)
        question = understand(text, now, before)
        slots = question.as_slots() if question else {}
        if exchange := index.same_words.find(turn, turn) or index.same_words.find(self._sentence(turn), turn):
            return Answer(exchange.reply, slots)
        if question is None:
            return None
        if replies := index.answers.to(question, self._embed([turn])[0], now.date()):
            return Answer(replies, slots)
        if index.answers.is_about_the_home(question):
            return Answer((settings("replies")["unknown"],), slots, known=False)
        return None

    def example(self, text: str) -> str:
        """Staff's reply to a similar remark. Never for a question, where it would be a wrong fact."""
        index = self._index
        if (
            index is None
            or not index.remark_replies
            or is_question(sentence := self._sentence(tidy_turn(text)))
        ):
            return ""
        [vector] = self._embed([self._reader.generalise(sentence)])
        similarity = np.einsum("ij,j->i", index.remark_vectors, vector)
        return index.remark_replies[similarity.argmax()] if similarity.max() >= _SIMILAR else ""

    def _sentence(self, text: str) -> str:
        return main_sentence([self._reader.trim(s) for s in split_sentences(text)] or [text], self._reader)

    def _indexed(self) -> _Index:
        contents = self._files.contents.values()
        exchanges = [exchange for content in contents for exchange in content.exchanges]
        phrases = [(punctuate(exchange.say[0]), exchange.reply) for exchange in exchanges]
        timetable = Timetable(entry for content in contents for entry in content.entries)
        facts = [
            Fact(replies, phrase) for phrase, replies in phrases if is_question(phrase) or is_title(phrase)
        ]
        facts += [note for content in contents for note in content.notes] + timetable.facts
        remarks = {
            self._reader.generalise(say): replies[0] for say, replies in phrases if not is_question(say)
        }
        texts = [*(fact.text for fact in facts), *remarks]
        forget_other_vectors(texts, self._embed, self._files.contents)
        self._vectors = vectors_of(texts, self._embed, self._vectors)
        return _Index(
            StaffAnswers(exchanges),
            Answers(Search(facts, self._vectors, timetable), timetable),
            np.array([self._vectors[remark] for remark in remarks]),
            list(remarks.values()),
            proper_names(text for fact in facts for text in (fact.phrase, *fact.replies)),
        )
