"""The front page, a participant's own link, and staff's sign-in."""

from sqlite3 import Row

from fastapi import APIRouter, HTTPException, Request, Response

from grandpal_dialog.web.access import CARERS, OPERATOR, new_visitor, remember
from grandpal_dialog.web.rendering import go, render
from grandpal_dialog.web.site import FormText, Site, TheSite, TheVisitor

router = APIRouter()


@router.get("/")
def home(request: Request, visitor: TheVisitor) -> Response:
    return render(request, "home", visitor=visitor)


@router.get("/join/{key}")
def invitation(request: Request, site: TheSite, key: str) -> Response:
    return render(request, "join", person=_owner_of_link(site, key))


@router.post("/join/{key}")
def join(request: Request, site: TheSite, key: str) -> Response:
    response = _afresh(request)
    remember(request, response, "participant", _owner_of_link(site, key)["key"])
    _sign_staff_out(response)  # The tablet is about to change hands.
    return response


@router.post("/leave")
def leave(request: Request) -> Response:
    response = _afresh(request)
    response.delete_cookie("participant")
    return response


@router.post(f"{OPERATOR}/login")
def login(request: Request, site: TheSite, token: FormText, back: FormText = "") -> Response:
    if not site.access.accepts(token.strip()):
        raise HTTPException(401, "That is not the token.")
    response = go(back if back.startswith(OPERATOR) else OPERATOR)
    remember(request, response, "operator", site.access.token)
    return response


@router.post(f"{CARERS}/entrar")
def carers_login(request: Request, site: TheSite, token: FormText, back: FormText = "") -> Response:
    if not site.access.accepts_carer(token.strip()):
        raise HTTPException(401, "Esse não é o código dos cuidadores.")
    response = go(back if back.startswith(CARERS) else CARERS)
    remember(request, response, "carer", site.access.carers_token)
    response.delete_cookie("operator")
    return response


@router.post(f"{CARERS}/sair")
def carers_logout() -> Response:
    response = go(CARERS)
    _sign_staff_out(response)
    return response


def _sign_staff_out(response: Response) -> None:
    for name in ("operator", "carer"):
        response.delete_cookie(name)


def _owner_of_link(site: Site, key: str) -> Row:
    if person := site.people.with_key(key):
        return person
    raise HTTPException(404)


def _afresh(request: Request) -> Response:
    """Whoever uses this browser next is a new visitor."""
    request.state.cookies = new_visitor()
    return go("/")
