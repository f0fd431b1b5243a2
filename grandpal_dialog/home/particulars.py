"""The people and numbered rooms of a text. One of them never stands for another, however alike the words."""

import re
from dataclasses import dataclass

from grandpal_dialog.home.words import listed, read_words
from grandpal_dialog.portuguese.numbers import WHOLE, searchable, whole_value
from grandpal_dialog.portuguese.spoken import ordinal
from grandpal_dialog.portuguese.text import fold

_ORDINALS = {fold(ordinal(number)): number for number in range(1, 11)}
_ROOM = re.compile(
    r"\b(?P<room>quarto|sala|piso|andar|bloco|ala|mesa|porta|cama|gabinete) (?:n\.?[ºo] ?|numero )?"
    rf"(?:(?P<number>{WHOLE})(?P<letter>[a-g]\b)?|(?P<alone>[b-df-g]\b|[ae](?=\W*$)))"
    rf"|\b(?:(?P<digit>\d)\.?[ºo]|(?P<ordinal>{'|'.join(_ORDINALS)})) (?:andar|piso)"
)
_TITLE = re.compile(
    r"\b(?:senhora?|sra?|dona|doutora?|dra?|padre|professora?|profa?|d|enf|enfermeir[oa])\.? $"
)
_PLACE = re.compile(r"\b(?:d[eoa]|em|n[oa]|para|até|ao|à|(?<!com )(?<!é )(?<!se )a)(?: [A-ZÀ-Ú]\w+)+")


@dataclass(frozen=True)
class Particulars:
    """Who and which room a text is about."""

    names: tuple[str, ...]
    """Folded, in their order."""
    relatives: frozenset[str]
    rooms: frozenset[str]


def read_particulars(text: str) -> Particulars:
    words = searchable(text)
    names, relatives = [], set()
    previous = ""
    for word in re.finditer(r"\w+", words):
        written = text[word.start() : word.end()]
        if word[0].removesuffix("s") in listed("relatives"):
            relatives.add(written.lower() if word[0].startswith("avo") else word[0])
        # "A minha filha Rita" is known as the daughter.
        elif previous not in listed("relatives") and _is_name(written, words[: word.start()]):
            names.append(word[0])
        previous = word[0]
    return Particulars(tuple(names), frozenset(relatives), frozenset(map(_room, _ROOM.finditer(words))))


def names_a_person(text: str) -> bool:
    """ "Com a Vanda" does, while "ao centro de Tavira" names a place."""
    return bool(people_in(text))


def people_in(text: str) -> tuple[str, ...]:
    return read_particulars(_PLACE.sub("", text)).names


def _is_name(word: str, before: str) -> bool:
    """It has a capital within a sentence, and is neither a title nor a known subject such as "Missa"."""
    inside = _TITLE.search(before[-14:]) or re.search(r"[\w,] $", before[-2:])
    if not (word.istitle() and inside) or _TITLE.fullmatch(f"{fold(word)} "):
        return False
    return bool(_TITLE.search(before[-14:])) or any(not each.topics for each in read_words(word))


def _room(match: re.Match[str]) -> str:
    if not match["room"]:
        return f"piso {match['digit'] or _ORDINALS[match['ordinal']]}"
    label = match["alone"] or f"{whole_value(match['number'])}{match['letter'] or ''}"
    return f"{match['room'].replace('andar', 'piso')} {label}"
