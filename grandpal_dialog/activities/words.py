"""The word lists of config/activities/words.yaml."""

from functools import cache
from typing import Any

from grandpal_dialog.activities import FOLDER
from grandpal_dialog.portuguese.text import plain
from grandpal_dialog.tables import read_yaml


@cache
def section(name: str) -> Any:
    return read_yaml(FOLDER / "words.yaml")[name]


@cache
def word_set(name: str) -> frozenset[str]:
    return frozenset(plain(section(name)).split())


def cued(name: str, text: str) -> list[str]:
    """The entries of a section that list the beginning of one of the text's words."""
    words = f" {plain(text)}"
    return [entry for entry, cues in _cues(name).items() if any(cue in words for cue in cues)]


@cache
def _cues(name: str) -> dict[str, list[str]]:
    return {entry: [f" {plain(cue)}" for cue in cues.split()] for entry, cues in section(name).items()}
