"""Scoring translations, and marking replies to the fixed utterances."""

import random

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool

from grandpal_dialog.dialogue.conversation import Conversation
from grandpal_dialog.web.digests import digest
from grandpal_dialog.web.ratings import MARKS, SCORES, Item
from grandpal_dialog.web.rendering import go, render
from grandpal_dialog.web.site import FormText, PageNumber, TheSite, TheVisitor

PAIRS_A_PAGE = 14
_STALE = "Esta página já não é válida. Volte ao início e abra-a outra vez."
router = APIRouter()


@router.get("/translations")
def translations(request: Request, site: TheSite, visitor: TheVisitor, page: PageNumber = 1) -> Response:
    """The same pairs until some are scored, so that unsaved scores still have their pairs after a reload."""
    if not site.pairs:
        return render(request, "unavailable", visitor=visitor)
    done = site.ratings.done(visitor.rater, "translation")
    draw = random.Random(f"{visitor.rater} {len(done)} {page}")
    drawn = draw.sample(site.pair_ids, min(len(site.pairs), PAIRS_A_PAGE + len(done)))
    pairs = [site.pairs[pair] for pair in drawn if pair not in done][:PAIRS_A_PAGE]
    return render(request, "translations", visitor=visitor, pairs=pairs, done=len(done), page=page)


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
    offered = await run_in_threadpool(site.ratings.offered, visitor.rater, "reply")
    left = [item for item in items if item not in done]
    # Reloading must not draw a better reply.
    item = next((item for key, item in offered.items() if key in items and key not in done), None)
    if left and not item:
        system, models, text = items[key := random.choice(left)]
        reply = await systems.run(lambda: Conversation(systems.loaded[system]).reply(text))
        item = Item("reply", key, system, models, text, reply.text)
        await run_in_threadpool(site.ratings.offer, visitor.rater, visitor.participant, item)
    last = next((key for key in reversed(offered) if key in items and key in done), "")
    progress = {"done": len(items) - len(left), "total": len(items)}
    return render(request, "replies", visitor=visitor, item=item, last=last, **progress)


@router.post("/replies")
def mark(site: TheSite, visitor: TheVisitor, item: FormText, mark: FormText) -> Response:
    offered = site.ratings.offered(visitor.rater, "reply")
    if mark not in MARKS or item not in offered:
        raise HTTPException(409, _STALE)
    site.ratings.add(visitor.rater, visitor.participant, [(offered[item], mark)])
    return go("/replies")


@router.post("/replies/undo")
def undo(site: TheSite, visitor: TheVisitor, item: FormText) -> Response:
    """The same reply is then shown again."""
    site.ratings.undo(visitor.rater, "reply", item)
    return go("/replies")
