"""Cuts a turn into passages short enough to be judged, so that small talk cannot drown an emergency."""

import re
from bisect import bisect
from collections.abc import Callable, Iterator
from itertools import accumulate

from grandpal_dialog.care.rules import Rules
from grandpal_dialog.portuguese.sentences import split_sentences
from grandpal_dialog.portuguese.text import plain

WINDOW = 16  # words
_AROUND = 2
"""Words kept on either side of a plain cry. They may show that it was none: "gritava socorro"."""
_ENDLESS_WORD = re.compile(r"[\w-]{200,}")  # Respelling it would take long, and it says nothing.
_NO_BEFORE_COMMA = re.compile(r"\bn[ãa]o\s*,", re.I)
"""The "não" of "Não, caí" denies nothing that follows.

`portuguese.sentences.ANSWERING_NO` would also drop the one of a gasped "Não... consigo... respirar".
"""

Words = list[str]


class Passages:
    """`respell` gives the form in which the examples are written."""

    def __init__(self, respell: Callable[[str], str]) -> None:
        self._respell = respell
        self._plain_cry = Rules("alerts.yaml").pattern("plain_cries")

    def sentences(self, text: str) -> list[Words]:
        parts = split_sentences(_NO_BEFORE_COMMA.sub("", _ENDLESS_WORD.sub(" ", text)))
        return [sentence.split() for sentence in map(self._respell, parts) if plain(sentence)]

    def windows(self, sentences: list[Words]) -> Iterator[str]:
        """Each sentence, in overlapping parts if it is long."""
        for words in sentences:
            last = max(len(words) - WINDOW, 0)
            for start in (*range(0, last, WINDOW // 2), last):
                yield " ".join(words[start : start + WINDOW])

    def plain_cries(self, sentences: list[Words]) -> Iterator[str]:
        """The few words around each of the wordings that config/care/alerts.yaml lists."""
        for words in sentences:
            folded = [plain(word) for word in words]
            ends = list(accumulate(len(word) + 1 for word in folded))
            for found in self._plain_cry.finditer(" ".join(folded)):
                first, last = bisect(ends, found.start()), bisect(ends, found.end())
                yield " ".join(words[max(first - _AROUND, 0) : last + 1 + _AROUND])
