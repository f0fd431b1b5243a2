"""Reading numbers that were said or typed, in words or digits. `spoken.py` does the opposite."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Generic, TypeVar

from grandpal_dialog.portuguese.text import fold

T = TypeVar("T")


def _counted(words: str, first: int, step: int) -> dict[str, int]:
    forms = enumerate(words.split())
    return {word: first + step * place for place, spellings in forms for word in spellings.split("/")}


_UNITS = _counted("um/uma dois/duas tres quatro cinco seis sete oito nove", 1, 1)
_TEENS = _counted("dez onze doze treze catorze/quatorze quinze dezasseis/dezesseis", 10, 1)
_TEENS |= _counted("dezassete/dezessete dezoito dezanove/dezenove", 17, 1)
_TENS = _counted("vinte trinta quarenta cinquenta sessenta setenta oitenta noventa", 20, 10)
_STEMS = _counted("duzent trezent quatrocent quinhent seiscent setecent oitocent novecent", 200, 100)
_HUNDREDS = {"cem": 100, "cento": 100} | {stem + end: n for stem, n in _STEMS.items() for end in ("os", "as")}
_VALUES = _UNITS | _TEENS | _TENS | _HUNDREDS

_UNIT, _TEEN, _TEN, _HUNDRED = (f"(?:{'|'.join(words)})\\b" for words in (_UNITS, _TEENS, _TENS, _HUNDREDS))
_BELOW_100 = f"(?:{_TEN}(?: e {_UNIT})?|{_TEEN}|{_UNIT})"
_BELOW_1000 = f"(?:(?<!por ){_HUNDRED}(?: e {_BELOW_100})?|{_BELOW_100})"
WHOLE = rf"(?:\d{{1,9}}(?!\d)|zero\b|(?:{_BELOW_1000} )?mil\b(?:(?: e)? {_BELOW_1000})?|{_BELOW_1000})"
"""A pattern for a whole number in `searchable` text."""
_NUMBER = re.compile(
    rf"\b(?:(?P<half_dozen>meia duzia)|(?P<whole>\d{{1,3}}(?:\.\d{{3}})+(?!\d)|{WHOLE})"
    rf"(?:(?P<dozens> duzias?)|(?P<half> e mei[oa]\b)"
    rf"|(?:[.,](?=\d)| virgula | ponto )(?P<decimals>{WHOLE}))?)"
)


@dataclass(frozen=True)
class Found(Generic[T]):
    """Something read from a text, and where it stands in it (in its NFC form)."""

    value: T
    start: int
    end: int


def searchable(text: str) -> str:
    """`text` in lower case, with no accents or hyphens between words, and each character in its place."""
    folded = "".join(fold(character)[:1] or " " for character in unicodedata.normalize("NFC", text))
    return re.sub(r"(?<=[a-z])-|\s", " ", folded)


def whole_value(words: str) -> int:
    """The value of something that `WHOLE` has matched."""
    if words[0].isdigit():
        return int(words.replace(".", ""))
    total = 0
    for word in words.split():
        total = (total or 1) * 1000 if word == "mil" else total + _VALUES.get(word, 0)
    return total


def find_numbers(text: str) -> list[Found[float]]:
    """Every number in `text`: "oitenta e três", "37,5", "sete e meio", "meia dúzia". Whole ones are ints."""
    return [Found(_value(match), *match.span()) for match in _NUMBER.finditer(searchable(text))]


def read_number(text: str) -> float | None:
    """The first number in `text`. "Um" and "uma", which may be articles, count only if there is no other."""
    words, found = searchable(text), find_numbers(text)
    certain = [number for number in found if words[number.start : number.end] not in ("um", "uma")]
    return next((number.value for number in certain or found), None)


def _value(match: re.Match[str]) -> float:
    if match["half_dozen"]:
        return 6
    whole = whole_value(match["whole"])
    if decimals := match["decimals"]:
        return float(f"{whole}.{decimals if decimals.isdigit() else whole_value(decimals)}")
    if match["half"]:
        return whole + 0.5
    return whole * 12 if match["dozens"] else whole
