"""Compares Portuguese spellings by how they sound, since a recogniser has to guess how a name is written."""

import re
from functools import lru_cache

from grandpal_dialog.portuguese.text import plain

# Applied in order. Capitals stand for sounds that have no letter of their own.
_SPELLINGS = [
    (re.compile(spelling), sound)
    for spelling, sound in (
        (r"ph", "f"),
        (r"[cs]h", "x"),
        (r"lh", "li"),
        (r"nh", "ni"),
        (r"h", ""),
        (r"y|ee", "i"),
        (r"w|oo|ou", "u"),
        (r"(?<=[aeiou])s(?=[aeiou])", "z"),
        (r"s?c(?=[ei])|[zx]$", "s"),
        (r"qu(?=[ei])|[cq]", "k"),
        (r"g(?=[ei])", "j"),
        (r"gu(?=[ei])", "g"),
        (r"(?<=[aeiou])[mn](?![aeiou])", "N"),
        (r"(?<=[aeiou])l(?![aeioul])", "L"),
        (r"(.)\1+", r"\1"),
    )
]
_VOWELS = "aeiou"
_CLOSE = {"ou": 0.2, "ei": 0.2, "Lu": 0.2, "Lo": 0.3, "Ll": 0.1, "Nn": 0.1, "Nm": 0.1, "ae": 0.4, "sz": 0.2}
_CLOSE |= dict.fromkeys(("pb", "td", "kg", "fv", "bv", "xj", "sx", "zj", "mn", "lr", "Lr", "tk", "tp"), 0.5)
"""What it costs to hear one sound for another, where that is less than 1."""
_OTHER_VOWEL = 0.7
_FAINT = {"e": 0.4, "i": 0.5, "u": 0.5, "o": 0.6, "a": 0.7, "N": 0.5, "L": 0.5, "s": 0.6, "r": 0.6}
"""What it costs to miss or add a sound, where that is less than 1. In Portugal many vowels are swallowed."""


@lru_cache(maxsize=4096)
def sounds_of(word: str) -> str:
    """One character for each sound: "Baltazar" and "Balthasar" give the same."""
    sounds = plain(word.lower().replace("ç", "ss")).replace(" ", "")
    for spelling, sound in _SPELLINGS:
        sounds = spelling.sub(sound, sounds)
    return sounds


@lru_cache(maxsize=4096)
def distance(first: str, second: str) -> float:
    """The edit distance between two results of `sounds_of`, in which likely mishearings cost little."""
    row = [0.0]
    for sound in second:
        row.append(row[-1] + _FAINT.get(sound, 1))
    for ours in first:
        above, row = row, [row[0] + _FAINT.get(ours, 1)]
        for place, theirs in enumerate(second):
            missed = above[place + 1] + _FAINT.get(ours, 1)
            added = row[place] + _FAINT.get(theirs, 1)
            row.append(min(above[place] + _exchange(ours, theirs), missed, added))
    return row[-1]


def _exchange(first: str, second: str) -> float:
    if first == second:
        return 0.0
    otherwise = _OTHER_VOWEL if first in _VOWELS and second in _VOWELS else 1.0
    return _CLOSE.get(first + second) or _CLOSE.get(second + first) or otherwise
