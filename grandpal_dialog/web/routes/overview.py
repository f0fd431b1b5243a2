"""The operator's front page, and the results of the evaluations."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse

from grandpal_dialog.web.ratings import FEWEST, TASKS
from grandpal_dialog.web.rendering import render
from grandpal_dialog.web.site import TheSite

router = APIRouter()


@router.get("")
def overview(request: Request, site: TheSite) -> Response:
    return render(request, "overview", totals=site.people.totals())


@router.get("/results")
def results(request: Request, site: TheSite) -> Response:
    summaries = {task: site.ratings.summaries(task) for task in TASKS}
    return render(request, "results", results=summaries, ssa=site.ratings.sensibleness(), fewest=FEWEST)


@router.get("/ratings.csv")
def spreadsheet(site: TheSite) -> Response:
    return StreamingResponse(
        site.ratings.spreadsheet(), 200, {"Content-Disposition": "attachment"}, "text/csv"
    )
