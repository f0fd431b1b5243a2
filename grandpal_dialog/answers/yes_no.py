"""Whether an answer means yes, no, or that the person does not know."""

from collections.abc import Iterator
from functools import lru_cache

from grandpal_dialog.answers import FOLDER
from grandpal_dialog.answers.echo import DONE, LATER, SAME, Question, is_verb
from grandpal_dialog.answers.words import clauses, words
from grandpal_dialog.care.classifier import Embed
from grandpal_dialog.portuguese.text import plain
from grandpal_dialog.tables import read_yaml

YES, NO, UNSURE = "yes", "no", "unsure"
_question = lru_cache(8)(Question)


class YesNo:
    """Reads the labelled phrases of config/answers/yes_no.yaml at the start of each clause of an answer."""

    def __init__(self, embed: Embed) -> None:
        self._labels = {
            tuple(w.upper() if w.upper() in (SAME, LATER, DONE) else w for w in plain(phrase).split()): label
            for label, phrases in read_yaml(FOLDER / "yes_no.yaml").items()
            for phrase in phrases.split(",")
        }
        self._longest = max(map(len, self._labels))

    def __call__(self, question: str, text: str) -> str | None:
        """`yes`, `no`, `unsure` if they say that they do not know, or None if it is no answer."""
        asked = _question(question)
        said: list[str] = []
        for clause in clauses(text):
            for label in self._phrases(asked, clause):
                if label == "corrects":
                    said = []
                elif meaning := _meaning(label, asked):
                    said.append(meaning)
        if UNSURE in said:
            return UNSURE
        return said[0] if len(set(said)) == 1 else None

    def _phrases(self, asked: Question, clause: list[str]) -> Iterator[str]:
        marked = asked.marked(clause)
        start = 0
        while start < len(marked):
            ends = range(min(len(marked), start + self._longest), start, -1)
            end = next((end for end in ends if tuple(marked[start:end]) in self._labels), 0)
            phrase, rest = marked[start:end], marked[end:]
            if not end or (
                phrase[-1] == "nao" and rest and (is_verb(rest[0]) or rest[0] in words("clitics"))
            ):
                return
            label = self._labels[tuple(phrase)]
            if not rest or label not in ("agrees", "already", "well", "unwell") or (rest[0],) in self._labels:
                yield label
            start = end


def _meaning(label: str, asked: Question) -> str | None:
    if label in (YES, NO, UNSURE):
        return label
    if label in ("well", "unwell"):
        if words("good").intersection(asked.words):
            return YES if label == "well" else NO
        if words("bad").intersection(asked.words):
            return NO if label == "well" else YES
        return None
    if label == "agrees":
        return NO if asked.negative else YES
    if asked.about_past:
        return {"soon": NO, "declines": NO, "already": YES}.get(label)
    return {"soon": YES, "accepts": YES, "declines": NO, "already": None if asked.offers else YES}.get(label)
