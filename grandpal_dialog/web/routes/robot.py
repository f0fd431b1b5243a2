"""The live view and the Wizard of Oz."""

import asyncio
from concurrent.futures import Future
from typing import Annotated, Any

from fastapi import APIRouter, Body, Form, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool

from grandpal_dialog.turns.records import MAX_TURN
from grandpal_dialog.web.site import Site, TheSite, go, render
from grandpal_dialog.web.watch import Link

PAST_TALKS = 5
_TICK, _TICKS = 0.025, 32
_REFUSED_WITHIN = 0.3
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
    past = [(talk, people.turns(talk["id"])) for talk in talks[:PAST_TALKS]]
    return render(request, "wizard", everyone=people.everyone(), person=person, past=past)


@router.post("/wizard/participant")
def seat(site: TheSite, participant: Annotated[int, Form(ge=0, lt=2**63)]) -> Response:
    site.watch.seat(participant if site.people.get(participant) else None)
    return go("/operator/wizard")


@router.post("/robot/watch")
async def watch(
    site: TheSite, version: Annotated[int, Body()], takeover: Annotated[bool, Body()] = False
) -> dict[str, Any]:
    """Answers when there is news, and within a second anyway.

    The page's next request is what renews its takeover. So the takeover lapses however the page is lost,
    and does not depend on timers, which browsers slow down in a hidden tab.
    """
    if takeover and site.link:
        site.link.take_over(True)
    for _ in range(_TICKS):
        await asyncio.sleep(_TICK)
        if site.watch.version != version:
            break
    return await run_in_threadpool(site.watch.view)


@router.post("/robot/release")
def release(site: TheSite) -> None:
    _link(site).take_over(False)


@router.post("/robot/say")
async def say(site: TheSite, text: Annotated[str, Body(embed=True, max_length=MAX_TURN)]) -> None:
    link = _link(site)
    text = " ".join(text.split())
    if not any(map(str.isalnum, text)):
        raise HTTPException(422, "There are no words to say.")
    site.watch.dictate(text)
    outcome: Future[str] = await run_in_threadpool(link.say, text, wait=False)
    await asyncio.wait([asyncio.wrap_future(outcome)], timeout=_REFUSED_WITHIN)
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


@router.post("/robot/dismiss")
def dismiss(site: TheSite, time: Annotated[float, Body(embed=True)]) -> None:
    site.watch.dismiss(lambda alert: alert["time"] == time)


def _link(site: Site) -> Link:
    if site.link and site.link.connected:
        return site.link
    raise HTTPException(503, site.unlinked or "No robot is running.")
