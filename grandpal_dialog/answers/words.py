"""The word lists of config/answers/words.yaml, and the clauses of an answer."""

import re
from functools import cache

from grandpal_dialog.answers import FOLDER
from grandpal_dialog.portuguese.text import plain
from grandpal_dialog.tables import read_yaml

MAX_WORDS = 80
"""Of a longer answer, only this many are read."""
_PAUSE = re.compile(r"[;!?…–—]|[,:.](?!\d)| - ")


@cache
def words(kind: str) -> frozenset[str]:
    return frozenset(plain(read_yaml(FOLDER / "words.yaml")[kind]).split())


def clauses(text: str) -> list[list[str]]:
    """The words between pauses, in lower case and without accents."""
    found, room = [], MAX_WORDS
    for part in _PAUSE.split(text):
        if clause := plain(part).split()[:room]:
            found.append(clause)
            room -= len(clause)
    return found
