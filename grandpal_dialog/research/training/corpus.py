"""The one corpus format: JSON Lines, a dialogue a line."""

import json
import re
import unicodedata
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from grandpal_dialog import UserError
from grandpal_dialog.generation.dialogue_format import tidy
from grandpal_dialog.research.training.saving import replacing

T = TypeVar("T")
VERSION = 1
HELD_OUT = 0.05
SPLITS = ("train", "validation", "test")
LANGUAGES = ("en", "pt")
_REPAIRS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"\s*。", ". "),
        (r"(?<=\w) ?[’'′] (?=(?:s|t|m|re|ve|ll|d|clock|am)\b)", "'"),
        (r"(?<=\w) ?[’'′] Ve\b", "'ve"),
        (r"(?<=s) ’ ", "' "),
        (r"(?<=[A-Za-z]{2}[.?!])(?=[A-Z][a-z]|[AI]\b(?!\.))", " "),  # "It is late.We must go"
        (r"(?<!\S)([(“]|[$£¥](?= \d)) ", r"\1"),
        (r" ”", "”"),
        (r"""(?<!\S)(["']) (.+?) \1(?!\w)""", r"\1\2\1"),
    ]
]


@dataclass(frozen=True)
class Dialogue:
    """Turns in which two speakers alternate. An empty `split` is yet to be assigned."""

    turns: tuple[str, ...]
    split: str = ""
    language: str = "en"
    source: str = ""

    @property
    def key(self) -> str:
        """Equal for dialogues that differ only in case, spacing and punctuation."""
        return re.sub(r"\W", "", "".join(self.turns).casefold())


def tidy_turn(text: str) -> str:
    text = " ".join(unicodedata.normalize("NFC", text).split())
    for pattern, replacement in _REPAIRS:
        text = pattern.sub(replacement, text)
    return tidy(text)


def language_of(dialogues: Sequence[Dialogue]) -> str:
    languages = {dialogue.language for dialogue in dialogues}
    if len(languages) > 1:
        raise UserError("The corpus mixes English and Portuguese. Use one language, or --translate it.")
    return languages.pop()


def turns_in(dialogues: Iterable[Dialogue], split: str) -> list[tuple[str, ...]]:
    return [dialogue.turns for dialogue in dialogues if dialogue.split == split]


def evenly(items: Sequence[T], limit: int) -> list[T]:
    """At most `limit` items, or all for 0, spread over the whole: corpora are sorted by topic and source."""
    count = min(limit or len(items), len(items))
    return [items[index * len(items) // count] for index in range(count)]


def chunks(items: list[T], size: int) -> Iterator[list[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))


def clean_splits(
    dialogues: Sequence[Dialogue], held_out: float = HELD_OUT
) -> tuple[list[Dialogue], Counter[str]]:
    """Give every dialogue a split; then drop, and count by split, held-out ones that also stand in train.

    Of those that name no split, validation and test each get the share `held_out`. The text decides, so a
    dialogue keeps its split when the corpus grows, and copies stay together. A handful all go to train.
    """
    if held_out * sum(not dialogue.split for dialogue in dialogues) < 1:
        held_out = 0

    def drawn(dialogue: Dialogue) -> str:
        draw = zlib.crc32(dialogue.key.encode()) / 2**32
        if draw < held_out:
            return "test"
        return "validation" if draw < 2 * held_out else "train"

    dialogues = [replace(dialogue, split=dialogue.split or drawn(dialogue)) for dialogue in dialogues]
    trained = {dialogue.key for dialogue in dialogues if dialogue.split == "train"}
    kept = []
    removed = Counter[str]()
    for dialogue in dialogues:
        if dialogue.split != "train" and dialogue.key in trained:
            removed[dialogue.split] += 1
        else:
            kept.append(dialogue)
    return kept, removed


def write_corpus(path: Path, dialogues: Iterable[Dialogue]) -> None:
    with replacing(path) as file:
        for dialogue in dialogues:
            file.write(
                json.dumps({"version": VERSION, **vars(dialogue)}, ensure_ascii=False).encode() + b"\n"
            )
