"""The application: its routes, who may use them, and how it says no."""

import logging
import sqlite3
from pathlib import Path

from fastapi import Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from grandpal_dialog.web.models import Busy
from grandpal_dialog.web.routes import chat, corpus, entrance, overview, rating, robot
from grandpal_dialog.web.site import TEMPLATES, Site, TheSite, render

log = logging.getLogger(__name__)


def create_app(site: Site) -> FastAPI:
    app = FastAPI(openapi_url=None)  # Its documentation pages load scripts from the internet.
    app.state.site = site
    app.middleware("http")(site.access.guard)
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
    for part in (entrance, chat, rating):
        app.include_router(part.router)
    for part in (overview, robot, corpus):
        app.include_router(part.router, prefix="/operator", dependencies=[Depends(_operator_only)])
    for kind in (HTTPException, RequestValidationError, Busy, TimeoutError, sqlite3.Error):
        app.add_exception_handler(kind, _refuse)
    for name in TEMPLATES.list_templates():
        TEMPLATES.get_template(name)
    return app


async def _operator_only(request: Request, site: TheSite) -> None:
    if not site.access.is_operator(request):
        raise HTTPException(401, "Give the operator's token.")


def _refuse(request: Request, error: Exception) -> Response:
    operator = request.url.path.startswith("/operator")
    status, message = _explain(error, operator)
    if "text/html" not in request.headers.get("accept", ""):
        return JSONResponse({"error": message}, status)
    if status == 401:
        return render(request, "login", status)
    return render(request, "problem", status, message=message, operator=operator)


def _explain(error: Exception, operator: bool) -> tuple[int, str]:
    """In the language of the page, and never quoting what was sent."""
    if isinstance(error, HTTPException):
        unknown = error.status_code in (404, 405) and not operator
        return error.status_code, "Esta página não existe, ou já não é válida." if unknown else error.detail
    if isinstance(error, RequestValidationError):
        faults = "; ".join(f"{fault['loc'][-1]}: {fault['msg']}" for fault in error.errors())
        return (
            422,
            faults if operator else "Falta uma resposta, ou o texto é demasiado longo. Tente outra vez.",
        )
    if isinstance(error, TimeoutError):
        return 503, f"The robot is not answering ({error}). Nobody is being recorded."
    if isinstance(error, Busy):
        return 503, "Há muita gente a falar comigo. Tente daqui a pouco."
    log.error("The database failed: %s. Check the free disk space.", error)
    return 503, f"Nothing was saved: {error}." if operator else "Não foi possível guardar. Tente outra vez."
