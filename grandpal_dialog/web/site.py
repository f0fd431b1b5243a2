"""What the pages share: the console's parts, the visitor, and the templates."""

from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

import jinja2
from fastapi import Depends, Query, Request
from fastapi.responses import HTMLResponse, RedirectResponse

from grandpal_dialog.people.database import PAGE, Database
from grandpal_dialog.people.participants import People
from grandpal_dialog.turns.records import MAX_TURN
from grandpal_dialog.web.access import Access
from grandpal_dialog.web.corpus import keep_hidden
from grandpal_dialog.web.models import Speech, Systems
from grandpal_dialog.web.ratings import Item, Ratings
from grandpal_dialog.web.visitors import Visitor, Visitors
from grandpal_dialog.web.watch import Link, Watch

TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.globals.update(PAGE=PAGE, MAX_TURN=MAX_TURN)
TEMPLATES.filters["local"] = lambda utc: (
    f"{datetime.fromisoformat(utc + '+00:00').astimezone():%d %b %Y, %H:%M}"
)


@dataclass
class Site:
    """The parts of the console that every page can reach."""

    database: Database
    systems: Systems
    speech: Speech
    access: Access = field(default_factory=Access)
    pairs: dict[str, Item] = field(default_factory=dict)
    utterances: list[str] = field(default_factory=list)
    gestures: list[str] = field(default_factory=list)
    link: Link | None = None
    unlinked: str = ""
    """Why there is no `link`."""

    def __post_init__(self) -> None:
        self.people = People(self.database)
        self.ratings = Ratings(self.database)
        self.visitors = Visitors()
        self.watch = Watch(self.people, self.link)
        self.pair_ids = list(self.pairs)

    def erase(self, participant: int) -> None:
        keep_hidden(self.people, participant)
        self.people.erase(participant)
        self.visitors.forget(participant)
        self.watch.forget(participant)


async def _site(request: Request) -> Site:
    return request.app.state.site


TheSite = Annotated[Site, Depends(_site)]


def _visitor(request: Request, site: TheSite) -> Visitor:
    key = request.cookies.get("participant")
    return site.visitors.get(request.state.visitor, site.people.with_key(key) if key else None)


TheVisitor = Annotated[Visitor, Depends(_visitor)]
PageNumber = Annotated[int, Query(ge=1, le=10**9)]


def render(request: Request, template: str, status: int = 200, **values: Any) -> HTMLResponse:
    page = TEMPLATES.get_template(f"{template}.html")
    return HTMLResponse(page.render(request=request, site=request.app.state.site, **values), status)


def go(path: str) -> RedirectResponse:
    return RedirectResponse(path, 303)
