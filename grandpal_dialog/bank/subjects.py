"""What the robot has prepared for ordinary talk: subjects, things and situations."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from grandpal_dialog.bank.exchanges import FOLDER
from grandpal_dialog.portuguese.verbs import EU, conjugate
from grandpal_dialog.tables import read_yaml


@dataclass(frozen=True, eq=False)
class Subject:
    """docs/phrase-bank.md explains the fields."""

    name: str
    words: str = ""
    unless: str = ""
    say: Sequence[str] = ()
    about: str = ""
    event: bool = False
    place: bool = False
    thing: bool = False
    farewell: bool = False
    mood: str = "neutral"
    remarks: Sequence[str] = ()
    past: Sequence[str] = ()
    present: Sequence[str] = ()
    future: Sequence[str] = ()
    sad: Sequence[str] = ()
    replies: Sequence[str] = ()
    """A situation has these whole replies, and no remarks or questions."""

    @property
    def questions(self) -> tuple[str, ...]:
        return (*self.past, *self.present, *self.future, *self.sad)

    @cached_property
    def cues(self) -> set[str]:
        """With the forms that stories use of each verb. An event's cues say who did it, so it gets none."""
        cues = set(_listed(self.words))
        if self.event or self.thing:
            return cues
        for verb in [cue for cue in cues if re.fullmatch(r"[a-zà-ú]{4,}[aei]r", cue)]:
            forms = conjugate(verb)
            cues |= {forms["present"][EU], *forms["preterite"], *forms["imperfect"], *forms["gerund"]}
        return cues

    @property
    def false_cues(self) -> list[str]:
        return _listed(self.unless)


@cache
def shipped_subjects() -> dict[str, Subject]:
    """By name. A thing is named after its first word."""
    entries = _entries("subjects") + _entries("situations")
    subjects = [Subject(name, **fields) for name, fields in entries]
    for words, (remark, *questions) in _entries("things"):
        name = f"the {_listed(words)[0]}"
        subjects.append(Subject(name, words, thing=True, remarks=[remark], past=questions, present=questions))
    return {subject.name: subject for subject in subjects}


def _entries(folder: str) -> list[tuple[str, Any]]:
    return [entry for file in sorted((FOLDER / folder).glob("*.yaml")) for entry in read_yaml(file).items()]


def _listed(cues: str) -> list[str]:
    return [cue.strip() for cue in cues.split(",") if cue.strip()]
