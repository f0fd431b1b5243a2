"""The carers' editors for people, their memories and their reminders."""

from datetime import date, datetime, time
from sqlite3 import Row
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Form, HTTPException, Request, Response

from grandpal_dialog.memory.store import MAX_TEXT, MemoryStore
from grandpal_dialog.people.database import PAGE
from grandpal_dialog.people.person import Person
from grandpal_dialog.people.profiles import FIELDS
from grandpal_dialog.portuguese.text import plain
from grandpal_dialog.reminders.store import DAILY, MAX_SUBJECT, ReminderStore, next_time
from grandpal_dialog.web.access import CARERS
from grandpal_dialog.web.rendering import go, render
from grandpal_dialog.web.site import FormText, Id, PageNumber, TheSite

router = APIRouter(prefix="/pessoas")


def _person(site: TheSite, number: Id) -> Row:
    if person := site.people.get(number):
        return person
    raise HTTPException(404)


async def _profile(request: Request) -> dict[str, str]:
    return {name: str(value) for name, value in (await request.form()).items() if name in (*FIELDS, "id")}


Resident = Annotated[Row, Depends(_person)]
Profile = Annotated[dict[str, str], Depends(_profile)]


@router.get("")
def everyone(request: Request, site: TheSite) -> Response:
    return render(request, "carers/people", people=site.profiles.everyone())


@router.post("")
def add(site: TheSite, profile: Profile) -> Response:
    return _back(site.profiles.add(profile.pop("id", ""), profile).number)


@router.get("/{number}")
def show(request: Request, row: Resident) -> Response:
    return render(request, "carers/person", person=Person.of(row))


@router.post("/{number}")
def change(site: TheSite, row: Resident, profile: Profile) -> Response:
    site.profiles.change(row["id"], profile)
    return _back(row["id"])


@router.post("/{number}/apagar")
def erase(site: TheSite, number: Id) -> Response:
    if row := site.people.get(number):
        site.erase(row)
    return go(f"{CARERS}/pessoas?apagado=1")


@router.post("/{number}/consentimento")
def consent(site: TheSite, row: Resident, remember: Annotated[bool, Form()]) -> Response:
    """To being remembered. Consent to the corpus is for the operator to note."""
    site.profiles.set_remember(row["id"], remember)
    return _back(row["id"], "/memorias")


@router.get("/{number}/memorias")
def memories(
    request: Request, site: TheSite, row: Resident, page: PageNumber = 1, procura: str = ""
) -> Response:
    newest_first = reversed(MemoryStore(site.database).of(row["id"]))
    found = [memory for memory in newest_first if not procura or plain(procura) in plain(memory.text)]
    rows = found[(page - 1) * PAGE : page * PAGE + 1]
    shown: dict[str, Any] = {"rows": rows, "total": len(found), "page": page}
    return render(request, "carers/memories", person=Person.of(row), sought=procura, limit=MAX_TEXT, **shown)


@router.post("/{number}/memorias")
def add_memory(site: TheSite, row: Resident, text: FormText = "") -> Response:
    MemoryStore(site.database).add(row["id"], text)
    return _back(row["id"], "/memorias")


@router.post("/{number}/memorias/{key}")
def correct_memory(site: TheSite, row: Resident, key: str, text: FormText = "") -> Response:
    MemoryStore(site.database).correct(row["id"], key, text)
    return _back(row["id"], "/memorias")


@router.post("/{number}/memorias/{key}/apagar")
def erase_memory(site: TheSite, row: Resident, key: str) -> Response:
    MemoryStore(site.database).erase(row["id"], key)
    return _back(row["id"], "/memorias")


@router.get("/{number}/lembretes")
def reminders(request: Request, site: TheSite, row: Resident) -> Response:
    rows = ReminderStore(site.database).of(row["id"])
    return render(request, "carers/reminders", person=Person.of(row), rows=rows, limit=MAX_SUBJECT)


@router.post("/{number}/lembretes")
def save_reminder(
    site: TheSite,
    row: Resident,
    at: Annotated[time, Form()],
    weekdays: Annotated[list[int], Form(default_factory=list)],
    subject: FormText = "",
    day: Annotated[date | None, Form()] = None,
    replaces: FormText = "",
) -> Response:
    """Without a `day`, it is for the next time that the clock shows `at`."""
    store, at = ReminderStore(site.database), at.replace(tzinfo=None)
    if replaces and replaces not in {reminder.key for reminder in store.of(row["id"])}:
        raise HTTPException(409, "Esse lembrete já foi dito, alterado ou cancelado.")
    due = datetime.combine(day, at) if day else next_time(at, DAILY, datetime.now())
    store.add(row["id"], subject, due, weekdays)
    store.cancel(row["id"], replaces)
    return _back(row["id"], "/lembretes")


@router.post("/{number}/lembretes/{key}/apagar")
def cancel_reminder(site: TheSite, row: Resident, key: str) -> Response:
    ReminderStore(site.database).cancel(row["id"], key)
    return _back(row["id"], "/lembretes")


def _back(number: int | None, part: str = "") -> Response:
    return go(f"{CARERS}/pessoas/{number}{part}")
