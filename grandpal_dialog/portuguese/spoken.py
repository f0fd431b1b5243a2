"""Text as it is said in Portugal: figures and abbreviations in words, and no Markdown or emoji."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache

from unicode_rbnf import RbnfEngine

from grandpal_dialog.portuguese.lexicon import table, words
from grandpal_dialog.portuguese.sentences import expects_letter
from grandpal_dialog.portuguese.text import fold
from grandpal_dialog.portuguese.verbs import readings

_NUMBER = r"(?<!\d)(?:[1-9]\d{0,2}(?:[. \u00a0\u202f]\d{3})+(?!\d)(?:,\d+)?|\d+(?:[.,]\d+)?)"
_MONEY = r"\bR\$|[€$£]"
_NEXT_WORD = r"(?=(?: mil)? (?P<noun>[^\W\d][\w-]*)|)"
_FRACTION_SIGN = "[¼-¾⅓-⅞]"
_ROMAN = {"I": 1, "V": 5, "X": 10}
_FIGURE = re.compile(rf"[\d€$£]|{_FRACTION_SIGN}")
_EMOJI = (
    r"(?:[\U0001f000-\U0001faff\U000e0020-\U000e007f\u2190-\u21ff\u2300-\u23ff\u25a0-\u27bf\u2900-\u297f"
    r"\u2b00-\u2bff\u200d\u20e3\ufe0e\ufe0f\u203c\u2049\u2139\u3030\u303d\u3297\u3299•©®™]"
    r"|(?<!\S)[:;]-?[()D](?!\S))"
)
_Say = Callable[[re.Match[str]], str] | str
_UNREAD: list[tuple[str, _Say]] = [
    (r"!?\[([^\[\]\n]*)\]\([^()\s]*\)", r"\1"),  # A link keeps its words.
    (r"(?m)^ *(?:(?:#+|[-+*](?: \[[ xX]\])?) +|> *(?![\d ]))+|^[-=:| ]{3,}$| #+$", ""),
    (r"(?<=\d)(?:\*| \* )(?=\d)", " vezes "),
    (r"(?<=[^\W_])(?:_| ?\| ?)(?=[^\W_])", " "),
    (r"[*_`|]+|~~|</?[a-z]+ ?/?>", ""),
    (rf"^(?:{_EMOJI} *)+|(?: ?{_EMOJI})+(?![^\s.,;:!?])", ""),
    (rf"(?: ?{_EMOJI})+", " "),
]


def spoken_form(text: str) -> str:
    """`text` with its numbers, times, dates, amounts and abbreviations written out, for a voice to read."""
    for pattern, say in _rules(figures=bool(_FIGURE.search(text))):
        text = pattern.sub(say, text)
    return text


def cardinal(n: int, feminine: bool = False) -> str:
    # The Unicode rules say "um mil milhões", which nobody does.
    return re.sub(r"^um (?=mil\b)", "", _spelt(n, "cardinal", feminine))


def ordinal(n: int, feminine: bool = False) -> str:
    return _spelt(n, "ordinal", feminine)


def _spelt(n: int, kind: str, feminine: bool) -> str:
    gender = "feminine" if feminine else "masculine"
    return _speller().format_number(n, ruleset_names=[f"spellout-{kind}-{gender}"]).text


@cache
def _speller() -> RbnfEngine:
    return RbnfEngine.for_language("pt_PT")


def _digit_by_digit(digits: str) -> str:
    return " ".join(cardinal(int(digit)) for digit in digits if digit.isdigit())


@cache
def _rules(figures: bool) -> list[tuple[re.Pattern[str], _Say]]:
    """Most texts hold no figure, and are spared those rules."""
    rules: list[tuple[str, _Say]] = [
        *_UNREAD,
        (r"\b([Ss]éc(?:ulo|\.)) ([IVX]{1,5})\b", lambda m: f"século {cardinal(_roman(m[2]))}"),
        (rf"(?<![\w/])(?:{_any_of('abbreviations')}|[sdn](?:ra?\.|\.º))(?![\wªº])", _abbreviation),
        (r"\bD\. (?=([A-ZÀ-Ú]\w+))", _title),
    ]
    if figures:
        rules += _figure_rules()
    return [(re.compile(pattern), say) for pattern, say in rules]


def _figure_rules() -> list[tuple[str, _Say]]:
    months, helplines = (table("spoken")[name].replace(" ", "|") for name in ("months", "helplines"))
    return [
        (rf"(\d?)({_FRACTION_SIGN})", lambda m: f"{m[1]} {unicodedata.normalize('NFKC', m[2])}".lstrip()),
        ("\u2044", "/"),
        (rf"(?<![\d/-])(?<!\d[.,])(?:{helplines})(?![.,/-]?\d)", _helpline),
        (r"\b(?P<y>\d{4})-(?P<m>\d\d)-(?P<d>\d\d)\b", _date),
        (r"\b(?P<d>\d\d?)([/.-])(?P<m>\d\d?)\2(?P<y>\d{4}|\d\d)\b(?![.,]\d)", _date),
        (r"(?:(?<=\bdia )|(?=\d\d/[01]\d))(?P<d>\d\d?)/(?P<m>\d\d?)\b(?P<y>)(?!/)", _date),
        (r"(?<![\d.,])(?:\+351 ?)?(?:[29]\d\d|[78]0\d)(?: ?\d){6}(?![\d,]\d| ?(?:€|euros))\b", _telephone),
        (r"\b([1-9]\d{3})-(\d{3})\b", lambda m: f"{cardinal(int(m[1]))}, {_figure(m[2])}"),  # A postcode.
        (r"\b([àÀ]s [012]?\d)\.([0-5]\d)(?!\d)", r"\1:\2"),
        (r"\b([01]?\d|2[0-4])(?::([0-5]\d)(?::[0-5]\d)?(?: ?h(?:oras)?)?|[hH]([0-5]\d)(?:m|min)?)\b", _time),
        (rf"\b0?(\d\d?)(?:\.?º)?(?= de (?i:{months})\b)", lambda m: cardinal(int(m[1]))),
        (r"\b([1-9]\d{0,2})\.?([ºª])(?! ?[CF]\b)", _ordinal),
        (r"(?<=\d)(?:(?<!/\d)-(?=[1-3]/[2-4]\b)|[ \u00a0\u202f]+(?=\d/\d))", " "),
        (r"(?<=\d) ?[-–] ?(?=\d)", " a "),
        (
            r"(?:(?<![\d/])(?<!\d[.,])(?P<whole>\d{1,3}) (?:e )?)?(?<![\d/])(?P<above>[1-7])/(?P<below>[2-8])"
            rf"(?![\d/])(?: ?(?P<unit>{_any_of('units')})(?![\w/]))?{_NEXT_WORD}",
            _fraction,
        ),
        (r"(?<=\d)/(?=\d)", " por "),
        (r"(?<![\w)])[-−](?=\d)", "menos "),
        (rf"(?:\bUS)?({_MONEY}) ?({_NUMBER})( mil(?:hão|hões)?\b)?", r"\2\3 \1"),
        (rf"(?<=milhão|ilhões) ({_MONEY})", lambda m: " de " + table("spoken")["units"][m[1]][1]),
        (rf"(?<=mil) ({_MONEY})", lambda m: " " + table("spoken")["units"][m[1]][1]),
        (rf"({_NUMBER}) ?({_any_of('units')}|euros?)(?![\w/])", _measure),
        (rf"({_NUMBER}){_NEXT_WORD}", _count),
    ]


def _any_of(section: str) -> str:
    return "|".join(re.escape(key) for key in sorted(table("spoken")[section], key=len, reverse=True))


def _abbreviation(match: re.Match[str]) -> str:
    known = table("spoken")["abbreviations"]
    said = known.get(match[0]) or known.get(match[0].capitalize(), match[0])
    ends_sentence = match[0].endswith(".") and not match.string[match.end() :].strip()
    return f"{said}." if ends_sentence else said


def _title(match: re.Match[str]) -> str:
    """The letter is a title in "D. Ana", but in "vitamina D. Faz bem" a sentence ends on a letter."""
    word = match[1]
    ordinary = readings(word.lower()) or word.lower() in words("determiners", "attractors", "clause_openers")
    if expects_letter(match.string[: match.start()]) or (ordinary and word not in words("men", "women")):
        return match[0]
    return "dom " if word in words("men") else "dona "


def _helpline(match: re.Match[str]) -> str:
    """Digit by digit where it is a number to ring, and not a year or an amount."""
    before, after = fold(match.string[: match.start()]), fold(match.string[match.end() :])
    year = re.search(r"\b(?:em|de|desde|ate|ano) $", before)
    amount = re.match(r" ?(?:[€$£%]|(?!mas\b|(?:n|d|a)?[ao]s\b)\w+s\b)", after)
    rung = re.search(r"\b(?:lig[au]|linha|telefon|marque|disque|contac?t|suicid)", f"{before} {after}")
    if year or amount or not (rung or re.search(r"\b(?:o|ao|no|do|pelo|numero) $", before)):
        return match[0]
    return _digit_by_digit(match[0])


def _fraction(match: re.Match[str]) -> str:
    """With its whole number and its unit, if it has them: "uma e meia colheres", "meio quilo"."""
    above = int(match["above"])
    below = int(match["below"])
    whole = match["whole"]
    if above >= below:
        return match[0]
    one, many = table("spoken")["units"].get(match["unit"], ("", ""))
    feminine = _is_feminine(one.split()[0] if one else _noun(match))
    if below == 2:
        said = "meia" if feminine else "meio"
    else:
        part = "terço" if below == 3 else ordinal(below)
        said = f"um {part}" if above == 1 else f"{cardinal(above)} {part}s"
    if whole:
        return f"{cardinal(int(whole), feminine)} e {said} {many}".rstrip()
    if not one:
        return said
    return f"{said} {one}" if below == 2 else f"{said} de {one}"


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
    return ", ".join(cardinal(int(g)) if len(g) == 2 and g[0] != "0" else _digit_by_digit(g) for g in groups)


def _time(match: re.Match[str]) -> str:
    hour = int(match[1]) % 24
    minute = int(match[2] or match[3])
    said = cardinal(hour, feminine=True) if hour else "zero horas"
    if minute:
        return f"{said} e {'meia' if minute == 30 and 0 < hour < 12 else cardinal(minute)}"
    if hour == 0:
        return said
    return f"{said} hora" if hour == 1 else f"{said} horas"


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
    return _digit_by_digit(digits) if code else cardinal(int(digits), feminine)


def _number(number: str, noun: str) -> str:
    whole, fraction = _parts(number)
    if fraction:
        decimals = _digit_by_digit(fraction) if fraction[0] == "0" else _figure(fraction)
        return f"{_figure(whole)} vírgula {decimals}"
    return _figure(whole, _is_feminine(noun))


def _is_feminine(noun: str) -> bool:
    noun = noun.lower()
    data = table("spoken")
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
        parts = []
        if whole.strip("0") or not cents:
            parts.append(f"{_figure(whole)} {one if whole == '1' else many}")
        if cents:
            parts.append(f"{cardinal(cents)} {'cêntimo' if cents == 1 else 'cêntimos'}")
        return " e ".join(parts)
    said = _number(match[1], one.split()[0])
    of = " de" if said.endswith(("milhão", "milhões")) else ""
    return f"{said}{of} {one if (whole.lstrip('0'), fraction) == ('1', '') else many}"


def _noun(match: re.Match[str]) -> str:
    """What a number counts: the next word, or the hours that "às 2" leaves unsaid."""
    noun = match["noun"] or ""
    before = match.string[max(0, match.start() - 7) : match.start()]
    hour = re.search(r"\b(?:[àÀ]s?|[Dd]as|[Pp]elas|[Ss]ão|as) $", before)
    return "horas" if hour and noun in ("", "e", "da", "de", "em", "às", "menos", "ou") else noun


def _count(match: re.Match[str]) -> str:
    text = match.string
    said = _number(match[1], _noun(match))
    if text[match.start() - 1 : match.start()].isalpha():
        said = f" {said}"
    if text[match.end() : match.end() + 1].isalpha():
        said = f"{said} "
    return said
