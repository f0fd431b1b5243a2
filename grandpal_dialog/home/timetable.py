"""What the grids say of a day, or of a dish or an activity, in sentences."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from grandpal_dialog.home.facts import Fact, periods_at
from grandpal_dialog.home.grids import Entry
from grandpal_dialog.home.words import heading_kind, of_kind, settings, terms_of
from grandpal_dialog.portuguese.text import capitalise

LOOK_AHEAD = 62
"""How many days ahead a dated dish or activity is looked for."""
_MOST_SENTENCES = 3
_CLOCK = r"(\d\d?)(?:[:.](\d\d)(?::00)?(?: ?h)?| ?h(?:oras)? ?(\d\d)?m?)(?!\w)"
_HOURS = re.compile(rf"\(?(?:\b(?:às|as|das|pelas) )?\b{_CLOCK}(?: *(?:-|–|às|a) *{_CLOCK})?\)?", re.I)


@dataclass(frozen=True)
class Item:
    """A dish or an activity, and when it is."""

    entry: Entry
    thing: str
    hour: str
    """As it is said: "às 10h30"."""
    meal: str
    course: str
    periods: frozenset[str]
    fact: Fact

    def is_on(self, day: date) -> bool:
        return self.entry.day.is_on(day) and (self.entry.span is None or self.entry.span.holds(day))

    @property
    def is_dated(self) -> bool:
        return bool(self.entry.span or self.entry.day.day)


class Timetable:
    """The items of every grid."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self.items = list(map(_item, entries))
        self._by_fact: dict[Fact, list[Item]] = defaultdict(list)
        for item in self.items:
            self._by_fact[item.fact].append(item)
        self.facts = list(self._by_fact)
        self.sources = {fact.source for fact in self.facts}

    def on(self, day: date, source: str = "") -> list[Item]:
        """A dated item takes the place of the undated ones of its meal, or of its hour."""
        items = [item for item in self.items if source in ("", item.fact.source) and item.is_on(day)]
        dated = {item.meal or item.hour for item in items if item.is_dated} - {""}
        return [item for item in items if item.is_dated or (item.meal or item.hour) not in dated]

    def occasions(self, facts: Sequence[Fact], days: Iterable[date]) -> list[tuple[date, Item]]:
        items = [item for fact in facts for item in self._by_fact[fact]]
        found = [(day, item) for day in days for item in items if item.is_on(day)]
        return [(day, item) for day, item in found if item in self.on(day, item.fact.source)]

    def next_occasions(self, facts: Sequence[Fact], today: date) -> list[tuple[date, Item]]:
        """Those of the next seven days, or else the first after them, or else those earlier this week."""
        return (
            self.occasions(facts, (today + timedelta(n) for n in range(7)))
            or self.occasions(facts, (today + timedelta(n) for n in range(7, LOOK_AHEAD)))[:1]
            or self.occasions(facts, (today - timedelta(n) for n in range(today.weekday(), 0, -1)))
        )


def tell_day(items: Sequence[Item], day: date, today: date) -> str:
    """ "Hoje, ao almoço, há canja e arroz de pato." A sentence for each meal."""
    replies = settings("replies")
    meals: dict[str, list[str]] = defaultdict(list)
    for item in items:
        meals[item.meal].append(
            item.thing if item.fact.source == "menu" else f"{item.thing} {_when(item)}".strip()
        )
    sentences: list[str] = []
    for meal, things in meals.items():
        lead = [say_day(day, today)] * (not sentences) + [replies["parts"].get(meal, "")]
        words = ", ".join(filter(None, lead)) + "," * all(lead) * (len(lead) > 1)
        template = replies["on_past_day" if day < today else "on_day"]
        sentences.append(capitalise(template.format(day=words, things=_listed(things)).strip()))
    return " ".join(sentences)


def tell_occasions(occasions: Sequence[tuple[date, Item]], today: date) -> str:
    """ "Há ginástica amanhã e na segunda-feira, às 10h." """
    replies = settings("replies")
    groups: dict[tuple[str, str], list[date]] = defaultdict(list)
    for day, item in occasions:
        groups[item.thing, _when(item)].append(day)
    sentences = []
    for (thing, when), days in list(groups.items())[:_MOST_SENTENCES]:
        said = (
            replies["every_day"]
            if len(set(days)) == 7
            else _listed([say_day(day, today, True) for day in days])
        )
        template = replies["on_past_days" if days[-1] < today else "on_days"]
        sentences.append(template.format(thing=thing, days=", ".join(filter(None, (said, when)))))
    return " ".join(sentences)


def say_day(day: date, today: date, in_full: bool = False) -> str:
    """ "Amanhã", or in full "amanhã, quinta-feira". A day that is past or a week away gets its number."""
    replies, ahead = settings("replies"), (day - today).days
    weekday: str = replies["weekdays"][day.weekday()]
    if near := replies["near_days"].get(ahead):
        return f"{near}, {weekday.split()[1]}" if in_full else str(near)
    return weekday if 0 < ahead < 7 else f"{weekday}, dia {day.day}"


def _when(item: Item) -> str:
    part = item.meal or (min(item.periods) if len(item.periods) == 1 else "")
    hour = item.hour if item.hour and not item.meal else settings("replies")["parts"].get(part, "")
    return " ".join(filter(None, (hour, item.entry.place and f"({item.entry.place})")))


def _listed(things: Sequence[str]) -> str:
    *others, last = dict.fromkeys(things)
    return f"{', '.join(others)} e {last}" if others else last


def _item(entry: Entry) -> Item:
    labels, text = list(entry.labels), entry.text.lower() if entry.text.isupper() else entry.text
    label, colon, rest = text.partition(": ")
    if colon and of_kind(terms_of(label), "meal", "course", "period") and label.count(" ") < 2:
        labels, text = [*labels, label], rest
    meal, course, period = (
        next((name for label in reversed(labels) for name in of_kind(terms_of(label), kind)), "")
        for kind in ("meal", "course", "period")
    )
    clock = next(filter(None, map(_HOURS.search, (text, *reversed(labels)))), None)
    hour = _say_hours(clock) if clock else ""
    thing = " ".join(_HOURS.sub(" ", text).split()).strip(" -–:,.") or text
    thing = thing[:1].lower() + thing[1:]
    if course == "sopa" and not of_kind(terms_of(thing), "course", least=0):
        thing = f"sopa de {thing}"
    elif course == "dieta" or (not course and labels and _is_a_subject(labels[-1])):
        thing = f"{labels[-1].lower()}: {thing if course else text}"
    periods = frozenset({period} if period else periods_at(int(clock[1])) if clock else ())
    source = "menu" if meal or course else "plan"
    said = " ".join(filter(None, (thing, hour, entry.place and f"no local {entry.place}")))
    return Item(
        entry, thing, hour, meal, course, periods, Fact((said,), heading=meal or period, source=source)
    )


def _is_a_subject(label: str) -> bool:
    """As "Enfermeira" is in a rota, whose cells hold only names."""
    terms = terms_of(label)
    return bool(terms) and not (
        heading_kind(label) or of_kind(terms, "meal", "period", "programme", "eating")
    )


def _say_hours(clock: re.Match[str]) -> str:
    start, end = (f"{int(clock[n] or 0)}h{clock[n + 1] or clock[n + 2] or '00'}" for n in (1, 4))
    return f"das {start} às {end}" if clock[4] else f"às {start}"
