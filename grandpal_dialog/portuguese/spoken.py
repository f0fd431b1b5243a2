"""Figures and abbreviations as they are said in Portugal."""

import re
from collections.abc import Callable
from functools import cache

from grandpal_dialog.portuguese.lexicon import table, words
from grandpal_dialog.portuguese.numbers import cardinal, digit_by_digit, ordinal
from grandpal_dialog.portuguese.text import fold

_NUMBER = r"(?<!\d)(?:[1-9]\d{0,2}(?:[. \u00a0\u202f]\d{3})+(?!\d)(?:,\d+)?|\d+(?:[.,]\d+)?)"
_MONEY = r"\bR\$|[€$£]"
_FRACTIONS = {"½": "meio", "¼": "um quarto", "¾": "três quartos"}
_FRACTIONS |= {
    "1/2": "meio",
    "1/3": "um terço",
    "2/3": "dois terços",
    "1/4": "um quarto",
    "3/4": "três quartos",
}
_ROMAN = {"I": 1, "V": 5, "X": 10}
_FIGURE = re.compile(r"[\d½¼¾€$£]")
_Say = Callable[[re.Match[str]], str] | str


def spoken_form(text: str) -> str:
    """`text` with its numbers, times, dates, amounts and abbreviations written out, for a voice to read."""
    for pattern, say in _rules(figures=bool(_FIGURE.search(text))):
        text = pattern.sub(say, text)
    return text


@cache
def _rules(figures: bool) -> list[tuple[re.Pattern[str], _Say]]:
    """Most texts hold no figure, and are spared those rules."""
    rules: list[tuple[str, _Say]] = [
        (r"\b([Ss]éc(?:ulo|\.)) ([IVX]{1,5})\b", lambda m: f"século {cardinal(_roman(m[2]))}"),
        (rf"(?<![\w/])(?:{_any_of('abbreviations')}|[sdn](?:ra?\.|\.º))(?![\wªº])", _abbreviation),
        (r"\bD\. (?=([A-ZÀ-Ú]\w+))", lambda m: "dom " if m[1] in words("men") else "dona "),
    ]
    return [(re.compile(pattern), say) for pattern, say in rules + _figure_rules() * figures]


def _figure_rules() -> list[tuple[str, _Say]]:
    months = table("spoken")["months"].replace(" ", "|")
    return [
        (r"\b(?P<y>\d{4})-(?P<m>\d\d)-(?P<d>\d\d)\b", _date),
        (r"\b(?P<d>\d\d?)([/.-])(?P<m>\d\d?)\2(?P<y>\d{4}|\d\d)\b(?![.,]\d)", _date),
        (r"(?:(?<=\bdia )|(?=\d\d/[01]\d))(?P<d>\d\d?)/(?P<m>\d\d?)\b(?P<y>)(?!/)", _date),
        (r"(?<![\d.,])(?:\+351 ?)?(?:[29]\d\d|[78]0\d)(?: ?\d){6}(?![\d,]\d| ?(?:€|euros))\b", _telephone),
        (r"\b([1-9]\d{3})-(\d{3})\b", lambda m: f"{cardinal(int(m[1]))}, {_figure(m[2])}"),  # A postcode.
        (r"\b([àÀ]s [012]?\d)\.([0-5]\d)(?!\d)", r"\1:\2"),
        (r"\b([01]?\d|2[0-4])(?::([0-5]\d)(?::[0-5]\d)?(?: ?h(?:oras)?)?|[hH]([0-5]\d)(?:m|min)?)\b", _time),
        (rf"\b0?(\d\d?)(?:\.?º)?(?= de (?i:{months})\b)", lambda m: cardinal(int(m[1]))),
        (r"\b([1-9]\d{0,2})\.?([ºª])(?! ?[CF]\b)", _ordinal),
        (r"(?<![\d/])(?:\d/\d|[½¼¾])(?![\d/])", lambda m: _FRACTIONS.get(m[0], m[0])),
        (r"(?<=\d)/(?=\d)", " por "),
        (r"(?<=\d) ?[-–] ?(?=\d)", " a "),
        (r"(?<![\w)])[-−](?=\d)", "menos "),
        (rf"(?:\bUS)?({_MONEY}) ?({_NUMBER})( mil(?:hão|hões)?\b)?", r"\2\3 \1"),
        (rf"(?<=milhão|ilhões) ({_MONEY})", lambda m: " de " + table("spoken")["units"][m[1]][1]),
        (rf"(?<=mil) ({_MONEY})", lambda m: " " + table("spoken")["units"][m[1]][1]),
        (rf"({_NUMBER}) ?({_any_of('units')}|euros?)(?![\w/])", _measure),
        (rf"({_NUMBER})(?=(?: mil)? ([^\W\d][\w-]*)|)", _count),
    ]


def _any_of(section: str) -> str:
    return "|".join(re.escape(key) for key in sorted(table("spoken")[section], key=len, reverse=True))


def _abbreviation(match: re.Match[str]) -> str:
    known = table("spoken")["abbreviations"]
    said = known.get(match[0]) or known.get(match[0].capitalize(), match[0])
    ends_sentence = match[0].endswith(".") and not match.string[match.end() :].strip()
    return said + "." * ends_sentence


def _roman(numeral: str) -> int:
    values = [_ROMAN[letter] for letter in numeral]
    return sum(-v if v < max(values[i:]) else v for i, v in enumerate(values))


def _date(match: re.Match[str]) -> str:
    day, month = int(match["d"]), int(match["m"])
    if not (1 <= day <= 31 and 1 <= month <= 12):
        return match[0]
    year = f" de {cardinal(int(match['y']))}" if match["y"] else ""
    return f"{cardinal(day)} de {table('spoken')['months'].split()[month - 1]}{year}"


def _telephone(match: re.Match[str]) -> str:
    """In the groups it is written in. Pairs are said as numbers: "oito zero oito, vinte e quatro, ..."."""
    number = match[0].removeprefix("+351").strip()
    groups = number.split() if " " in number else re.findall("...", number)
    return ", ".join(cardinal(int(g)) if len(g) == 2 and g[0] != "0" else digit_by_digit(g) for g in groups)


def _time(match: re.Match[str]) -> str:
    hour, minute = int(match[1]) % 24, int(match[2] or match[3])
    said = cardinal(hour, feminine=True) if hour else "zero horas"
    if minute:
        return f"{said} e {'meia' if minute == 30 and 0 < hour < 12 else cardinal(minute)}"
    return said + ("" if hour == 0 else " hora" if hour == 1 else " horas")


def _ordinal(match: re.Match[str]) -> str:
    before, after = match.string[: match.start()], match.string[match.end() :]
    temperature = re.search(r"\b(?:est(?:ão|avam)|temperatura|febre|m[áí][xn]ima)\b", before, re.I)
    if (
        match[2] == "º"
        and "." not in match[0]
        and temperature
        and not re.match(r" (?:andar|ano|lugar)", after)
    ):
        return f"{match[1]}°"
    return ordinal(int(match[1]), match[2] == "ª")


def _parts(number: str) -> tuple[str, str]:
    """The digits before and after the decimal mark."""
    plain = re.sub(r"[. \u00a0\u202f](?=\d{3}(?!\d))", "", number) if number[0] != "0" else number
    whole, _, fraction = plain.replace(".", ",").partition(",")
    return whole, fraction


def _figure(digits: str, feminine: bool = False) -> str:
    code = len(digits) > 12 or (digits[0] == "0" and len(digits) > 2)
    return digit_by_digit(digits) if code else cardinal(int(digits), feminine)


def _number(number: str, noun: str) -> str:
    whole, fraction = _parts(number)
    if fraction:
        decimals = digit_by_digit(fraction) if fraction[0] == "0" else _figure(fraction)
        return f"{_figure(whole)} vírgula {decimals}"
    return _figure(whole, _is_feminine(noun))


def _is_feminine(noun: str) -> bool:
    noun, data = noun.lower(), table("spoken")
    if noun in data["masculine"].split():
        return False
    return noun in data["feminine"].split() or bool(
        re.search(r"(?:as?|[cs]ao|[cs]oes|dades?|ge[mn]s?)$", fold(noun))
    )


def _measure(match: re.Match[str]) -> str:
    one, many = table("spoken")["units"].get(match[2], ("euro", "euros"))
    whole, fraction = _parts(match[1])
    if one in ("euro", "dólar") and 0 < len(fraction) <= 2:
        cents = int(fraction.ljust(2, "0"))
        parts = [f"{_figure(whole)} {one if whole == '1' else many}"] * bool(whole.strip("0") or not cents)
        parts += [f"{cardinal(cents)} {'cêntimo' if cents == 1 else 'cêntimos'}"] * bool(cents)
        return " e ".join(parts)
    said = _number(match[1], one.split()[0])
    of = " de" if said.endswith(("milhão", "milhões")) else ""
    return f"{said}{of} {one if (whole.lstrip('0'), fraction) == ('1', '') else many}"


def _count(match: re.Match[str]) -> str:
    text, noun = match.string, match[2] or ""
    hour = re.search(
        r"\b(?:[àÀ]s?|[Dd]as|[Pp]elas|[Ss]ão|as) $", text[max(0, match.start() - 7) : match.start()]
    )
    if hour and (not noun or noun in ("e", "da", "de", "em", "às", "menos", "ou")):
        noun = "horas"
    before = " " * text[match.start() - 1 : match.start()].isalpha()
    return before + _number(match[1], noun) + " " * text[match.end() : match.end() + 1].isalpha()
