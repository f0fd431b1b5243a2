"""Reading days: "amanhã", "na sexta", "dia 12", "para a semana"."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date, timedelta

from grandpal_dialog.portuguese.numbers import WHOLE, Found, searchable, whole_value

WEEKDAYS = ("segunda", "terca", "quarta", "quinta", "sexta", "sabado", "domingo")
"""As `searchable` spells them, in the order of `date.weekday`."""
MONTHS = (
    *("janeiro", "fevereiro", "marco", "abril", "maio", "junho"),
    *("julho", "agosto", "setembro", "outubro", "novembro", "dezembro"),
)
_NEAR = {"antes de ontem": -2, "anteontem": -2, "ontem": -1, "hoje": 0, "depois de amanha": 2, "amanha": 1}
_NEXT_WEEK = r"(?:para a|pra|[dn]a) (?:proxima semana|semana que vem)|(?:para a|pra) semana"
# Five of the weekdays are ordinals too, and "quinta" is a farm.
_NOT_A_DAY = (
    r"(?! (?:vez|classe|gaveta|porta|prateleira|guerra|mao|parte|dose|mulher|filha|fila|pagina|volta)\b)"
    r"(?!(?<=quinta) d[oa]s? (?!proxima|semana|parte))"
)
_WEEKDAY = rf"(?P<weekday>{'|'.join(WEEKDAYS)})(?: feira)?\b{_NOT_A_DAY}"
_LEAD = r"(?:(?:para|ate) )?(?:(?:n?[ao]|d[eao]|ao) )?"
_Read = Callable[[re.Match[str], date, bool], date | None]


def find_days(text: str, today: date, past: bool = False) -> list[Found[date]]:
    """Every day named in `text`. "Na sexta" and "dia 12" are the next such day or, with `past`, the last."""
    words = searchable(text)
    found = []
    for pattern, read in _FORMS:
        for match in list(pattern.finditer(words)):
            words = words[: match.start()] + " " * len(match[0]) + words[match.end() :]
            with suppress(OverflowError):
                if day := read(match, today, past):
                    found.append(Found(day, *match.span()))
    return sorted(found, key=lambda day: day.start)


def read_day(text: str, today: date, past: bool = False) -> date | None:
    """The first of `find_days`."""
    return next((found.value for found in find_days(text, today, past)), None)


def _numbered(match: re.Match[str], today: date, past: bool) -> date | None:
    parts = match.groupdict()
    day = 1 if parts["day"] == "primeiro" else whole_value(parts["day"])
    named = parts.get("month") or "0"
    month = MONTHS.index(named) + 1 if named in MONTHS else int(named)
    if parts.get("next_month"):
        month = today.month % 12 + 1
    if year := parts.get("year"):
        with suppress(ValueError):
            return date(int(year), month, day)
        return None
    days = (today + timedelta(-n if past else n) for n in range(367 if month else 63))
    return next((each for each in days if each.day == day and month in (0, each.month)), None)


def _weekday(match: re.Match[str], today: date, past: bool) -> date:
    ahead = WEEKDAYS.index(match["weekday"]) - today.weekday()
    if match["week_before"] or match["week_after"]:
        return today + timedelta(ahead + 7)
    if ahead == 0 and (match["this"] or re.search(r"\bhoje\b", match.string)):
        return today
    if match["last"] or match["was"] or (past and not match["next"]):
        return today - timedelta(-ahead % 7 or 7)
    return today + timedelta(ahead % 7 or 7)


def _counted(match: re.Match[str], today: date, past: bool) -> date:
    return today + timedelta(whole_value(match["count"]) * (7 if match["unit"].startswith("semana") else 1))


def _form(pattern: str, read: _Read) -> tuple[re.Pattern[str], _Read]:
    return re.compile(rf"\b(?:{pattern})\b"), read


_DAY_NUMBER = rf"(?P<day>primeiro|{WHOLE})"
_FORMS = (
    _form(rf"{_LEAD}(?:dia )?(?P<year>\d{{4}})-(?P<month>\d\d)-(?P<day>\d\d)", _numbered),
    _form(rf"{_LEAD}(?:dia )?(?P<day>\d\d?)[/.-](?P<month>\d\d?)[/.-](?P<year>\d{{4}})", _numbered),
    _form(rf"{_LEAD}(?:dia |(?=\d\d?/\d\d))(?P<day>\d\d?)/(?P<month>\d\d?)", _numbered),
    _form(
        rf"{_LEAD}(?:dia )?{_DAY_NUMBER} de (?P<month>{'|'.join(MONTHS)})(?: de (?P<year>\d{{4}}))?",
        _numbered,
    ),
    _form(
        rf"{_LEAD}(?:proximo )?(?<!por )(?<!meio )(?<!bom )dia {_DAY_NUMBER}"
        r"(?: deste mes|(?P<next_month> do (?:proximo mes|mes que vem)))?",
        _numbered,
    ),
    # "De hoje a oito" is a week, and "de hoje a quinze" a fortnight.
    _form(r"de hoje a (?:oito|8)(?: dias)?", lambda match, today, past: today + timedelta(7)),
    _form(r"de hoje a (?:quinze|15)(?: dias)?", lambda match, today, past: today + timedelta(14)),
    _form(rf"(?:daqui a|dentro de|de hoje a) (?P<count>{WHOLE}) (?P<unit>dias?|semanas?)", _counted),
    _form(
        rf"(?:(?P<week_before>{_NEXT_WEEK}),? )?{_LEAD}"
        rf"(?:(?P<this>n?est[ae] )|(?P<next>proxim[ao] )|(?P<last>(?:ultim|passad)[ao] ))?{_WEEKDAY}"
        rf"(?:,? (?P<week_after>{_NEXT_WEEK})| que vem|(?P<was> passad[ao]))?",
        _weekday,
    ),
    _form(_NEXT_WEEK, lambda match, today, past: today + timedelta(7)),
    _form(r"(?:na )?semana passada", lambda match, today, past: today - timedelta(7)),
    _form(
        rf"(?:(?:para|ate) )?(?P<near>{'|'.join(_NEAR)})",
        lambda match, today, past: today + timedelta(_NEAR[match["near"]]),
    ),
)
