"""What the pages share: the console's parts, and the visitor."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from sqlite3 import Row
from typing import Annotated

from fastapi import Depends, Form, Query, Request
from fastapi import Path as PathPart

from grandpal_dialog.people.database import Database
from grandpal_dialog.people.participants import People
from grandpal_dialog.people.person import Person, find_person
from grandpal_dialog.people.profiles import Profiles
from grandpal_dialog.turns.json_text import parse_object
from grandpal_dialog.turns.records import new_id
from grandpal_dialog.web.access import Access
from grandpal_dialog.web.alerts import Alerts
from grandpal_dialog.web.corpus import keep_hidden
from grandpal_dialog.web.digests import digest
from grandpal_dialog.web.models import Speech, Systems
from grandpal_dialog.web.ratings import Item, Ratings
from grandpal_dialog.web.repeats import Repeats
from grandpal_dialog.web.robots import Fleet, Robots
from grandpal_dialog.web.takeover import Takeover
from grandpal_dialog.web.visitors import Visitor, Visitors
from grandpal_dialog.web.watch import Link, Watch
from grandpal_dialog.web.writer import Writer

_TICK, _TICKS = 0.025, 32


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
    home_files: list[Path] = field(default_factory=list)
    link: Link | None = None
    fleet: Fleet | None = None
    unlinked: str = ""
    """Why there is no `link` and no `fleet`."""

    def __post_init__(self) -> None:
        self.people = People(self.database)
        self.profiles = Profiles(self.database)
        self.ratings = Ratings(self.database)
        self.writer = Writer(self.database.path)
        self.repeats = Repeats(self.writer)
        self.visitors = Visitors()
        self.robots = Robots(self.fleet)
        self.alerts = Alerts(self.writer.database, self.robots)
        self.watch = Watch(self.writer, self.link, self.robots)
        self.takeover = Takeover(self.link.take_over if self.link else lambda _: None)
        self.pair_ids = list(self.pairs)
        self._start = new_id()
        if self.link:
            self.link.on("dialog/alert", lambda text: self.alerts.quote(parse_object(text)))

    def revision(self) -> str:
        """Differs after anything has changed that the live parts of a page may show."""
        written = self.writer.reader.rows("PRAGMA data_version")[0][0]
        loaded = [(*thread.loaded, *thread.problems) for thread in (self.systems, self.speech)]
        return digest(
            self._start, written, loaded, self.watch.talk.key, self.watch.has_robot, self.writer.problem
        )

    def name_of(self, identity: str | None) -> str:
        """Empty for an id that the database does not have."""
        person = find_person(self.writer.reader, identity or "")
        return person.name if person else ""

    def erase(self, row: Row) -> None:
        person = Person.of(row)
        self.writer.flush()
        keep_hidden(self.people, row["id"])
        self.people.erase(row["id"])
        self.visitors.forget(row["id"])
        self.repeats.forget(row["key"])
        self.alerts.forget(person)
        self.watch.forget(person)


async def wait_for_news(version: Callable[[], int], seen: int) -> None:
    """Returns once `version` is not the one `seen`, and within a second anyway.

    A page asks again as soon as it has its answer. So it needs no timer, which a hidden tab would slow down.
    """
    for _ in range(_TICKS):
        await asyncio.sleep(_TICK)
        if version() != seen:
            return


async def _site(request: Request) -> Site:
    return request.app.state.site


TheSite = Annotated[Site, Depends(_site)]


def _invited(request: Request, site: TheSite) -> Row | None:
    key = request.cookies.get("participant")
    return People(site.writer.reader).with_key(key) if key else None


Invited = Annotated[Row | None, Depends(_invited)]
"""The row of the participant whose personal link this browser has opened, or None."""


def _visitor(request: Request, site: TheSite, person: Invited) -> Visitor:
    return site.visitors.get(request.state.cookies["visitor"], request.state.cookies["rater"], person)


TheVisitor = Annotated[Visitor, Depends(_visitor)]
FormText = Annotated[str, Form()]
PageNumber = Annotated[int, Query(ge=1, le=10**9)]
Id = Annotated[int, PathPart(ge=1, lt=2**63)]
