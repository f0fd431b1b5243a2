"""The carers' front page: the open alerts, and every robot. Nothing here holds a word of a conversation."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, Request, Response
from fastapi.concurrency import run_in_threadpool

from grandpal_dialog.web.rendering import fragment, render
from grandpal_dialog.web.site import FormText, Site, TheSite, wait_for_news

router = APIRouter()


@router.get("")
def board(request: Request) -> Response:
    return render(request, "carers/board")


@router.post("/estado")
async def news(site: TheSite, version: Annotated[int, Body(embed=True)]) -> dict[str, Any]:
    await wait_for_news(lambda: site.alerts.version, version)
    return await run_in_threadpool(_news, site)


@router.post("/alertas/visto")
def acknowledge(site: TheSite, alert: FormText) -> None:
    site.alerts.acknowledge(alert)


def _news(site: Site) -> dict[str, Any]:
    version, robots = site.alerts.version, site.robots.all()
    alerts = site.alerts.of(robots)
    parts = {
        "alerts": fragment("alerts", site=site, alerts=alerts, words={}, language="pt"),
        "condition": fragment("carers/condition", site=site, robots=robots),
        "robots": fragment("carers/robots", site=site, robots=robots, alerts=alerts),
    }
    return {"version": version, "revision": site.revision(), "alerts": len(alerts), "parts": parts}
