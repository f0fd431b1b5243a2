"""What a turn says about when a reminder is for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import pairwise
from typing import Any, TypeVar

from grandpal_dialog.portuguese.days import MONTHS, WEEKDAYS, find_days
from grandpal_dialog.portuguese.numbers import WHOLE, Found, searchable
from grandpal_dialog.portuguese.times import ClockTime, find_delays, find_parts_of_day, find_times, read_delay
from grandpal_dialog.reminders.rules import rule
from grandpal_dialog.reminders.store import DAILY

T = TypeVar("T")
Span = tuple[int, int]

_DAY = rf"(?:{'|'.join(WEEKDAYS)})"
_LISTED = rf"(?:(?:,| e|, e)? (?:as |aos |a |ao |n[ao]s? )?{_DAY}s?(?: feiras?)?\b)*"
_REPEAT = re.compile(
    rf"\b(?:(?:todos os dias,? )?de (?P<first>{_DAY})(?: feira)? a (?P<last>{_DAY})(?: feira)?"
    r"|(?P<working>(?:todos os|nos|aos) dias (?:uteis|d[ea] semana))"
    r"|(?P<weekend>(?:todos os|aos|nos) fins de semana)"
    rf"|(?P<named>(?:(?:todas as|todos os|as|aos|nas|nos) {_DAY}s|(?:toda a|todo o|toda|todo|cada|ao) {_DAY})"
    rf"(?: feiras?)?\b{_LISTED})"
    r"|(?P<weekly>todas as semanas|semanalmente|uma vez por semana)"
    r"|(?:todos os (?:santos )?dias|todo (?:o )?santo dia|diariamente|cada dia"
    r"|(?:todas as|cada) (?P<part>manha|tarde|noite)s?)"
    rf"(?:,? (?:menos|exceto|excepto|tirando)(?P<excepted>{_LISTED}))?)\b"
)
_OTHER_REPEAT = re.compile(
    rf"\b(?:(?:de (?:{WHOLE}|meia|hora) em|a cada) (?:{WHOLE}|meia|hora)|todas as horas"
    r"|todos os (?:meses|anos)|de cada mes|dia sim,? dia nao"
    r"|(?:duas|tres|quatro|[234]) vezes (?:por|ao) dia)\b"
)
_SOME_DAY = re.compile(
    rf"\b(?:n?o )?(?:(?:em|(?:dia )?{WHOLE} de) (?:{'|'.join(MONTHS)})"
    rf"|(?<!bom )(?<!meio )(?<!por )dia {WHOLE}|mes que vem|proximo mes|para o (?:mes|ano)"
    rf"|daqui a {WHOLE} (?:mes|meses|anos?))\b"
)
_FORGOT = re.compile(r"(?:^|(?<=[,.]))[^,.]*\besqueci\b[^,.]*(?=[,.].)")
_EARLIER = re.compile(
    r"\b(?:(?:uns |umas )?((?:\w+ de |\w+ )(?:horas?|minutos?)) antes\b(?! d)|na vespera\b)"
)
_MEAL = re.compile(
    r"\b(?:(?:antes|depois|a hora|na hora) d[oae]|a seguir ao?|ao) "
    r"(pequeno almoco|almoc|lanch|jant|ceia|deitar|sesta)\w*"
)
_MEAL_PARTS = {"pequeno almoco": "manha", "lanch": "tarde", "sesta": "tarde"}
_MEAL_PARTS |= dict.fromkeys(("jant", "ceia", "deitar"), "noite")


@dataclass(frozen=True)
class Schedule:
    """Whatever was not said is left empty."""

    clock: ClockTime | None = None
    day: date | None = None
    weekdays: tuple[int, ...] = ()
    part_of_day: str = ""
    earlier: timedelta = timedelta()
    """As in "meia hora antes"."""
    unsupported: bool = False
    """It asks for several times a day, or to repeat in some other way."""
    unclear_day: bool = False
    """It names a day that does not exist, or only a month."""
    spans: tuple[Span, ...] = ()
    """Where the turn says all this."""


def read_schedule(text: str, now: datetime, request: int = 0, bare: bool = False) -> Schedule:
    """Of several times or days, the one nearest to position `request` counts. `bare` is `find_times`'s."""
    # "Esta manhã esqueci-me" says nothing of the reminder's time.
    words = _FORGOT.sub(lambda clause: " " * len(clause[0]), searchable(text))
    if _OTHER_REPEAT.search(words):
        return Schedule(unsupported=True, spans=((0, len(text)),))
    repeat, meal, earlier = _REPEAT.search(words), _MEAL.search(words), _EARLIER.search(words)
    rest = blanked(words, [repeat.span()] if repeat else [])
    times, parts = _uncorrected(find_times(rest, bare), words), find_parts_of_day(rest)
    clock = _nearest(times, request)
    delay = _nearest(_uncorrected(find_delays(rest), words), request)
    if delay and _nearest([delay, *times], request) is delay:
        due = (now + delay.value).replace(microsecond=0)
        return Schedule(ClockTime((due.time(),)), due.date(), spans=((delay.start, delay.end),))

    days = [day for day in find_days(rest, now.date()) if day.value >= now.date()]
    day = _nearest(_uncorrected(days, words), request)
    if day and clock and request <= clock.start < day.start and _is_in_subject(words, clock.end, day.start):
        day = None
    part = parts[-1].value if parts else (repeat and repeat["part"]) or ""
    spans = [(found.start, found.end) for found in (clock, day, *parts) if found]
    spans += [match.span() for match in (repeat, earlier) if match]
    if meal and (meal.end() <= request or re.match(r",? (?:de|d[oa]s?|para|que) ", words[meal.end() :])):
        spans.append(meal.span())
    unclear = None if days else _SOME_DAY.search(rest)
    spans += [unclear.span()] if unclear else []
    several = any(words[first.end : second.start].strip(" ,") == "e" for first, second in pairwise(times))
    return Schedule(
        clock=(clock.value.within(part) if part else clock.value) if clock else None,
        day=day.value if day else None,
        weekdays=_weekdays(repeat, day.value if day else now.date()) if repeat else (),
        part_of_day=part or (_MEAL_PARTS.get(meal[1], "") if meal else ""),
        earlier=_how_much_earlier(earlier) if earlier else timedelta(),
        unsupported=several,
        unclear_day=bool(unclear),
        spans=tuple(spans),
    )


def blanked(text: str, spans: Sequence[Span]) -> str:
    """`text` with spaces in the place of the `spans`."""
    for start, end in spans:
        text = text[:start] + " " * (end - start) + text[end:]
    return text


def _is_in_subject(words: str, clock_end: int, day_start: int) -> bool:
    """As in "às oito, que amanhã há análises" and "às oito, do almoço de domingo"."""
    between = words[clock_end:day_start]
    belongs_to_a_noun = (
        re.search(r"\w{3} (?:de )?$", between) and "de " in words[day_start - 3 : day_start + 3]
    )
    return between.endswith("que ") or bool(belongs_to_a_noun)


def _how_much_earlier(earlier: re.Match[str]) -> timedelta:
    return (read_delay(f"daqui a {earlier[1]}") or timedelta()) if earlier[1] else timedelta(days=1)


def _nearest(found: Sequence[Found[Any]], request: int) -> Found[Any] | None:
    return min(found, key=lambda each: max(each.start - request, request - each.end), default=None)


def _uncorrected(found: Sequence[Found[T]], words: str) -> list[Found[T]]:
    """In "às quatro, não, às cinco" and "não é às quatro, é às cinco" the second replaces the first."""
    kept: list[Found[T]] = []
    for each in found:
        between = words[kept[-1].end : each.start] if kept else ""
        if kept and re.fullmatch(r", (?:e )?nao | e nao ", between):  # "Às cinco, e não às quatro."
            kept[-1] = Found(kept[-1].value, kept[-1].start, each.end)
        elif kept and _replaces(words[: kept[-1].start], between):
            kept[-1] = Found(each.value, kept[-1].start, each.end)
        else:
            kept.append(each)
    return kept


def _replaces(before: str, between: str) -> bool:
    if re.search(r"\w", rule("around_a_time").sub("", between)):
        return False
    return bool(rule("correcting").search(between) or re.search(r"\bnao (?:e |era )?$", before))


def _weekdays(repeat: re.Match[str], day: date) -> tuple[int, ...]:
    def named(words: str) -> set[int]:
        return {WEEKDAYS.index(name) for name in re.findall(_DAY, words)}

    if repeat["first"]:
        first, last = WEEKDAYS.index(repeat["first"]), WEEKDAYS.index(repeat["last"])
        return tuple(sorted((first + step) % 7 for step in range((last - first) % 7 + 1)))
    if repeat["working"] or repeat["weekend"]:
        return DAILY[:5] if repeat["working"] else DAILY[5:]
    if repeat["named"] or repeat["weekly"]:
        return tuple(sorted(named(repeat["named"] or repeat.string))) or (day.weekday(),)
    return tuple(sorted(set(DAILY) - named(repeat["excepted"] or ""))) or DAILY
