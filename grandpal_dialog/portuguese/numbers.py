"""Numbers in words, with Portugal's spellings and its long scale."""

import re

_UNITS = re.findall(
    r"\w+",
    "zero um dois três quatro cinco seis sete oito nove dez onze doze treze catorze quinze dezasseis "
    "dezassete dezoito dezanove",
)
_TENS = ("vinte", "trinta", "quarenta", "cinquenta", "sessenta", "setenta", "oitenta", "noventa")
_HUNDREDS = ("duz", "trez", "quatroc", "quinh", "seisc", "setec", "oitoc", "novec")
_ORDINALS = (
    "primeir segund terceir quart quint sext sétim oitav non",
    "décim vigésim trigésim quadragésim quinquagésim sexagésim septuagésim octogésim nonagésim",
    "centésim ducentésim trecentésim quadringentésim quingentésim sexcentésim septingentésim octingentésim "
    "nongentésim",
)
_SCALES = ((10**6, "um milhão", "milhões"), (1000, "mil", "mil"))


def cardinal(n: int, feminine: bool = False) -> str:
    """A whole number from 0 up to, but not including, a million million."""
    for size, one, many in _SCALES:
        if n >= size:
            count, rest = divmod(n, size)
            head = one if count == 1 else f"{cardinal(count, feminine and size == 1000)} {many}"
            last = rest // 1000 if rest % 1000 == 0 else rest
            joint = " e " if last < 100 or (last < 1000 and last % 100 == 0) else " "
            return head + joint + cardinal(rest, feminine) if rest else head
    if n < 20:
        return {1: "uma", 2: "duas"}[n] if feminine and n in (1, 2) else _UNITS[n]
    if n == 100:
        return "cem"
    if n < 100:
        head, rest = _TENS[n // 10 - 2], n % 10
    else:
        head = "cento" if n < 200 else _HUNDREDS[n // 100 - 2] + ("entas" if feminine else "entos")
        rest = n % 100
    return f"{head} e {cardinal(rest, feminine)}" if rest else head


def ordinal(n: int, feminine: bool = False) -> str:
    """An ordinal from 1 to 999."""
    places = [_ORDINALS[place].split()[int(d) - 1] for place, d in enumerate(str(n)[::-1]) if d != "0"]
    return " ".join(stem + "oa"[feminine] for stem in reversed(places))


def digit_by_digit(digits: str) -> str:
    return " ".join(_UNITS[int(digit)] for digit in digits if digit.isdigit())
