"""The word lists of config/answers/words.yaml, and the clauses of an answer."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache
from typing import Any

from grandpal_dialog.answers import FOLDER
from grandpal_dialog.portuguese.text import fold
from grandpal_dialog.tables import read_yaml

MAX_WORDS = 80
"""Of a longer answer, only this many are read."""
_CLAUSE = re.compile(r"((?:[^,;:.!?…–—]|[,:.](?=\d))+)([,;:.!?…–—]*)")
_PERSON = re.compile(r"-(?:se|nos)\b|\b(?:me|te|lhes?)\b")
_THING = re.compile(r"-(?:lh|[lmn])?[oa]s?\b(?!-)")
_BEFORE_THING = {"[áa]": "ar", "[êe]": "er", r"\bp[ôo]": "pôr", r"\bfi": "fiz", r"\bpu": "pus"}
"""The verb's last letter is lost in "tomá-lo" and "fi-la"."""
_KEEP_ACCENT = ("é", "dá")
"""Without it they are other words, and very common ones."""


@dataclass(frozen=True)
class Clause:
    """The words between two pauses."""

    words: tuple[str, ...]
    asks: bool


@cache
def table() -> dict[str, Any]:
    return dict(read_yaml(FOLDER / "words.yaml"))


@cache
def _spoken() -> dict[str, str]:
    return {key(said): key(written) for said, written in table()["spoken"].items()}


def key(word: str) -> str:
    """The form in which words are compared."""
    return word if word in _KEEP_ACCENT else fold(word)


def written_words(text: str) -> list[str]:
    """In lower case, with their accents. "Lembro-me" is "lembro", and "tomei-o" is "tomei isso"."""
    lower = unicodedata.normalize("NFC", text).lower()
    for shortened_verb, whole in _BEFORE_THING.items():
        lower = re.sub(rf"{shortened_verb}(?=-l[oa]s?\b)", whole, lower)
    return re.findall(r"\w+", _THING.sub(" isso", _PERSON.sub(" ", lower)))


def keys(text: str) -> tuple[str, ...]:
    return tuple(_spoken().get(word, word) for word in map(key, written_words(text)))


@cache
def words(*kinds: str) -> frozenset[str]:
    return frozenset(word for kind in kinds for word in keys(table()[kind]))


def shortened(text: str) -> str:
    return " ".join(text.split()[:MAX_WORDS])


def clauses(text: str) -> list[Clause]:
    """A conjunction begins a clause too, since a recogniser may write no commas."""
    found = []
    for part, marks in _CLAUSE.findall(shortened(text)):
        said = keys(part)
        starts = [place for place, word in enumerate(said) if not place or word in words("conjunctions")]
        for start, end in zip(starts, [*starts[1:], len(said)], strict=False):
            found.append(Clause(said[start:end], "?" in marks and end == len(said)))
    return found
