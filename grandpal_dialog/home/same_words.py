"""Finds staff's reply to a sentence in the same words as their phrase. It comes before any search."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from grandpal_dialog.bank.exchanges import FOLDER, Exchange
from grandpal_dialog.bank.reading import is_question, wording_of, words_of
from grandpal_dialog.portuguese.inbound import restore_accents
from grandpal_dialog.portuguese.sentences import punctuate
from grandpal_dialog.portuguese.spoken import cardinal, spoken_form
from grandpal_dialog.portuguese.text import fold
from grandpal_dialog.portuguese.verbs import readings
from grandpal_dialog.tables import read_yaml

# What folding would lose: the letter of "bloco A", and which grandparent is meant.
_LETTER = re.compile(r"(?<=\w )[AEO]\b|(?<=\w )[aeo](?=\W*$)")
_GRANDFATHER = re.compile(r"avô", re.I)
_DATE = re.compile(rf"\bdia (?:1|primeiro|{'|'.join(fold(cardinal(day)) for day in range(2, 31))})\b")


class Gist(NamedTuple):
    """All that a sentence says. "Onde fica o quarto 12?" and "O quarto doze é onde?" have the same."""

    movable: frozenset[str]
    ordered: tuple[str, ...]


class StaffAnswers:
    """Staff's exchanges, by the gist of their phrases. config/bank/staff.yaml lists what may differ."""

    def __init__(self, exchanges: Sequence[Exchange]) -> None:
        lists = read_yaml(FOLDER / "staff.yaml")
        self._rewordings = [(re.compile(rf"\b(?:{old})\b"), new) for old, new in lists["rewordings"]]
        self._light = set(words_of(lists["light"]))
        self._days = set(words_of(lists["days"]))
        self._movable = self._days | set(words_of(lists["movable"]))
        self._rows: dict[Gist, list[tuple[str, Exchange]]] = defaultdict(list)
        for exchange in exchanges:
            for phrase in map(punctuate, exchange.say):
                self._rows[self._gist(phrase)].append((phrase, exchange))

    def find(self, sentence: str, turn: str) -> Exchange | None:
        """The exchange for one sentence of a turn, unless the rest of the turn is about another day."""
        if not self._rows or self._days_in(turn) - self._days_in(sentence):
            return None
        words = words_of(sentence)
        asks = is_question(sentence)
        # A recogniser may leave out a "?", but a question is never answered as if it were a statement.
        rows = [row for row in self._rows.get(self._gist(sentence), ()) if is_question(row[0]) or not asks]

        def distance(row: tuple[str, Exchange]) -> tuple[int, bool, bool]:
            written = words_of(row[0])
            return len(set(words) ^ set(written)), is_question(row[0]) != asks, words != written

        return min(rows, key=distance)[1] if rows else None

    def _gist(self, text: str) -> Gist:
        words = [word for word in self._reworded(text).split() if word not in self._light]
        movable = frozenset(word for word in words if word in self._movable or readings(word))
        # A greeting is nothing but light words, and is known by them.
        return Gist(movable, tuple(w for w in words if w not in movable) if words else wording_of(text))

    def _days_in(self, text: str) -> set[str]:
        words = self._reworded(text)
        return self._days.intersection(words.split()) | set(_DATE.findall(words))

    def _reworded(self, text: str) -> str:
        text = restore_accents(spoken_form(text.lower() if text.isupper() else text))
        words = " ".join(wording_of(_GRANDFATHER.sub("avô_", _LETTER.sub(r"\g<0>_", text))))
        for old, new in self._rewordings:
            words = " ".join(old.sub(new, words).split())
        return words
