"""Where the words of a turn name a slot's value, in any language."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from enum import Enum

_LONG = 5
"""Letters from which a word may be known although it is misspelt."""
_ALIKE = 0.8


class Role(Enum):
    """What a word does in a turn, as far as slots go."""

    CONTENT = "content"
    EMPTY = "empty"
    PAUSE = "pause"
    DENIAL = "denial"
    CORRECTION = "correction"


@dataclass(frozen=True)
class Word:
    """A word, or a name of several, with what a language knows of it."""

    text: str
    forms: frozenset[str]
    """Two words that share one of these mean the same."""
    families: frozenset[str] = frozenset()
    """Two words that share one of these, but no form, are different things of a kind: "neta" and "neto"."""
    hints: frozenset[str] = frozenset()
    """The forms of the words that it suggests, as "Amália" does "fado"."""
    role: Role = Role.CONTENT
    link: str = ""
    """The preposition before it."""

    def means(self, other: "Word") -> bool:
        return not self.forms.isdisjoint(other.forms)

    def rivals(self, other: "Word") -> bool:
        return not (self.families.isdisjoint(other.families) or self.means(other) or self.suggests(other))

    def suggests(self, other: "Word") -> bool:
        return not self.hints.isdisjoint(other.forms)


def plain_words(text: str) -> list[Word]:
    """The words of a language of which nothing is known."""
    return [Word(word, frozenset([word])) for word in re.findall(r"\w+", text.casefold())]


def content(words: Sequence[Word]) -> list[Word]:
    """The words that carry meaning, or all of them if none does."""
    return [word for word in words if word.role is Role.CONTENT] or list(words)


def find(value: Sequence[Word], words: Sequence[Word]) -> list[range]:
    """The places where all the words of a value stand in order, with only empty words between them."""
    wanted = content(value)
    if not (wanted and any(map(wanted[0].means, words))):  # Most values are not named, and this is quick.
        return []
    roles = {Role.CONTENT, *(word.role for word in wanted)}
    places = [place for place, word in enumerate(words) if word.role in roles]
    runs = (places[start : start + len(wanted)] for start in range(len(places) - len(wanted) + 1))
    return [
        range(run[0], run[-1] + 1)
        for run in runs
        if all(words[place].means(word) for place, word in zip(run, wanted, strict=True))
    ]


def is_misspelt(word: Word, words: Sequence[Word]) -> bool:
    """Whether one of `words` is nearly this word. Its ending must be right, since that tells the gender."""
    return len(word.text) >= _LONG and any(
        abs(len(other.text) - len(word.text)) <= 1
        and (other.text[0], other.text[-1]) == (word.text[0], word.text[-1])
        and SequenceMatcher(None, word.text, other.text).ratio() >= _ALIKE
        for other in words
    )


def is_denied(mention: range, words: Sequence[Word]) -> bool:
    """As the second in "à neta, não à filha"."""
    before = [word for word in words[: mention.start] if word.role is not Role.EMPTY]
    return bool(before) and before[-1].role is Role.DENIAL


def is_attached(first: int, second: int, words: Sequence[Word]) -> bool:
    """Whether only a preposition and empty words join two places."""
    return bool(words[second].link) and all(word.role is Role.EMPTY for word in words[first + 1 : second])


def is_corrected(start: int, stop: int, words: Sequence[Word]) -> bool:
    """Whether the words between two places take the first back: "à filha, não, à neta"."""
    between = [word.role for word in words[start:stop] if word.role is not Role.EMPTY]
    return Role.CORRECTION in between or (Role.DENIAL in between and between[-1] is not Role.DENIAL)
