"""`grandpal people`: the people whom the robot knows, and their reminders."""

import argparse
import sqlite3
from contextlib import closing, suppress
from datetime import date, datetime, time
from pathlib import Path
from typing import Any

from grandpal_dialog import UserError
from grandpal_dialog.people.database import Database, database_path
from grandpal_dialog.people.held import held_about
from grandpal_dialog.people.participants import People
from grandpal_dialog.people.person import Person
from grandpal_dialog.people.profiles import FIELDS, Profiles
from grandpal_dialog.portuguese.days import WEEKDAYS
from grandpal_dialog.portuguese.text import plain
from grandpal_dialog.reminders.store import DAILY, Reminder, ReminderStore, next_time

_DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_PROFILE_HELP = {
    "name": "what they like to be called",
    "gender": "female or male, for agreement",
    "volume": "0 to 2",
    "speaking_rate": "0.5 to 2; below 1 is slower",
    "patience": "0.3 to 5; multiplies every wait for more words",
    "about": "what staff or family write about them",
    "avoid": "subjects that the robot must not bring up",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    database: dict[str, Any] = {"type": Path, "metavar": "FILE", "help": "default: the web console's file"}
    parser.add_argument("--database", **database)
    actions = parser.add_subparsers(dest="action", required=True, metavar="ACTION")
    parsers = {}
    for name, act in _ACTIONS.items():
        parsers[name] = action = actions.add_parser(name, help=act.__doc__, description=act.__doc__)
        action.add_argument("--database", default=argparse.SUPPRESS, **database)
        if name not in ("list", "import"):
            action.add_argument("id", metavar="ID")
    parsers["import"].add_argument("file", type=Path, metavar="FILE", help="CSV, TSV or XLSX")

    for action in (parsers["add"], parsers["change"]):
        for name, meaning in _PROFILE_HELP.items():
            flags = [f"--{name.replace('_', '-')}", *(["--pace"] if name == "speaking_rate" else [])]
            action.add_argument(*flags, help=meaning, required=name == "name" and action is parsers["add"])
    consent = "they consent to being remembered"
    parsers["add"].add_argument("--remember", action="store_true", help=consent)
    add = parsers["change"].add_argument
    add("--remember", action=argparse.BooleanOptionalAction, help=f"{consent}; no erases their memories")
    add("--new-id", metavar="ID")

    add = parsers["remind"].add_argument
    add("text", nargs="?", metavar="TEXT", help="what to say, in Portuguese")
    add("--at", metavar="HH:MM", help="local time, on the 24-hour clock")
    add("--on", metavar="YYYY-MM-DD", help="the day, or the first day; default: the next with that time")
    add("--every", metavar="DAYS", help="day, or days of the week such as mon,thu or seg,qui")
    add("--cancel", metavar="KEY", help="cancel the reminder with this key")


def run(args: argparse.Namespace) -> None:
    path = database_path(args.database)
    if args.database and args.action not in ("add", "import", "list") and not path.exists():
        raise UserError(f"There is no database {path}. Check the path.")
    adds = args.action in ("add", "import")
    with closing(Database(path if adds or path.exists() else None)) as database:
        try:
            _ACTIONS[args.action](database, args)
        except sqlite3.Error as error:
            raise UserError(f"Cannot use the database {path} ({error}).") from None


def _add(database: Database, args: argparse.Namespace) -> None:
    """add a person"""
    print(f"Added {_summary(Profiles(database).add(args.id, _fields(args), args.remember))}")


def _change(database: Database, args: argparse.Namespace) -> None:
    """change a profile, or note or withdraw consent; an empty value clears a field"""
    profiles, number = Profiles(database), _number(database, args)
    fields = _fields(args) | ({} if args.new_id is None else {"id": args.new_id})
    if not fields and args.remember is None:
        raise UserError("Say what to change, such as --volume 1.5 or --no-remember.")
    profiles.change(number, fields)
    if args.remember is not None:
        profiles.set_remember(number, args.remember)
    print(f"Changed {_summary(profiles.get(args.new_id or args.id))}")
    if args.remember is False:
        print("Their memories have been erased.")


def _list(database: Database, args: argparse.Namespace) -> None:
    """list everyone"""
    print(
        "\n".join(map(_summary, Profiles(database).everyone()))
        or f"Nobody is in {database_path(args.database)}."
    )


def _show(database: Database, args: argparse.Namespace) -> None:
    """print everything held about a person"""
    for table, rows in held_about(database, _number(database, args)).items():
        # An erased memory leaves a row of zeros, which holds nothing.
        rows = [row for row in rows if row.get("kept", True)]
        print(f"{table}: {len(rows)}")
        for row in rows:
            cells = (f"{name}: {_readable(value)}" for name, value in row.items() if value not in (None, ""))
            print("  - " + "\n    ".join(cells))


def _forget(database: Database, args: argparse.Namespace) -> None:
    """erase a person, with everything held about them"""
    from grandpal_dialog.web.corpus import keep_hidden

    people, number = People(database), _number(database, args)
    keep_hidden(people, number)
    people.erase(number)
    print(f"Erased {args.id}.")


def _import(database: Database, args: argparse.Namespace) -> None:
    """add or update the people in a spreadsheet"""
    from grandpal_dialog.people.spreadsheet import import_people

    result = import_people(Profiles(database), args.file)
    print(
        f"{result.added} added, {result.changed} changed, {result.unchanged} unchanged.",
        *result.notes,
        sep="\n",
    )


def _remind(database: Database, args: argparse.Namespace) -> None:
    """add a reminder, cancel one or, with only the id, list them"""
    store, number = ReminderStore(database), _number(database, args)
    adding = args.text is not None or args.at or args.on or args.every
    if adding and (args.cancel or args.text is None or not args.at):
        raise UserError(
            "To add a reminder, give its text and --at HH:MM. To cancel one, give only --cancel KEY."
        )
    if adding:
        added = store.add(number, args.text, _due(args.at, args.on), _weekdays(args.every))
        print(f"Added {_reminder_line(added)}")
    elif args.cancel is None:
        print("\n".join(map(_reminder_line, store.of(number))) or f"{args.id} has no reminders.")
    elif store.cancel(number, args.cancel):
        print(f"Cancelled {args.cancel}.")
    else:
        raise UserError(f"{args.id} has no reminder {args.cancel}. Leave out --cancel to list the keys.")


_ACTIONS = {
    "add": _add,
    "change": _change,
    "list": _list,
    "show": _show,
    "forget": _forget,
    "import": _import,
    "remind": _remind,
}


def _number(database: Database, args: argparse.Namespace) -> int:
    number = Profiles(database).get(args.id).number
    assert number is not None
    return number


def _fields(args: argparse.Namespace) -> dict[str, str]:
    return {name: getattr(args, name) for name in FIELDS if getattr(args, name) is not None}


def _summary(person: Person) -> str:
    remembered = "remembered" if person.remember else "not remembered"
    return "  ".join(filter(None, (person.id, person.name, person.gender, remembered)))


def _readable(value: object) -> str:
    text = value.decode(errors="replace") if isinstance(value, bytes) else str(value)
    return text.replace("\n", "\n      ")


def _due(at: str, on: str | None) -> datetime:
    clock: time | None = None
    for form in ("%H:%M", "%Hh%M", "%Hh"):
        with suppress(ValueError):
            clock = datetime.strptime(at.strip(), form).time()
    if clock is None:
        raise UserError(f"Write --at on the 24-hour clock, such as 17:30, not {at!r}.")
    try:
        return (
            datetime.combine(date.fromisoformat(on), clock) if on else next_time(clock, DAILY, datetime.now())
        )
    except ValueError:
        raise UserError(f"Write --on as year-month-day, such as {date.today()}, not {on!r}.") from None


def _weekdays(every: str | None) -> list[int]:
    if plain(every or "") in ("day", "daily", "dia", "dias"):
        return list(DAILY)
    days = []
    for word in every.split(",") if every is not None else ():
        start = plain(word).removesuffix(" feira")
        fitting = [at % 7 for at, name in enumerate((*_DAYS, *WEEKDAYS)) if name.startswith(start)]
        if len(start) < 3 or not fitting:
            raise UserError(f"{word!r} is no day of the week. Write --every day, mon,thu or seg,qui.")
        days.append(fitting[0])
    return days


def _reminder_line(reminder: Reminder) -> str:
    days = "day" if reminder.weekdays == DAILY else ",".join(_DAYS[day][:3] for day in reminder.weekdays)
    repeats, source = f"every {days}" if days else "once", "staff" if reminder.by_staff else "voice"
    return f"{reminder.key}  {reminder.due:%Y-%m-%d %H:%M}  {repeats}  by {source}  {reminder.subject}"
