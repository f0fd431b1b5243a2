"""The front page, a participant's own link, and the operator's sign-in."""

import secrets
from sqlite3 import Row
from typing import Annotated

from fastapi import APIRouter, Form, HTTPException, Request, Response

from grandpal_dialog.web.access import remember
from grandpal_dialog.web.site import Site, TheSite, TheVisitor, go, render

router = APIRouter()


@router.get("/")
def home(request: Request, visitor: TheVisitor) -> Response:
    return render(request, "home", visitor=visitor)


@router.get("/join/{key}")
def invitation(request: Request, site: TheSite, key: str) -> Response:
    return render(request, "join", person=_invited(site, key))


@router.post("/join/{key}")
def join(request: Request, site: TheSite, key: str) -> Response:
    response = _afresh(request)
    remember(request, response, "participant", _invited(site, key)["key"])
    response.delete_cookie("operator")  # The tablet is about to change hands.
    return response


@router.post("/leave")
def leave(request: Request) -> Response:
    response = _afresh(request)
    response.delete_cookie("participant")
    return response


@router.post("/operator/login")
def login(request: Request, site: TheSite, token: Annotated[str, Form()]) -> Response:
    if not site.access.accepts(token.strip()):
        return render(request, "login", 401, wrong=True)
    response = go("/operator")
    remember(request, response, "operator", site.access.token)
    return response


def _invited(site: Site, key: str) -> Row:
    if person := site.people.with_key(key):
        return person
    raise HTTPException(404)


def _afresh(request: Request) -> Response:
    """Whoever uses this browser next is a new visitor."""
    request.state.visitor = secrets.token_urlsafe(16)
    return go("/")
