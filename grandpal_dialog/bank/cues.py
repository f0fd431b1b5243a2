"""Finds the words and phrases that bring a subject up."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import takewhile

from grandpal_dialog.portuguese.text import fold

REACH = 8
"""How many words apart the parts of a cue such as "tirou + escola" may stand."""
_NEGATIONS = frozenset(("nao", "nunca", "nem", "sem"))
_NEGATION_REACH = 3  # words
_AROUND = 7  # words and commas
_INDEXED = 3  # letters
_TOKEN = re.compile(r"\w+\*?|[,;:.!?…]")


@dataclass(frozen=True)
class Occurrence:
    """A cue in a text."""

    subject: str
    words: frozenset[int]
    """The places of its words."""
    denied: bool
    """Whether it follows a "não" or the like that is no part of it."""
    surroundings: str
    """The cue, with the nearest words of its sentence."""


class Cues:
    """Each cue is a phrase, or several joined by "+". A word that ends in "*" takes any ending.

    A capital in a cue must be there in the text: "Porto" is not a port. So must its accents, which tell
    "avó" from "avô" and "pais" from "país". Text that was typed with none of either is excused them.
    """

    def __init__(self, cues: Iterable[tuple[str, str]]) -> None:
        """`cues` holds the name of a subject, and one cue for it."""
        self._by_beginning: dict[str, list[tuple[str, list[list[str]]]]] = defaultdict(list)
        for subject, cue in cues:
            parts = [_TOKEN.findall(part) for part in cue.split("+")]
            first = fold(parts[0][0])
            self._by_beginning[f"{first[:_INDEXED]}*" if "*" in first else first].append((subject, parts))

    def find(self, text: str) -> list[Occurrence]:
        words = _Words(text)
        return [
            occurrence
            for place, word in enumerate(words.folded)
            for beginning in (word, f"{word[:_INDEXED]}*")
            for subject, parts in self._by_beginning.get(beginning, ())
            for occurrence in words.occurrences(subject, parts, place)
        ]


class _Words:
    """The words and marks of a text."""

    def __init__(self, text: str) -> None:
        self._written = _TOKEN.findall(text)
        self.folded = [fold(word) for word in self._written]
        self._has_accents, self._has_capitals = not text.isascii(), not text[1:].islower()

    def occurrences(self, subject: str, parts: list[list[str]], place: int) -> Iterator[Occurrence]:
        if not self._holds(parts[0], place):
            return
        taken = set(range(place, place + len(parts[0])))
        for part in parts[1:]:
            near = sorted(range(max(0, place - REACH), max(taken) + REACH), key=lambda at: abs(at - place))
            start = next((at for at in near if at not in taken and self._holds(part, at)), None)
            if start is None:
                return
            taken.update(range(start, start + len(part)))
        start, end = min(taken), max(taken) + 1
        if not self._is_a_form_of_address(start, end):
            yield Occurrence(subject, frozenset(taken), self._is_denied(start), self._around(start, end))

    def _is_a_form_of_address(self, start: int, end: int) -> bool:
        """As in "Bom dia, meu filho!", which names no son."""
        before, after = self._written[start - 1].lower() if start else "", "".join(self.folded[end : end + 1])
        is_set_off = before in (",", "ó") and not after.isalnum()
        return is_set_off and self.folded[start] in ("meu", "minha")

    def _around(self, start: int, end: int) -> str:
        before = takewhile(_goes_on, reversed(self._written[max(0, start - _AROUND) : start]))
        after = takewhile(_goes_on, self._written[end : end + _AROUND])
        return " ".join([*reversed(list(before)), *self._written[start:end], *after])

    def _holds(self, phrase: list[str], place: int) -> bool:
        if place + len(phrase) > len(self.folded):
            return False
        return all(self._is_word(word, place + offset) for offset, word in enumerate(phrase))

    def _is_word(self, wanted: str, place: int) -> bool:
        word = self._written[place]
        if wanted[0].isupper() and self._has_capitals and not word[0].isupper():
            return False
        word, wanted = (word.lower(), wanted.lower()) if self._has_accents else (fold(word), fold(wanted))
        return word.startswith(wanted[:-1]) if wanted.endswith("*") else word == wanted

    def _is_denied(self, place: int) -> bool:
        for word in reversed(self.folded[max(0, place - _NEGATION_REACH) : place]):
            if word in _NEGATIONS:
                return True
            if not word.isalnum():  # A comma ends the negation.
                return False
        return False


def _goes_on(token: str) -> bool:
    return token not in (".", "!", "?", "…")
