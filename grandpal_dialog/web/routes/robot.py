"""The live view, the Wizard of Oz, and the news that every operator's page shows."""

import asyncio
import time
from concurrent.futures import Future
from itertools import count, takewhile
from sqlite3 import Row
from typing import Annotated, Any

from fastapi import APIRouter, Body, Form, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool

from grandpal_dialog.people.database import PAGE
from grandpal_dialog.people.participants import People
from grandpal_dialog.people.person import Person
from grandpal_dialog.turns.records import MAX_TURN
from grandpal_dialog.web.access import OPERATOR
from grandpal_dialog.web.rendering import fragment, go, render
from grandpal_dialog.web.site import FormText, Site, TheSite, wait_for_news
from grandpal_dialog.web.watch import Link

PAST_TALKS = 5
_REFUSED_WITHIN = 0.3
_HEARTBEAT_WAIT = 2.0
router = APIRouter()


@router.get("/live")
def live(request: Request) -> Response:
    return render(request, "live")


@router.get("/wizard")
def wizard(request: Request, site: TheSite) -> Response:
    people = site.people
    now = site.watch.talk
    person = people.get(now.participant)
    talks = [talk for talk in people.talks(person["id"]) if talk["key"] != now.key] if person else []
    past = [(talk, _all_turns(people, talk["id"])) for talk in talks[:PAST_TALKS]]
    return render(request, "wizard", everyone=people.everyone(), person=person, past=past)


@router.post("/wizard/participant")
def seat(site: TheSite, participant: Annotated[int, Form(ge=0, lt=2**63)]) -> Response:
    row = site.people.get(participant)
    site.watch.seat(Person.of(row) if row else Person())
    return go(f"{OPERATOR}/wizard")


@router.post("/robot/watch")
async def watch(
    site: TheSite,
    version: Annotated[int, Body()],
    takeover: Annotated[bool, Body()] = False,
    page: Annotated[str, Body(max_length=64)] = "",
) -> dict[str, Any]:
    """Each request renews its page's takeover, which therefore lapses however the page is lost."""
    site.takeover.renew(page, takeover)
    await wait_for_news(lambda: _version(site), version)
    pages = site.takeover.pages()
    control = {"you": page in pages, "others": len(set(pages) - {page})}
    return await run_in_threadpool(_news, site) | {"control": control}


@router.post("/robot/say")
async def say(site: TheSite, text: Annotated[str, Body(embed=True, max_length=MAX_TURN)]) -> None:
    link = await run_in_threadpool(_link, site)
    text = " ".join(text.split())
    if not any(map(str.isalnum, text)):
        raise HTTPException(422, "There are no words to say.")
    site.watch.dictate(text)
    outcome: Future[str] = await run_in_threadpool(link.say, text, wait=False)
    sent, ended = time.monotonic(), asyncio.wrap_future(outcome)
    await asyncio.wait([ended], timeout=_REFUSED_WITHIN)
    while not outcome.done() and site.robots.watched.heartbeat < sent:  # It may have crashed just now.
        await run_in_threadpool(_link, site)
        await asyncio.wait([ended], timeout=_REFUSED_WITHIN)
    if outcome.done() and outcome.result() == "failed":
        raise HTTPException(503, "The robot could not say that. See its log.")


@router.post("/robot/stop")
def stop(site: TheSite) -> None:
    _link(site).stop()


@router.post("/robot/gesture")
def gesture(site: TheSite, name: Annotated[str, Body(embed=True)]) -> None:
    if name not in site.gestures:
        raise HTTPException(422, "There is no such gesture. Name it in --gestures.")
    if not (site.link and site.link.gesture(name)):
        raise HTTPException(503, "Nothing on the robot subscribes to the gesture topic.")
    site.watch.gesture(name)


@router.post("/robot/acknowledge")
def acknowledge(site: TheSite, alert: FormText) -> None:
    site.alerts.acknowledge(alert)


def _version(site: Site) -> int:
    return site.watch.version + site.alerts.version


def _news(site: Site) -> dict[str, Any]:
    version = _version(site)
    view, robot = site.watch.view(), site.robots.watched
    alerts = site.alerts.of([robot])
    seated = People(site.writer.reader).get(view["participant"])
    strange = bool(seated and robot.person == "" and site.watch.has_robot)
    parts = {
        "alerts": fragment("alerts", site=site, alerts=alerts, words=site.alerts.words(), language="en"),
        "condition": fragment("condition", site=site, robot=robot, seated=seated, strange=strange),
    }
    return view | {"version": version, "revision": site.revision(), "alerts": len(alerts), "parts": parts}


def _all_turns(people: People, talk: int) -> list[Row]:
    pages = takewhile(bool, (people.turns(talk, page)[:PAGE] for page in count(1)))
    return [turn for page in pages for turn in page]


def _link(site: Site) -> Link:
    # If the console itself was held up, the robot's heartbeats are still waiting to be read.
    deadline = time.monotonic() + _HEARTBEAT_WAIT
    while site.link and not site.watch.has_robot and time.monotonic() < deadline:
        time.sleep(0.05)
    if site.link and site.watch.has_robot:
        return site.link
    raise HTTPException(503, site.unlinked or "No robot is running.")
