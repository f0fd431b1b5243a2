"""Participants, consent, transcripts, the export, and erasure."""

from sqlite3 import Row
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Form, HTTPException, Path, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from grandpal_dialog.turns.requests import MAX_TEXT
from grandpal_dialog.web.corpus import clean, export
from grandpal_dialog.web.pseudonyms import Pseudonyms
from grandpal_dialog.web.site import PageNumber, TheSite, go, render

router = APIRouter()
Id = Annotated[int, Path(ge=1, lt=2**63)]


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


Person = Annotated[Row, Depends(_person)]


@router.get("/participants")
def participants(request: Request, site: TheSite, page: PageNumber = 1) -> Response:
    return render(request, "participants", rows=site.people.listing(page), page=page)


@router.post("/participants")
def add(site: TheSite, details: Annotated[Details, Form()]) -> Response:
    return go(f"/operator/participants/{site.people.add(**details.model_dump())}")


@router.get("/participants/{participant}")
def show(request: Request, site: TheSite, person: Person, page: PageNumber = 1) -> Response:
    return render(
        request, "participant", person=person, rows=site.people.talks(person["id"], page), page=page
    )


@router.post("/participants/{participant}")
def describe(site: TheSite, person: Person, details: Annotated[Details, Form()]) -> Response:
    site.people.describe(person["id"], **details.model_dump())
    return go(f"/operator/participants/{person['id']}?saved=1")


@router.post("/participants/{participant}/consent")
def consent(
    site: TheSite, person: Person, note: Annotated[str, Form(max_length=MAX_TEXT, pattern=r"\S")]
) -> Response:
    site.people.consent(person["id"], note.strip())
    return go(f"/operator/participants/{person['id']}")


@router.post("/participants/{participant}/withdraw")
def withdraw(site: TheSite, person: Person) -> Response:
    site.people.consent(person["id"], None)
    return go(f"/operator/participants/{person['id']}")


@router.post("/participants/{participant}/erase")
def erase(site: TheSite, person: Person) -> Response:
    site.erase(person["id"])
    return go("/operator/participants?erased=1")


@router.get("/talks/{talk}")
def transcript(request: Request, site: TheSite, talk: Id, page: PageNumber = 1) -> Response:
    if not (found := site.people.talk(talk)):
        raise HTTPException(404, "There is no such talk. It may have been erased.")
    person = _person(site, found["participant"])
    rows = site.people.turns(talk, page)
    disguise = Pseudonyms(site.people.everyone())
    exported = [clean(disguise(row["text"], person)) for row in rows]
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
    return go(f"/operator/talks/{talk}?page={page}#turn-{turn}")


@router.get("/corpus.jsonl")
def download(site: TheSite) -> Response:
    return StreamingResponse(
        export(site.people), 200, {"Content-Disposition": "attachment"}, "application/jsonl"
    )
