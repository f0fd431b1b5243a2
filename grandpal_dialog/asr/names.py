"""Finds the known names that a transcript may have misheard, and puts them right."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import lru_cache

from grandpal_dialog.portuguese.text import fold

_ALIKE = 0.7
"""The share of sounds that words must have in common with a name, to be taken for a mishearing of it."""
_LONGEST_RUN = 3
"""Words into which a recogniser may break one name."""
_MOST_CANDIDATES = 4
_WORD = re.compile(r"\w+")
_SAME_SOUNDS = {
    "ç|c(?=[eéêií])|z": "s",
    "[cs]h": "x",
    "qu?|k": "c",
    "g(?=[eéêií])": "j",
    "h": "",
    "[ow]": "u",
    "y": "i",
    "m": "n",
}


def misheard_names(text: str, doubted: Sequence[range], names: Sequence[str]) -> list[str]:
    """The few `names` that sound most like words of `text`. `doubted` are the characters in doubt."""
    words = list(_WORD.finditer(text))
    unsure = [any(word.start() < span.stop and span.start < word.end() for span in doubted) for word in words]
    runs = {
        " ".join(word[0] for word in words[start:end])
        for start, end in _runs(len(words))
        if any(unsure[start:end])
    }
    written = {word[0] for word in words}
    scores = {
        name: max((_likeness(run, name) for run in runs), default=0) for name in names if name not in written
    }
    return sorted((name for name in scores if scores[name]), key=lambda name: -scores[name])[
        :_MOST_CANDIDATES
    ]


def prompt(names: Sequence[str]) -> str:
    """Whisper takes it for what was said just before, and so expects those spellings."""
    return f" {', '.join(names)}."


def with_names(text: str, prompted: str, names: Sequence[str]) -> str:
    """`text`, with each name that `prompted`, a second reading, has in place of words that sound like it.

    Nothing else is taken from that reading, so a prompt can neither add a name nor change the other words.
    """
    old = list(_WORD.finditer(text))
    new = _WORD.findall(prompted)
    changes = SequenceMatcher(None, [word[0] for word in old], new, autojunk=False).get_opcodes()
    for kind, old_start, old_end, new_start, new_end in reversed(changes):
        name = next((word for word in new[new_start:new_end] if word in names), "")
        if kind != "replace" or not name:
            continue
        words = old[old_start:old_end]
        places = [(words[start].start(), words[end - 1].end()) for start, end in _runs(len(words))]
        likeness, start, end = max((_likeness(text[start:end], name), start, end) for start, end in places)
        if likeness:
            text = text[:start] + name + text[end:]
    return text


def _runs(count: int) -> Iterator[tuple[int, int]]:
    for start in range(count):
        for end in range(start + 1, min(start + _LONGEST_RUN, count) + 1):
            yield start, end


def _likeness(words: str, name: str) -> float:
    """From `_ALIKE` to 1, or else 0."""
    heard, meant = _sounds(words), _sounds(name)
    if 2 * sum(sound in heard for sound in meant) < _ALIKE * (len(heard) + len(meant)):
        return 0.0  # An upper bound, which spares most of the slow comparisons.
    ratio = SequenceMatcher(None, heard, meant).ratio()
    return ratio if ratio >= _ALIKE else 0.0


@lru_cache(4096)
def _sounds(words: str) -> str:
    """A rough spelling by sound, in which "Gonçalo" and "com salo" differ by one letter."""
    letters = "".join(_WORD.findall(words.lower()))
    for pattern, sound in _SAME_SOUNDS.items():
        letters = re.sub(pattern, sound, letters)
    return re.sub(r"(.)\1", r"\1", fold(letters))
