"""Talking to a system: freely, or blind and for a score."""

import logging
import random
import sqlite3
from typing import Annotated, Any, Literal

import numpy as np
from fastapi import APIRouter, Body, Form, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool

from grandpal_dialog.audio.files import from_pcm
from grandpal_dialog.dialogue.conversation import TextExchange
from grandpal_dialog.turns.records import MAX_TURN
from grandpal_dialog.web.ratings import Item
from grandpal_dialog.web.site import Site, TheSite, TheVisitor, go, render
from grandpal_dialog.web.visitors import Chat, Visitor

UTTERANCES = 6
"""The person's, in a chat that is rated."""
Mode = Literal["free", "rated"]
router = APIRouter(prefix="/chat")
log = logging.getLogger(__name__)


@router.get("/{mode}")
async def page(request: Request, site: TheSite, visitor: TheVisitor, mode: Mode) -> Response:
    if not site.systems.ready:
        return render(request, "unavailable", visitor=visitor, loading=site.systems.loading)
    chat = _chat(site, visitor, mode)
    state = {
        "mode": mode,
        "limit": UTTERANCES if mode == "rated" else 0,
        "replies": list(map(_shown, chat.replies)),
    }
    system = chat.system if mode == "free" else ""
    return render(request, "chat", visitor=visitor, state=state, system=system)


@router.post("/free/new")
async def restart(site: TheSite, visitor: TheVisitor, system: Annotated[str, Form()]) -> Response:
    visitor.chats["free"] = _start(site, visitor, system)
    return go("/chat/free")


@router.post("/{mode}/say")
async def say(
    site: TheSite,
    visitor: TheVisitor,
    mode: Mode,
    text: Annotated[str, Body(embed=True, max_length=MAX_TURN)],
) -> dict[str, Any]:
    return await _answer(site, _chat(site, visitor, mode), mode, text)


@router.post("/{mode}/speak")
async def speak(request: Request, site: TheSite, visitor: TheVisitor, mode: Mode) -> dict[str, Any]:
    """The body is 16 kHz mono, in 16-bit little-endian samples. It is never stored."""
    chat = _chat(site, visitor, mode)
    body = await request.body()
    if "recogniser" not in site.speech.loaded:
        raise HTTPException(503, "Ainda não consigo ouvir. Escreva, por favor.")
    text = await site.speech.transcribe(from_pcm(np.frombuffer(body, "<i2", len(body) // 2)))
    return await _answer(site, chat, mode, text[-MAX_TURN:])


@router.get("/{mode}/voice/{turn}/{index}")
async def voice(site: TheSite, visitor: TheVisitor, mode: Mode, turn: str, index: int) -> Response:
    """A sentence of one of the visitor's own replies."""
    chat = _chat(site, visitor, mode)
    sentences = next((reply.sentences for reply in chat.replies if reply.turn.id == turn), [])
    if "voice" not in site.speech.loaded or index not in range(len(sentences)):
        raise HTTPException(404)
    wav = await site.speech.wav(sentences[index].text, chat.voice["speaking_rate"], chat.voice["volume"])
    return Response(wav, media_type="audio/wav")


@router.post("/rated/score")
def rate(site: TheSite, visitor: TheVisitor, score: Annotated[int, Form(ge=1, le=10)]) -> Response:
    chat = visitor.chats.get("rated")
    if not chat or len(chat.replies) < UTTERANCES:
        raise HTTPException(409, "Esta conversa já foi avaliada, ou ainda não chegou ao fim.")
    item = Item("chat", chat.talk.key, chat.system, site.systems.models(chat.system))
    site.ratings.add(visitor.rater, visitor.participant, [(item, str(score))])
    visitor.chats.pop("rated", None)
    return go("/?thanks=1")


def _chat(site: Site, visitor: Visitor, mode: Mode) -> Chat:
    if mode not in visitor.chats:
        systems = site.systems.ready or [""]
        visitor.chats[mode] = _start(site, visitor, random.choice(systems) if mode == "rated" else systems[0])
    return visitor.chats[mode]


def _start(site: Site, visitor: Visitor, system: str) -> Chat:
    if system not in site.systems.ready:
        raise HTTPException(503, "O robô não está pronto para conversar. Tente daqui a pouco.")
    return Chat(system, site.systems.loaded[system], visitor.participant)


async def _answer(site: Site, chat: Chat, mode: Mode, text: str) -> dict[str, Any]:
    if not any(map(str.isalnum, text)):
        raise HTTPException(422, "Não percebi nenhuma palavra. Pode repetir, por favor?")
    async with chat.turn:
        if mode == "rated" and len(chat.replies) >= UTTERANCES:
            raise HTTPException(409, "A conversa chegou ao fim. Só falta dar a sua nota.")
        reply = await site.systems.run(chat.conversation.reply, text)
        chat.keep(reply)
        recorded = await run_in_threadpool(_report, site, chat, reply)
    return _shown(reply) | {"count": len(chat.replies), "recorded": recorded}


def _report(site: Site, chat: Chat, reply: TextExchange) -> bool:
    """Whether the exchange was recorded: consent may have changed since the page was opened."""
    if reply.alert:
        site.watch.alert(reply.alert, reply.turn.text, chat.talk)
    try:
        recorded = site.people.record(chat.talk, reply.turn.id, "person", reply.turn.text)
        site.people.record(chat.talk, reply.turn.id, "robot", reply.text)
    except sqlite3.Error as error:  # A full disk must not hold back the reply, which may be a safety one.
        log.error("A turn was not recorded: %s.", error)
        return False
    return recorded


def _shown(reply: TextExchange) -> dict[str, Any]:
    """Nothing here tells one system from another."""
    sentences = [sentence.text for sentence in reply.sentences]
    return {"turn": reply.turn.id, "heard": reply.turn.text, "sentences": sentences, "alert": reply.alert}
