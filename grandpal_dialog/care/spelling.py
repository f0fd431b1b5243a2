"""Puts back the accents and spellings that a recogniser or a typist lost."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache

from grandpal_dialog.portuguese.text import plain

# Applied in order. Unstressed vowels are all but silent in Portugal, so they are what is most often misspelt.
_SOUNDS = [
    (re.compile(spelling), sound)
    for spelling, sound in (
        (r"ch", "x"),
        (r"(?<![ln])h", ""),
        (r"(?<=[aeiou])s(?=[aeiou])", "z"),
        (r"c(?=[ei])|z$", "s"),
        (r"qu(?=[ei])|[kq]", "c"),
        (r"g(?=[ei])", "j"),
        (r"m(?=[bp])", "n"),
        (r"o", "u"),
        (r"y|e(?=.)", "i"),
        (r"(.)\1+", r"\1"),
    )
]
_LONG = 6  # letters from which a word is known even with one missing or added, or split in two
# What people in Portugal say, and a recogniser writes down.
_CLIPPED = {"tou": "estou", "tô": "estou", "tá": "está", "ta": "está", "tava": "estava", "pra": "para"}
_CLIPPED |= {"n": "não", "i": "e", "u": "o", "nã": "não", "naum": "não", "q": "que", "k": "que", "cum": "com"}


@lru_cache(maxsize=8192)
def sound(word: str) -> str:
    """A key shared by words that sound alike: "ambulância" and "anbulansia"."""
    key = plain(word.replace("ç", "ss"))
    for spelling, replacement in _SOUNDS:
        key = spelling.sub(replacement, key)
    return key


def _words(text: str) -> list[str]:
    return re.findall(r"\w+(?:-\w+)*", unicodedata.normalize("NFC", text).lower())


def _less_a_letter(key: str) -> list[str]:
    """The ending is kept, since it tells who and when."""
    return [key[:at] + key[at + 1 :] for at in range(1, len(key) - 2)] if len(key) > _LONG else []


class Speller:
    """Rewrites a text with the spellings of some well-written ones, in lower case and with no punctuation."""

    def __init__(self, texts: Iterable[str]) -> None:
        counts = Counter(word for text in texts for word in _words(text))
        rarest_first = sorted(counts, key=counts.__getitem__)
        self._known = set(counts)
        self._by_letters = {plain(word): word for word in rarest_first}
        self._by_sound = {sound(word): word for word in rarest_first}
        self._by_shortened = {key: word for word in rarest_first for key in _less_a_letter(sound(word))}

    def __call__(self, text: str) -> str:
        return " ".join(map(self._respell, self._rejoined(_words(text))))

    def _rejoined(self, words: list[str]) -> Iterator[str]:
        """Mends "com primidos" and "só corro"."""
        while words:
            pair = words[:2]
            key = sound("".join(pair))
            split = (
                len(key) >= _LONG - 1
                and key in self._by_sound
                and any(plain(w) not in self._by_letters for w in pair)
            )
            yield "".join(pair) if split else words[0]
            words = words[2:] if split else words[1:]

    def _respell(self, word: str) -> str:
        if word in _CLIPPED:
            return _CLIPPED[word]
        if word in self._known and (len(word) < 3 or not word.isascii()):
            return word
        if len(word) < 3 or plain(word) in self._by_letters:
            return self._by_letters.get(plain(word), word)
        key = sound(word)
        guesses = [self._by_sound.get(key)]
        if "-" not in word:
            guesses += [self._by_shortened.get(key), *map(self._by_sound.get, _less_a_letter(key))]
        return next(filter(None, guesses), word)
