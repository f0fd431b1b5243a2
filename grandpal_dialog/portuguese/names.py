"""Picks the names of people and places out of written text."""

import re
from collections.abc import Iterable

_NAME = re.compile(r"\b[A-ZÀ-Ý][a-zß-ÿ]{2,}\b")
_SENTENCE_START = re.compile(r"(?:^|(?<!\b[A-Z])(?<!\b[DS]r)(?<!\b[DS]ra)(?<!\bEnf)[.!?\n])\W*$")
"""The full stop of a title, as in "D. Rosa" or "Dra. Sofia", ends no sentence."""


def proper_names(texts: Iterable[str]) -> tuple[str, ...]:
    """Each word that has a capital inside a sentence, once."""
    return tuple(dict.fromkeys(name for text in texts for name in _capitalised(text)))


def _capitalised(text: str) -> tuple[str, ...]:
    words = _NAME.finditer(text)
    return tuple(
        word[0]
        for word in words
        if not _SENTENCE_START.search(text[max(0, word.start() - 12) : word.start()])
    )
