"""The subjects that the robot can ask about, and which of them a turn is on."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from grandpal_dialog.bank.cues import Cues, Occurrence
from grandpal_dialog.bank.exchanges import FOLDER
from grandpal_dialog.bank.reading import Reader
from grandpal_dialog.care.classifier import Embed
from grandpal_dialog.portuguese.text import plain
from grandpal_dialog.portuguese.verbs import EU, conjugate, readings
from grandpal_dialog.tables import read_yaml

LEAST_SCORE = 0.45
"""Below it, a subject was only named in passing, or its cue meant something else."""
_EVENT_BONUS = 0.12
_LATENESS_BONUS = 0.1
"""How much more a cue at the end of a turn counts than one at its start, which the teller has left behind."""
_CUE_BONUS = 0.04
"""For each word of a cue after the first, up to three."""


@dataclass(frozen=True, eq=False)
class Subject:
    """An entry in config/bank/subjects. docs/phrase-bank.md explains the fields."""

    name: str
    words: str
    say: Sequence[str]
    unless: str = ""
    event: bool = False
    place: bool = False
    mood: str = "neutral"
    remarks: Sequence[str] = ()
    past: Sequence[str] = ()
    present: Sequence[str] = ()
    future: Sequence[str] = ()
    sad: Sequence[str] = ()

    @property
    def questions(self) -> tuple[str, ...]:
        return (*self.past, *self.present, *self.future, *self.sad)


@dataclass(frozen=True)
class Mention:
    """A subject that a turn names, and how surely the turn is about it."""

    subject: Subject
    score: float
    is_troubled: bool
    """Whether bad news stands right beside its name."""


class Subjects:
    """A cue proposes a subject, and the turn's likeness to that subject's examples confirms it."""

    def __init__(self, embed: Embed) -> None:
        self._embed, self.reader = embed, Reader()
        self.wording = read_yaml(FOLDER / "listening.yaml")
        self.by_name: dict[str, Subject] = {}
        self._vectors: dict[str, np.ndarray] = {}
        for subjects in shipped_subjects():
            # One group a file, so that an edit leaves the cached vectors of the other files good.
            vectors = getattr(embed, "cached", embed)([text for subject in subjects for text in subject.say])
            ends = np.cumsum([len(subject.say) for subject in subjects])
            for subject, rows in zip(subjects, np.split(vectors, ends[:-1]), strict=True):
                self.by_name[subject.name], self._vectors[subject.name] = subject, rows
        everything = self.by_name.values()
        self._cues = Cues((subject.name, cue) for subject in everything for cue in _cues_of(subject))
        self._false_cues = Cues(
            (subject.name, cue) for subject in everything for cue in _listed(subject.unless)
        )
        self._by_question = {question: subject for subject in everything for question in subject.questions}
        self._by_question |= {
            question: self.by_name[name] for question, name in self.wording["openers"].items()
        }

    def mentioned(self, text: str) -> list[Mention]:
        """The likeliest first."""
        mentions = []
        for name, cues in self.cued(text).items():
            subject, words = self.by_name[name], frozenset().union(*(cue.words for cue in cues))
            score = self.likeness(text, subject) + _CUE_BONUS * min(len(words) - 1, 3)
            score += _LATENESS_BONUS * min(1, max(words) / len(text.split())) - _LATENESS_BONUS / 2
            is_troubled = any(self.is_bad_news(cue.surroundings) for cue in cues)
            mentions.append(Mention(subject, score + (_EVENT_BONUS if subject.event else 0), is_troubled))
        return sorted(mentions, key=lambda mention: -mention.score)

    def likeness(self, text: str, subject: Subject) -> float:
        """The cosine between the text and the nearest of the subject's examples."""
        [vector] = self._embed([text])
        return float(np.einsum("ij,j->i", self._vectors[subject.name], vector).max())

    def asked_by(self, question: str) -> Subject | None:
        return self._by_question.get(question)

    def tense(self, text: str) -> str:
        """past for the old days, present for these days, future, or empty if no verb tells."""
        if any(f" {plain(time)} " in f" {plain(text)} " for time in self.wording["lately"]):
            return "present"
        verbs = [forms for word in re.findall(r"\w+", text.lower()) if (forms := readings(word))]
        tenses = [{form.tense for form in forms} for forms in verbs]
        if any(tense <= {"preterite", "imperfect"} for tense in tenses):
            return "past"
        return self.reader.read(text).tense or ("present" if {"present"} in tenses else "")

    def cued(self, text: str) -> dict[str, list[Occurrence]]:
        """For each subject, the cues that bring it up."""
        false_cues = self._false_cues.find(text)
        found = [
            cue
            for cue in self._cues.find(text)
            if not any(other.subject == cue.subject and other.words & cue.words for other in false_cues)
        ]
        cued = defaultdict(list)
        for cue in found:
            if not (cue.denied or _is_part_of_another(cue, found)):
                cued[cue.subject].append(cue)
        return cued

    def is_bad_news(self, text: str) -> bool:
        reading = self.reader.read(text)
        return reading.mourns or reading.mood == "bad"


@cache
def shipped_subjects() -> list[list[Subject]]:
    """Those of each file."""
    files = map(read_yaml, sorted((FOLDER / "subjects").glob("*.yaml")))
    return [[Subject(name, **fields) for name, fields in file.items()] for file in files]


def _cues_of(subject: Subject) -> set[str]:
    """With the forms that stories use of each verb. An event's cues say who did it, so it gets none."""
    cues = set(_listed(subject.words))
    for verb in [cue for cue in cues if re.fullmatch(r"[a-zà-ú]{4,}[aei]r", cue) and not subject.event]:
        forms = conjugate(verb)
        cues |= {forms["present"][EU], *forms["preterite"], *forms["imperfect"], *forms["gerund"]}
    return cues


def _listed(cues: str) -> list[str]:
    return [cue.strip() for cue in cues.split(",") if cue.strip()]


def _is_part_of_another(cue: Occurrence, found: list[Occurrence]) -> bool:
    """As "escola" is of "saí da escola"."""
    return any(cue.words < other.words and not other.denied for other in found)
