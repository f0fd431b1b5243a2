"""How the console says no: in plain words, in the language of the page, and never quoting what was said."""

import logging
import re
import sqlite3
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from grandpal_dialog import UserError
from grandpal_dialog.web.access import CARERS, OPERATOR
from grandpal_dialog.web.models import Busy
from grandpal_dialog.web.rendering import render, wording

KINDS = (HTTPException, RequestValidationError, UserError, Busy, TimeoutError, sqlite3.Error)
log = logging.getLogger(__name__)


def refuse(request: Request, error: Exception) -> Response:
    path = request.url.path
    area = "operator" if path.startswith(OPERATOR) else "carers" if path.startswith(CARERS) else "participant"
    status, message = _explain(error, english=area == "operator")
    if "text/html" not in request.headers.get("accept", ""):
        return JSONResponse({"error": message}, status)
    return render(request, "login" if status == 401 else "problem", status, message=message, area=area)


def _explain(error: Exception, english: bool) -> tuple[int, str]:
    if isinstance(error, HTTPException):
        unknown = error.status_code in (404, 405) and not english
        return error.status_code, "Esta página não existe, ou já não é válida." if unknown else error.detail
    if isinstance(error, RequestValidationError):
        if english:
            return 422, " ".join(map(_fault, error.errors()))
        return 422, "Falta uma resposta, ou o texto é demasiado longo. Tente outra vez."
    if isinstance(error, UserError):
        return 422, str(error) if english else _in_portuguese(str(error))
    if isinstance(error, TimeoutError):
        if english:
            return 503, f"The robot is not answering ({error})."
        return 503, "O robô não responde. Veja se está ligado."
    if isinstance(error, Busy):
        return 503, "Há muita gente a falar comigo. Tente daqui a pouco."
    log.error("The database failed: %s. Check the free disk space.", error)
    return 503, f"Nothing was saved: {error}." if english else "Não foi possível guardar. Tente outra vez."


def _fault(fault: dict[str, Any]) -> str:
    name = str(fault["loc"][-1]).replace("_", " ")
    if fault["type"] in ("missing", "string_too_short", "string_pattern_mismatch"):
        return f"The {name} is blank. Fill it in."
    if fault["type"] == "string_too_long":
        return f"The {name} can have at most {fault['ctx']['max_length']:,} characters. Shorten it."
    return f"That is not a possible {name}."


def _in_portuguese(message: str) -> str:
    """The stores that the console shares with the command line explain themselves in English."""
    for pattern, portuguese in wording()["refusals"].items():
        if match := re.search(pattern, message):
            return match.expand(portuguese)
    return f"Não foi possível guardar. Mostre este aviso a quem instalou o robô: {message}"
