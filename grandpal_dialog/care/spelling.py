"""Puts back the accents and spellings that a recogniser or a typist lost."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from grandpal_dialog.care.rules import plain

# Applied in order. Unstressed vowels are all but silent in Portugal, so they are what is most often misspelt.
_SOUNDS = [
    (re.compile(spelling), sound)
    for spelling, sound in (
        (r"ch", "x"),
        (r"(?<![ln])h", ""),
        (r"c(?=[ei])|z", "s"),
        (r"qu(?=[ei])|[kq]", "c"),
        (r"g(?=[ei])", "j"),
        (r"m(?=[bp])", "n"),
        (r"o", "u"),
        (r"y|e(?=.)", "i"),
        (r"([^r])\1+", r"\1"),
    )
]
_SHORTEST_GUESS = 5
# What people in Portugal say, and a recogniser writes down.
_CLIPPED = {"tou": "estou", "tô": "estou", "tá": "está", "ta": "está", "tava": "estava", "pra": "para"}
_CLIPPED |= {"n": "não", "nã": "não", "naum": "não", "q": "que", "cum": "com"}


@lru_cache(maxsize=8192)
def sound(word: str) -> str:
    """A key shared by words that sound alike: "ambulância" and "anbulansia"."""
    key = plain(word.replace("ç", "s"))
    for spelling, replacement in _SOUNDS:
        key = spelling.sub(replacement, key)
    return key


def _words(text: str) -> list[str]:
    return re.findall(r"\w+(?:-\w+)*", unicodedata.normalize("NFC", text).lower())


class Speller:
    """Rewrites a text with the spellings of some well-written ones, in lower case and with no punctuation."""

    def __init__(self, texts: Iterable[str]) -> None:
        counts = Counter(word for text in texts for word in _words(text))
        rarest_first = sorted(counts, key=counts.__getitem__)
        self._known = set(counts)
        self._by_letters = {plain(word): word for word in rarest_first}
        self._by_sound = {sound(word): word for word in rarest_first}

    def __call__(self, text: str) -> str:
        return " ".join(map(self._respell, _words(text)))

    def _respell(self, word: str) -> str:
        if word in _CLIPPED:
            return _CLIPPED[word]
        if word in self._known and (len(word) < 3 or not word.isascii()):
            return word
        guess = self._by_sound.get(sound(word), word) if len(word) >= _SHORTEST_GUESS else word
        return self._by_letters.get(plain(word), guess)
