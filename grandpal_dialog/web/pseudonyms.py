"""Other names for the people in a transcript, and no telephone numbers or e-mail addresses."""

import re
import unicodedata
import zlib
from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from sqlite3 import Row

from grandpal_dialog import CONFIG
from grandpal_dialog.portuguese.lexicon import words
from grandpal_dialog.portuguese.text import fold
from grandpal_dialog.tables import read_yaml

_WORD = re.compile(r"[^\W\d_]+")
_EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+")
_TELEPHONE = re.compile(r"(?<!\d)(?:(?:\+|00)351 ?)?[29](?:[ .-]?\d){8}(?!\d)")
_SAINT = ("São ", "Santo ", "Santa ")
_REPEATED_NAME = r"\b({0})(?:[ -](?:d[aeo]s? )?\1\b)+"
_fold = lru_cache(50_000)(fold)


class Pseudonyms:
    """Every participant's names are replaced in every talk, because residents talk of each other."""

    def __init__(self, everyone: Sequence[Row]) -> None:
        self._own = {person["id"]: _stand_ins(person) for person in everyone}
        self._all = {part: name for _, own in sorted(self._own.items()) for part, name in own.items()}

    def __call__(self, text: str, person: Row) -> str:
        own = self._own.get(person["id"], {})
        used = set()

        def replace(word: re.Match[str]) -> str:
            key = _fold(word[0])
            capital = word[0][0].isupper()
            ordinary = key in _listed("names_that_are_words")
            if key in self._all and (capital or not ordinary):
                name = own.get(key) or self._all[key]
            elif capital and key in _first_names() and not _is_no_person(word, ordinary):
                name = _draw(person, key, _gender(key), {key, *own, *map(_fold, own.values())})
            else:
                return word[0]
            used.add(name)
            return name

        text = _EMAIL.sub("nome@example.org", unicodedata.normalize("NFC", text))
        text = _WORD.sub(replace, _TELEPHONE.sub("900 000 000", text))
        return re.sub(_REPEATED_NAME.format("|".join(used)), r"\1", text) if used else text


def _is_no_person(word: re.Match[str], ordinary: bool) -> bool:
    """A saint, a place named after one, or a plain word that has its capital from opening a sentence."""
    before = word.string[: word.start()]
    return before.endswith(_SAINT) or (ordinary and before.rstrip()[-1:] in ".!?…")


def names_said(named: Row, speaker: Row, text: str) -> list[str]:
    """Of each name hidden for `named`, the words that `text` holds and that `speaker` does not hide."""
    hidden = {part for parts in _names(speaker) for part in parts}
    spellings = {_fold(word): word for word in set(_WORD.findall(unicodedata.normalize("NFC", text)))}
    said = [
        " ".join(spellings[part].title() for part in parts if part in spellings and part not in hidden)
        for parts in _names(named)
    ]
    return [name for name in dict.fromkeys(said) if name]


def _names(person: Row) -> list[list[str]]:
    """The folded words of their own name, and of each of their other names to hide."""
    return [
        [part for part in _WORD.findall(_fold(name)) if part[1:] and part not in _listed("not_names")]
        for name in (person["name"], *re.split(r"[,;\n]| e ", person["other_names"]))
    ]


def _stand_ins(person: Row) -> dict[str, str]:
    """For each word of each name, the one pseudonym of that whole name."""
    names = _names(person)
    taken = {part for parts in names for part in parts}
    given = dict[str, str]()
    for index, parts in enumerate(names):
        if parts:
            gender = person["gender"] if person["gender"] and not index else _gender(parts[0])
            name = _draw(person, parts[0], gender, taken)
            taken.add(_fold(name))
            given = dict.fromkeys(parts, name) | given
    return given


def _draw(person: Row, name: str, gender: str, taken: Collection[str]) -> str:
    """By the participant's secret key, so that a pseudonym is stable and cannot be traced to the name."""
    pool = _lists()[gender].split()
    free = [other for other in pool if _fold(other) not in taken] or pool
    return free[zlib.crc32(f"{person['key']}{name}".encode()) % len(free)]


def _gender(name: str) -> str:
    guess = "male" if name.endswith(("o", "os", "im")) and not name.endswith("cao") else "female"
    return _first_names().get(name, guess)


@cache
def _first_names() -> dict[str, str]:
    kinds = {"men": "male", "women": "female"}
    return {fold(name): gender for kind, gender in kinds.items() for name in words(kind)}


@cache
def _lists() -> dict[str, str]:
    return read_yaml(CONFIG / "web" / "names.yaml")


@cache
def _listed(kind: str) -> set[str]:
    return set(fold(_lists()[kind]).split())
