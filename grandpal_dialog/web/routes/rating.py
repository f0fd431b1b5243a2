"""Scoring translations, and marking replies to the fixed utterances."""

import random
from typing import Annotated

from fastapi import APIRouter, Form, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool

from grandpal_dialog.dialogue.conversation import Conversation
from grandpal_dialog.web.material import digest
from grandpal_dialog.web.ratings import MARKS, SCORES, Item
from grandpal_dialog.web.site import TheSite, TheVisitor, go, render

PAIRS_A_PAGE = 14
_STALE = "Esta página já não é válida. Volte ao início e abra-a outra vez."
router = APIRouter()


@router.get("/translations")
def translations(request: Request, site: TheSite, visitor: TheVisitor) -> Response:
    if not site.pairs:
        return render(request, "unavailable", visitor=visitor)
    done = site.ratings.done(visitor.rater, "translation")
    drawn = random.sample(site.pair_ids, min(len(site.pairs), PAIRS_A_PAGE + len(done)))
    pairs = [site.pairs[pair] for pair in drawn if pair not in done][:PAIRS_A_PAGE]
    return render(request, "translations", visitor=visitor, pairs=pairs, done=len(done))


@router.post("/translations")
async def score(request: Request, site: TheSite, visitor: TheVisitor) -> Response:
    """Each field is a pair's id. A pair may be left unscored."""
    form = await request.form()
    if not form:
        raise HTTPException(422, "Dê uma nota a pelo menos uma tradução.")
    if not all(pair in site.pairs and value in SCORES for pair, value in form.items()):
        raise HTTPException(422, _STALE)
    rated = [(site.pairs[pair], str(value)) for pair, value in form.items()]
    await run_in_threadpool(site.ratings.add, visitor.rater, visitor.participant, rated)
    return go("/translations")


@router.get("/replies")
async def replies(request: Request, site: TheSite, visitor: TheVisitor) -> Response:
    """Every system's reply to every utterance, one at a time and in random order."""
    systems = site.systems
    if not systems.ready:
        return render(request, "unavailable", visitor=visitor, loading=systems.loading)
    done = await run_in_threadpool(site.ratings.done, visitor.rater, "reply")
    items = {}
    for system in systems.ready:
        models = systems.models(system)
        for place, text in enumerate(site.utterances):
            items[digest(system, models, place, text)] = (system, models, text)
    left = [item for item in items if item not in done]
    if not left:
        visitor.marking = None
    elif not visitor.marking or visitor.marking.id in done:  # Reloading must not draw a better reply.
        system, models, text = items[item := random.choice(left)]
        reply = await systems.run(lambda: Conversation(systems.loaded[system]).reply(text))
        visitor.marking = Item("reply", item, system, models, text, reply.text)
    progress = {"done": len(items) - len(left), "total": len(items)}
    return render(request, "replies", visitor=visitor, item=visitor.marking, **progress)


@router.post("/replies")
def mark(
    site: TheSite, visitor: TheVisitor, item: Annotated[str, Form()], mark: Annotated[str, Form()]
) -> Response:
    if mark in MARKS and visitor.marking and visitor.marking.id == item:
        site.ratings.add(visitor.rater, visitor.participant, [(visitor.marking, mark)])
    elif item not in site.ratings.done(visitor.rater, "reply"):
        raise HTTPException(409, _STALE)
    return go("/replies")
