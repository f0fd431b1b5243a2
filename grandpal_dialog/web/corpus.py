"""Recorded talks as a training corpus: speakers labelled, names replaced, no fillers or abbreviations."""

import json
import re
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from sqlite3 import Row
from typing import Any

from grandpal_dialog import CONFIG
from grandpal_dialog.people.database import Database
from grandpal_dialog.people.participants import People
from grandpal_dialog.portuguese.sentences import split_sentences
from grandpal_dialog.portuguese.spoken import spoken_form
from grandpal_dialog.portuguese.text import capitalise
from grandpal_dialog.research.training.corpus import VERSION
from grandpal_dialog.tables import read_yaml
from grandpal_dialog.web.names import names_said
from grandpal_dialog.web.pseudonyms import Pseudonyms

_WHOLE_WORD = re.compile(r"(?<![\w-])(?<!\d )[^\W\d_]+(?![\w-])")
_ACRONYM = re.compile(r"\b([A-Z]{3,}\b-?)")
_GESTURE = re.compile(r"\[gesture: (.+)\]")
_REPAIRS = [
    (re.compile(r"(^|[.!?…] )[\s,;.!?…]+"), r"\1"),
    (re.compile(r"[\s,]+(?=[.!?…]|$)"), ""),
]


@cache
def _lists() -> dict:
    return read_yaml(CONFIG / "web" / "transcripts.yaml")


@cache
def _filler() -> re.Pattern[str]:
    sounds, asides = ("|".join(_lists()[kind]) for kind in ("fillers", "fillers_between_commas"))
    return re.compile(
        rf"(?:^|, |(?<=[.!?] ))(?:(?:{asides})(?:,|(?=[.!?]|$)) ?)+"
        rf"|\[[^\]]{{0,40}}\]|(?:, )?(?<![\w-])(?:{sounds})(?![\w-])(?:,|\.{{3}}|…)?",
        re.I,
    )


def clean(text: str) -> str:
    """For example, "Hum, o Dr. vem, tipo, hj" becomes "O doutor vem hoje"."""
    text = _WHOLE_WORD.sub(lambda word: _lists()["abbreviations"].get(word[0].lower(), word[0]), text)
    # The voice spells acronyms out, which a transcript should not.
    text = "".join(part if odd % 2 else spoken_form(part) for odd, part in enumerate(_ACRONYM.split(text)))
    text = " ".join(_filler().sub(" ", text).split())
    for pattern, replacement in _REPAIRS:
        text = pattern.sub(replacement, text)
    return " ".join(map(capitalise, split_sentences(text)))


def keep_hidden(people: People, leaving: int) -> None:
    """Before an erasure: whoever has said one of that participant's names gets it among their names to hide.

    Only words that stay in the database anyway are kept, and they go when those talks do.
    """
    if (erased := people.get(leaving)) is None:
        return
    for person in people.everyone():
        if person["id"] != leaving and (
            names := names_said(erased, person, people.everything_said(person["id"]))
        ):
            other_names = ", ".join(filter(None, [person["other_names"], *names]))
            people.describe(person["id"], person["name"], person["gender"], person["profile"], other_names)


def gesture_note(name: str) -> str:
    """A gesture is stored as a turn of the wizard's with this text."""
    return f"[gesture: {name}]"


def gesture_in(turn: Row) -> str:
    """The name of the gesture that a stored turn is, or empty."""
    match = _GESTURE.fullmatch(turn["text"]) if turn["by_operator"] else None
    return match[1] if match else ""


def export(database: Database) -> Iterator[str]:
    """JSON Lines for `grandpal train`: every talk that has a reply, of those whose consent stands."""
    people, disguise = People(database), Pseudonyms(database)
    for person in sorted(people.everyone(), key=lambda person: person["id"]):  # Not by name, which is a clue.
        talks = groupby(people.consented_turns(person["id"]), lambda turn: (turn["talk"], turn["source"]))
        for (talk, source), rows in talks:
            turns, gestures = list[dict[str, Any]](), []
            for row in rows:
                if name := gesture_in(row):
                    gestures.append({"name": name, "after": len(turns)})
                elif text := clean(disguise(row["text"], person)):
                    wizard = {"wizard": True} if row["by_operator"] else {}
                    turns.append({"speaker": row["speaker"], "text": text, **wizard})
            if len({turn["speaker"] for turn in turns}) > 1:
                about = {
                    "version": VERSION,
                    "language": "pt",
                    "source": source,
                    "participant": person["code"],
                }
                line = about | {"talk": talk, "turns": turns} | ({"gestures": gestures} if gestures else {})
                yield json.dumps(line, ensure_ascii=False) + "\n"
