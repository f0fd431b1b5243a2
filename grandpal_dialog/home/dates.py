"""The days that a grid is about, as its headings and its title give them."""

import re
from calendar import monthrange
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise

from grandpal_dialog import UserError
from grandpal_dialog.portuguese.days import WEEKDAYS
from grandpal_dialog.portuguese.lexicon import table
from grandpal_dialog.portuguese.numbers import searchable

_MONTHS = searchable(table("spoken")["months"]).split()
_MONTH = rf"(?:{'|'.join(f'{name[:3]}(?:{name[3:]})?' for name in _MONTHS)})\b\.?"
_SHORT_DAYS = [name[:3] for name in WEEKDAYS]
_WEEKDAY = re.compile(
    rf"\b(?:(?:{'|'.join(f'{name[:3]}(?:{name[3:]})?' for name in WEEKDAYS)})s?"
    r"|[2-6]\.? ?[ªa]|[2-6](?=\W*f))"
    r"(?:\W*(?:feiras?|f))?\b"
)
_NAMED_DAY = re.compile(rf"\b(?:{'|'.join(WEEKDAYS)}|[2-6]\.?ª)s?(?: feiras?)?\b")
_SETS = {
    r"todos os dias(?! uteis)|diariamente": range(7),
    "dias uteis": range(5),
    "fi(?:m|ns) de semana": (5, 6),
}
_DATE = re.compile(
    r"\b(?:(?P<iso_year>\d{4})[-/.](?P<iso_month>\d\d?)[-/.](?P<iso_day>\d\d?)(?:[ t]00:00(?::00)?)?"
    r"|(?P<day>\d\d?)(?:[-/.](?P<month>\d\d?)(?:[-/.](?P<year>\d{4}|\d\d))?"
    rf"|(?: de |[-/. ]*)(?P<name>{_MONTH})"
    rf"(?:(?: de |[-/., ]+)(?P<long_year>\d{{4}})|-(?P<short_year>\d\d))?)?)"
    r"\b(?![:h])"
)
_UNTIL = re.compile(r" *(?:a|ao|ate|e|-|–|—) *(?:dia )?")
_WHOLE_MONTH = re.compile(rf"\b({'|'.join(_MONTHS)})\b(?:(?: de |\W+)(\d{{4}}))?")
_STARTS = re.compile(
    r"\b(?:semana|semanal|mensal|mes|ementa|plano|atividades|partir|inicio|data)\b"
    r"(?:\W+(?:d[eoa]|dia|\d+))*\W*$"
)
_LEAP_YEAR = 2000
_DAY_ZERO = date(1899, 12, 30)


@dataclass(frozen=True)
class Day:
    """A day as far as staff gave it: "Segunda", "Seg. 4" or "04/01/2027". What they left out is None."""

    weekday: int | None = None
    day: int | None = None
    month: int | None = None
    year: int | None = None

    def is_on(self, when: date) -> bool:
        given = self.weekday, self.day, self.month, self.year
        actual = when.weekday(), when.day, when.month, when.year
        return all(part in (None, value) for part, value in zip(given, actual, strict=True))

    def with_date(self, other: "Day") -> "Day":
        weekday = other.weekday if self.weekday is None else self.weekday
        return Day(weekday, self.day or other.day, self.month or other.month, self.year or other.year)

    def as_date(self) -> date:
        """Raises ValueError if there is no such date."""
        return date(self.year or _LEAP_YEAR, self.month or 1, self.day or 1)


@dataclass(frozen=True)
class Span:
    """The days that a title names: so many of them, up to the last."""

    last: Day
    length: int

    def holds(self, when: date) -> bool:
        return any(self.last.is_on(when + timedelta(ahead)) for ahead in range(self.length))


def read_heading(cell: str) -> Day | None:
    """The day of a cell that holds a weekday, a date or both, and otherwise only a remark in brackets."""
    text = searchable(cell)
    if re.fullmatch(r"[45]\d{4}", text):  # A spreadsheet's date that has lost its format.
        text = (_DAY_ZERO + timedelta(int(text))).isoformat()
    weekday = _WEEKDAY.search(text)
    rest = _WEEKDAY.sub(" ", text, count=1)
    number = _DATE.search(rest)
    if re.search(
        r"\w", re.sub(r"\bdia\b|\(.*\)" if weekday else r"\bdia\b", "", _DATE.sub("", rest, count=1))
    ):
        return None
    day = _day(number) if number else Day()
    if weekday is None:
        return day if day.month else None
    return Day(_weekday(weekday[0])).with_date(day)


def weekdays_in(text: str) -> set[int]:
    """Those of "às terças e quintas", "de segunda a sexta", "ao fim de semana" or "todos os dias"."""
    words = searchable(text)
    days = {day for phrase, days in _SETS.items() if re.search(phrase, words) for day in days}
    named = list(_NAMED_DAY.finditer(words))
    for first, last in pairwise(named):
        if _UNTIL.fullmatch(between := words[first.end() : last.start()]) and between.strip() != "e":
            start = _weekday(first[0])
            days |= {(start + step) % 7 for step in range((_weekday(last[0]) - start) % 7)}
    return days | {_weekday(day[0]) for day in named}


def read_span(title: str) -> Span | None:
    """Of "Semana de 4 a 10 de janeiro", "Semana de 04/01/2027" or "Janeiro de 2027"."""
    try:
        return _span(title)
    except ValueError:
        raise UserError(f"{title!r} holds a date that does not exist. Write it as day/month/year.") from None


def _span(title: str) -> Span | None:
    text = re.sub(r"(?<![\d/.-])(\d\d?)-(?=\d\d?(?:/| de | ?[a-z]))", r"\1 a ", searchable(title))
    text = re.sub(r"(?<=/\d\d)-|(?<=/\d{4})-", " a ", text)
    found = list(_DATE.finditer(text))
    month = _WHOLE_MONTH.search(text)
    named = Day(None, None, _MONTHS.index(month[1]) + 1, int(month[2] or 0) or None) if month else Day()
    for first, last in reversed(list(pairwise(found))):
        end = _day(last).with_date(named)
        if end.month and _UNTIL.fullmatch(_WEEKDAY.sub("", text[first.end() : last.start()]).strip(" ,")):
            return Span(end, _length(_day(first), end))
    if dated := [match for match in found if _day(match).month]:
        if not _STARTS.search(text[: dated[0].start()]):  # It may be the day on which it was written.
            return None
        start = _day(dated[0])
        sixth = start.as_date() + timedelta(6)
        return Span(Day(None, sixth.day, sixth.month, start.year and sixth.year), 7)
    if month and (named.year or month.start() == 0 or _STARTS.search(text[: month.start()])):
        days = monthrange(named.year or _LEAP_YEAR - 1, named.month or 1)[1]
        return Span(Day(None, days, named.month, named.year), days)
    return None


def _weekday(name: str) -> int:
    return int(name[0]) - 2 if name[0].isdigit() else _SHORT_DAYS.index(name[:3])


def _length(first: Day, last: Day) -> int:
    start = Day(None, first.day, first.month)
    # With no year given, only February needs a leap year.
    end = date(last.year or _LEAP_YEAR + (last.month != 2), last.month or 1, last.day or 1)
    for length in range(366):
        if start.is_on(end - timedelta(length)):
            return length + 1
    raise ValueError("no such day")


def _day(match: re.Match[str]) -> Day:
    name = match["name"]
    month = [m[:3] for m in _MONTHS].index(name[:3]) + 1 if name else match["month"] or match["iso_month"]
    year = int(match["year"] or match["long_year"] or match["short_year"] or match["iso_year"] or 0)
    year += 2000 if 0 < year < 100 else 0
    return Day(None, int(match["day"] or match["iso_day"]), int(month or 0) or None, year or None)
