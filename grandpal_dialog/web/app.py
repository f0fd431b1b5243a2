"""The application: its routes, and who may use them."""

from pathlib import Path

from fastapi import Depends, FastAPI, HTTPException, Request
from fastapi.staticfiles import StaticFiles

from grandpal_dialog.web import refusals
from grandpal_dialog.web.access import CARERS, OPERATOR
from grandpal_dialog.web.rendering import TEMPLATES
from grandpal_dialog.web.routes import (
    carers,
    chat,
    corpus,
    entrance,
    facts,
    overview,
    rating,
    residents,
    robot,
)
from grandpal_dialog.web.site import Site, TheSite

OPERATOR_PARTS = (overview, robot, corpus)
CARERS_PARTS = (carers, residents, facts)


def create_app(site: Site) -> FastAPI:
    app = FastAPI(openapi_url=None)  # Its documentation pages load scripts from the internet.
    app.state.site = site
    app.middleware("http")(site.repeats.serve_once)
    app.middleware("http")(site.access.guard)  # The last to be added is the first to run.
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
    for part in (entrance, chat, rating):
        app.include_router(part.router)
    for part in OPERATOR_PARTS:
        app.include_router(part.router, prefix=OPERATOR, dependencies=[Depends(_operator_only)])
    for part in CARERS_PARTS:
        app.include_router(part.router, prefix=CARERS, dependencies=[Depends(_staff_only)])
    for kind in refusals.KINDS:
        app.add_exception_handler(kind, refusals.refuse)
    for name in TEMPLATES.list_templates():
        TEMPLATES.get_template(name)
    return app


async def _operator_only(request: Request, site: TheSite) -> None:
    if not site.access.is_operator(request):
        raise HTTPException(401, "You are signed out. Give the operator's token.")


async def _staff_only(request: Request, site: TheSite) -> None:
    if not site.access.is_carer(request):
        raise HTTPException(401, "A sessão terminou. Entre outra vez com o código dos cuidadores.")
