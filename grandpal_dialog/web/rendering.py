"""The templates, and the answers that a page's route gives."""

from datetime import datetime, timezone
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
from fastapi import Request
from fastapi.responses import HTMLResponse, RedirectResponse

from grandpal_dialog import CONFIG
from grandpal_dialog.people.database import PAGE
from grandpal_dialog.portuguese.text import capitalise
from grandpal_dialog.tables import read_yaml
from grandpal_dialog.turns.records import MAX_TURN
from grandpal_dialog.web.alerts import CHAT
from grandpal_dialog.web.digests import digest


@cache
def wording() -> dict[str, Any]:
    return read_yaml(CONFIG / "web" / "wording.yaml")


def _utc(stored: str) -> str:
    """A time that names no zone is the database's, and so in UTC already."""
    moment = datetime.fromisoformat(stored)
    return f"{moment.astimezone(timezone.utc) if moment.tzinfo else moment:%d %b %Y, %H:%M} UTC"


def _clock(timestamp: str) -> str:
    """In this computer's time zone, with the day unless that is today."""
    moment = datetime.fromisoformat(timestamp).astimezone()
    today = moment.date() == datetime.now(moment.tzinfo).date()
    return f"{moment:%H:%M}" if today else f"{moment:%d/%m, %H:%M}"


def _robot(namespace: str) -> str:
    """A robot's name for carers: "/quarto_12" is "Quarto 12"."""
    return capitalise(" ".join(namespace.replace("/", " ").replace("_", " ").split())) or "Robô"


TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.globals.update(CHAT=CHAT, PAGE=PAGE, MAX_TURN=MAX_TURN, wording=wording)
TEMPLATES.filters.update(utc=_utc, clock=_clock, robot=_robot, digest=digest)


def fragment(template: str, **values: Any) -> str:
    return TEMPLATES.get_template(f"{template}.html").render(**values)


def render(request: Request, template: str, status: int = 200, **values: Any) -> HTMLResponse:
    return HTMLResponse(fragment(template, request=request, site=request.app.state.site, **values), status)


def go(path: str) -> RedirectResponse:
    return RedirectResponse(path, 303)
