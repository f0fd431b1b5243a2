"""Participants, consent, transcripts, the export, and erasure."""

from itertools import chain
from sqlite3 import Row
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Form, HTTPException, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from grandpal_dialog.turns.requests import MAX_TEXT
from grandpal_dialog.web.access import OPERATOR
from grandpal_dialog.web.corpus import clean, export, gesture_in
from grandpal_dialog.web.pseudonyms import Pseudonyms
from grandpal_dialog.web.rendering import go, render
from grandpal_dialog.web.site import Id, PageNumber, TheSite

router = APIRouter()


class Details(BaseModel, str_strip_whitespace=True):
    """The form that describes a participant."""

    name: str = Field(min_length=1, max_length=200)
    gender: Literal["", "female", "male"] = ""
    profile: str = Field("", max_length=MAX_TEXT)
    other_names: str = Field("", max_length=MAX_TEXT)


def _person(site: TheSite, participant: Id) -> Row:
    if person := site.people.get(participant):
        return person
    raise HTTPException(404, "There is no such participant. They may have been erased.")


Participant = Annotated[Row, Depends(_person)]


@router.get("/participants")
def participants(request: Request, site: TheSite, page: PageNumber = 1) -> Response:
    return render(request, "participants", rows=site.people.listing(page), page=page)


@router.post("/participants")
def add(site: TheSite, details: Annotated[Details, Form()]) -> Response:
    return _back(site.people.add(**details.model_dump()))


@router.get("/participants/{participant}")
def show(request: Request, site: TheSite, person: Participant, page: PageNumber = 1) -> Response:
    return render(
        request, "participant", person=person, rows=site.people.talks(person["id"], page), page=page
    )


@router.post("/participants/{participant}")
def describe(site: TheSite, person: Participant, details: Annotated[Details, Form()]) -> Response:
    site.people.describe(person["id"], **details.model_dump())
    return _back(person["id"])


@router.post("/participants/{participant}/consent")
def consent(
    site: TheSite, person: Participant, note: Annotated[str, Form(max_length=MAX_TEXT, pattern=r"\S")]
) -> Response:
    site.people.consent(person["id"], note.strip())
    return _back(person["id"])


@router.post("/participants/{participant}/withdraw")
def withdraw(site: TheSite, person: Participant) -> Response:
    site.people.consent(person["id"], None)
    return _back(person["id"])


@router.post("/participants/{participant}/erase")
def erase(site: TheSite, participant: Id) -> Response:
    if person := site.people.get(participant):
        site.erase(person)
    return go(f"{OPERATOR}/participants?erased=1")


@router.get("/talks/{talk}")
def transcript(request: Request, site: TheSite, talk: Id, page: PageNumber = 1) -> Response:
    if not (found := site.people.talk(talk)):
        raise HTTPException(404, "There is no such talk. It may have been erased.")
    person = _person(site, found["participant"])
    rows = site.people.turns(talk, page)
    disguise = Pseudonyms(site.database)
    exported = [row["text"] if gesture_in(row) else clean(disguise(row["text"], person)) for row in rows]
    return render(request, "talk", talk=found, person=person, rows=rows, exported=exported, page=page)


@router.post("/talks/{talk}/{turn}")
def correct(
    site: TheSite,
    talk: Id,
    turn: Id,
    page: PageNumber = 1,
    text: Annotated[str, Form(max_length=MAX_TEXT)] = "",
    restore: Annotated[bool, Form()] = False,
) -> Response:
    site.people.correct(talk, turn, None if restore else " ".join(text.split()))
    return go(f"{OPERATOR}/talks/{talk}?page={page}#turn-{turn}")


@router.get("/corpus.jsonl")
def download(site: TheSite) -> Response:
    site.writer.flush()
    lines = export(site.database)
    if not (first := next(lines, "")):
        raise HTTPException(404, "There is nothing to export yet: no talk with a reply has standing consent.")
    headers = {"Content-Disposition": "attachment"}
    return StreamingResponse(chain([first], lines), 200, headers, "application/jsonl")


def _back(participant: int) -> Response:
    return go(f"{OPERATOR}/participants/{participant}")
