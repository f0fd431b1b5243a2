"""Which words are names, and which are ordinary words."""

import re
import unicodedata
from functools import cache, lru_cache
from sqlite3 import Row

from grandpal_dialog import CONFIG
from grandpal_dialog.portuguese.lexicon import words
from grandpal_dialog.portuguese.text import fold
from grandpal_dialog.portuguese.verbs import readings
from grandpal_dialog.tables import read_text, read_yaml

WORD = re.compile(r"[^\W\d_]+")
folded = lru_cache(50_000)(fold)


@cache
def name_list(kind: str) -> list[str]:
    return read_yaml(CONFIG / "web" / "names.yaml")[kind].split()


@cache
def listed(*kinds: str) -> frozenset[str]:
    return frozenset(fold(word) for kind in kinds for word in name_list(kind))


@lru_cache(50_000)
def is_ordinary(word: str) -> bool:
    """Whether it is also a plain word, such as "rosa" or "casado"."""
    return folded(word) in _vocabulary() or bool(readings(word.lower()))


def is_first_name(word: str) -> bool:
    """Accents may be left out but not added: "Março" is not "Marco"."""
    spelling = _first_names().get(folded(word), ("", ""))[0]
    return bool(spelling) and (word.isascii() or word.lower() == spelling or not is_ordinary(word))


def gender_of(name: str) -> str:
    guess = "male" if name.endswith(("o", "os", "im")) and not name.endswith("cao") else "female"
    return _first_names().get(name, ("", guess))[1]


def names_of(person: Row) -> list[tuple[str, ...]]:
    """The folded words of their own name, and then of each of their other names to hide."""
    others = re.split(r"[,;/\n]| e ", person["other_names"])
    return [_parts(person["name"], described=False), *(_parts(name, described=True) for name in others)]


def names_said(named: Row, speaker: Row, text: str) -> list[str]:
    """Of each name hidden for `named`, the words that `text` holds and that `speaker` does not hide."""
    hidden = {part for parts in names_of(speaker) for part in parts}
    spellings = {folded(word): word for word in set(WORD.findall(unicodedata.normalize("NFC", text)))}
    said = [
        " ".join(spellings[part].title() for part in parts if part in spellings and part not in hidden)
        for parts in names_of(named)
    ]
    return [name for name in dict.fromkeys(said) if name]


def _parts(name: str, described: bool) -> tuple[str, ...]:
    """A name may be `described`, as in "a minha filha Ana, que mora longe"."""
    found = [word for word in WORD.findall(unicodedata.normalize("NFC", name)) if word[1:]]
    parts = [
        word
        for word in found
        if folded(word) not in listed("titles", "relations", "not_names")
        and not (described and word.islower() and is_ordinary(word) and not _may_be_name(word))
    ]
    # "Neto" and "Filho" are surnames too.
    if parts and not described and folded(found[-1]) in listed("relations"):
        parts.append(found[-1])
    return tuple(map(folded, parts))


def _may_be_name(word: str) -> bool:
    return folded(word) in listed("names_that_are_words") or is_first_name(word)


@cache
def _first_names() -> dict[str, tuple[str, str]]:
    """The spelling and the gender of each, by its folded form."""
    return {
        fold(name): (name.lower(), gender)
        for kind, gender in (("men", "male"), ("women", "female"))
        for name in (*sorted(words(kind)), *name_list(kind), *name_list(gender))
    }


@cache
def _vocabulary() -> frozenset[str]:
    """The listed words, and every word that the robot's own talk writes without a capital."""
    texts = map(read_text, [CONFIG / "listener.pt.txt", *(CONFIG / "bank" / "topics").iterdir()])
    lower_case = {word for text in texts for word in WORD.findall(text) if word.islower()}
    return listed("names_that_are_words", "titles", "relations", "not_names") | set(map(fold, lower_case))
