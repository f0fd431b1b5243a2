"""Reminders in the robot's words."""

import re
from datetime import date, datetime, time, timedelta
from functools import cache

from grandpal_dialog import CONFIG
from grandpal_dialog.care.clock import clock_words
from grandpal_dialog.portuguese.spoken import cardinal
from grandpal_dialog.portuguese.text import capitalise
from grandpal_dialog.reminders.store import DAILY, Reminder
from grandpal_dialog.tables import read_yaml

FOLDER = CONFIG / "reminders"
WAKE = "acordar"
"""The subject of an alarm clock."""
MOST_LISTED = 5
_LATE = timedelta(minutes=2)


@cache
def _phrases() -> dict[str, str]:
    return read_yaml(FOLDER / "phrases.yaml")


def say(name: str, **fields: str) -> str:
    return _phrases()[name].format(**fields)


def describe(reminder: Reminder, today: date) -> str:
    """Such as "hoje às cinco horas da tarde, lembro-lhe de telefonar à Teresa"."""
    return say(_kind(reminder), when=_when(reminder, today), **_subject(reminder))


def announcement(reminder: Reminder, now: datetime) -> str:
    then = f" {_at(reminder.due)}" if now - reminder.due >= _LATE else ""
    return say(f"due_{_kind(reminder)}", time=clock_words(now)["time"], then=then, **_subject(reminder))


def cancellation(reminder: Reminder, today: date) -> str:
    name = "cancelled" if _kind(reminder) == "own" else "cancelled_bare"
    return say(name, when=_when(reminder, today), **_subject(reminder))


def listing(reminders: list[Reminder], today: date) -> str:
    """How many there are, and the first few."""
    if not reminders:
        return say("none")
    said = [say("one") if len(reminders) == 1 else say("several", count=cardinal(len(reminders)))]
    said += [f"{capitalise(describe(reminder, today))}." for reminder in reminders[:MOST_LISTED]]
    if len(reminders) > MOST_LISTED:
        said.append(say("more", count=cardinal(len(reminders) - MOST_LISTED)))
    return " ".join(said)


def day_words(day: date, today: date) -> str:
    if 0 <= (day - today).days <= 1:
        return "hoje" if day == today else "amanhã"
    words = clock_words(datetime.combine(day, time()))
    year = f" de {day.year}" if day.year != today.year else ""
    return f"{words['weekday']}, dia {day.day} de {words['month']}{year}"


def _kind(reminder: Reminder) -> str:
    return "staff" if reminder.by_staff else {WAKE: "own_wake", "": "own_bare"}.get(reminder.subject, "own")


def _subject(reminder: Reminder) -> dict[str, str]:
    subject = reminder.subject.rstrip(".!? ")
    about = re.sub(r"^de (?=(?:[oa]s?|aquel[ea]s?|est[ea]s?) )", "d", f"de {subject}")
    return {"subject": subject, "about": subject if subject.startswith("que ") else about}


def _when(reminder: Reminder, today: date) -> str:
    due, weekdays = reminder.due, reminder.weekdays
    if not weekdays:
        day = day_words(due.date(), today)
        return f"{day}{',' if ',' in day else ''} {_at(due)}"
    if weekdays == DAILY:
        days = "todos os dias"
    elif weekdays == DAILY[:5]:
        days = "de segunda a sexta"
    else:
        *others, last = (_every(due + timedelta(weekday - due.weekday())) for weekday in weekdays)
        days = f"{', '.join(others)} e {last}" if others else last
    starts_late = (due.date() - today).days > (1 if weekdays == DAILY else 7)
    return f"{days}, {_at(due)}" + (f", a partir de {day_words(due.date(), today)}" if starts_late else "")


def _every(day: datetime) -> str:
    name = clock_words(day)["weekday"].replace("-", "s-")
    return f"{'todas as' if day.weekday() < 5 else 'todos os'} {name}s"


def _at(moment: datetime) -> str:
    """With the part of the day, so that it cannot be taken for another time."""
    verb, hour = clock_words(moment)["time"].split(" ", 1)
    return f"{'às' if verb == 'São' else 'ao' if hour.startswith('meio') else 'à'} {hour}"
