"""Which day "amanhã" or "no domingo" meant when it was said, and what to call that day now."""

import re
from datetime import date, datetime, timedelta
from typing import NamedTuple

from grandpal_dialog.care.clock import clock_words
from grandpal_dialog.portuguese.spoken import cardinal
from grandpal_dialog.portuguese.text import fold

WEEKDAYS = ("segunda", "terca", "quarta", "quinta", "sexta", "sabado", "domingo")
MONTHS = tuple(fold(clock_words(datetime(2000, month, 1))["month"]) for month in range(1, 13))
_NEAR = {"anteontem": -2, "ontem": -1, "hoje": 0, "amanhã": 1, "depois de amanhã": 2}
_OFFSETS = {fold(word): days for word, days in _NEAR.items()} | {"logo": 0}
_DAYS = {fold(cardinal(n)): n for n in range(31, 0, -1)}
_DAY = re.compile(
    rf"""\b(?:
        (?P<near>depois\ de\ amanha | amanha | anteontem | ontem | hoje(?!\ em\ dia)
            | logo(?=\ a\ (?:tarde|noite)|\ vem|\ vou|$) | esta(?=\ (?:tarde|noite)))
      | (?:n[oa]\ |n?est[ea]\ |^) (?:proxim[oa]\ )? (?P<weekday>{"|".join(WEEKDAYS)}) (?:[-\ ]feira)?
            (?!\ classe|\ vez|\ d[oa]\b) (?:\ que\ vem)?
      | (?:no\ )?dia\ (?P<day>\d\d?|{"|".join(_DAYS)})(?:\ de\ (?P<month>{"|".join(MONTHS)}))?
    )\b""",
    re.X,
)


class Day(NamedTuple):
    """A day, and the characters that named it."""

    date: date
    start: int
    end: int


def find_day(text: str, said: date, past: bool = False) -> Day | None:
    """A weekday or a day of the month is the next one or, in a clause about the `past`, the last."""
    match = _DAY.search(fold(text))
    if not match:
        return None
    if match["near"]:
        return Day(said + timedelta(_OFFSETS.get(match["near"], 0)), *match.span())
    days = (said + timedelta(-n if past else n) for n in range(1, 367))
    if match["weekday"]:
        fitting = (day for day in days if WEEKDAYS[day.weekday()] == match["weekday"])
    else:
        number = _DAYS.get(match["day"]) or int(match["day"])
        fitting = (d for d in days if d.day == number and match["month"] in (None, MONTHS[d.month - 1]))
    day = next(fitting, None)
    return Day(day, *match.span()) if day else None


def day_words(day: date, today: date) -> str:
    """For example "ontem", "no domingo" or "no dia 3 de maio"."""
    apart = (day - today).days
    words = clock_words(datetime(day.year, day.month, day.day))
    if near := next((word for word, days in _NEAR.items() if days == apart), None):
        return near
    if abs(apart) < 7:
        article, last = ("no", " passado") if day.weekday() >= 5 else ("na", " passada")
        return f"{article} {words['weekday']}{last if apart < 0 else ''}"
    return f"no dia {words['day']} de {words['month']}" + (f" de {day.year}" if abs(apart) > 300 else "")
