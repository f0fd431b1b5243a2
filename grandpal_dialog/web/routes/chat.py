"""Talking to a system: freely, or blind and for a score."""

import asyncio
import random
from typing import Annotated, Any, Literal

import numpy as np
from fastapi import APIRouter, Body, Depends, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool

from grandpal_dialog.audio.files import from_pcm
from grandpal_dialog.dialogue.conversation import TextExchange
from grandpal_dialog.people.person import Person
from grandpal_dialog.turns.records import MAX_TURN
from grandpal_dialog.web.ratings import LABELS, SCORES, Item, Ratings, label_item
from grandpal_dialog.web.rendering import go, render
from grandpal_dialog.web.site import FormText, Invited, Site, TheSite, TheVisitor, wait_for_news
from grandpal_dialog.web.visitors import Chat, Visitor

UTTERANCES = 6
"""The person's, in a chat that is rated."""
ANSWER_WITHIN = 60.0
"""Seconds to type an answer to "Precisa de ajuda?". As at the robot, silence raises the alert."""
Mode = Literal["free", "rated"]
router = APIRouter(prefix="/chat")


async def _chat(site: TheSite, visitor: TheVisitor, mode: Mode, system: str = "") -> Chat:
    """The visitor's chat. If they have none, as after a restart, a free one is with the page's `system`."""
    if mode not in visitor.chats:
        systems = site.systems.ready or [""]
        chosen = random.choice(systems) if mode == "rated" else system or systems[0]
        visitor.chats[mode] = _start(site, visitor, chosen)
    return visitor.chats[mode]


TheChat = Annotated[Chat, Depends(_chat)]


@router.get("/{mode}")
async def page(request: Request, site: TheSite, visitor: TheVisitor, mode: Mode) -> Response:
    if not site.systems.ready:
        return render(request, "unavailable", visitor=visitor, loading=site.systems.loading)
    chat = await _chat(site, visitor, mode)
    state = {"mode": mode, "limit": UTTERANCES if mode == "rated" else 0} | _shown(chat, mode)
    return render(request, "chat", visitor=visitor, state=state)


@router.post("/{mode}/news")
async def news(
    request: Request, site: TheSite, person: Invited, mode: Mode, version: Annotated[int, Body(embed=True)]
) -> dict[str, Any]:
    """Which chat the console holds for this browser, and whether it is being recorded."""
    await wait_for_news(lambda: 0, version)
    chat = site.visitors.chats(request.state.cookies["visitor"], person).get(mode)
    return {"version": 0, "chat": chat and chat.talk.key, "recorded": bool(person and person["consent"])}


@router.post("/free/new")
async def restart(site: TheSite, visitor: TheVisitor, system: FormText) -> Response:
    visitor.chats["free"] = _start(site, visitor, system)
    return go("/chat/free")


@router.post("/{mode}/say")
async def say(
    site: TheSite,
    visitor: TheVisitor,
    chat: TheChat,
    mode: Mode,
    text: Annotated[str, Body(embed=True, max_length=MAX_TURN)],
) -> dict[str, Any]:
    return await _answer(site, visitor, chat, mode, text)


@router.post("/{mode}/speak")
async def speak(
    request: Request, site: TheSite, visitor: TheVisitor, chat: TheChat, mode: Mode
) -> dict[str, Any]:
    """The body is 16 kHz mono, in 16-bit little-endian samples. It is never stored."""
    body = await request.body()
    if "recogniser" not in site.speech.loaded:
        raise HTTPException(503, "Ainda não consigo ouvir. Escreva, por favor.")
    text = await site.speech.transcribe(from_pcm(np.frombuffer(body, "<i2", len(body) // 2)))
    return await _answer(site, visitor, chat, mode, text[-MAX_TURN:])


@router.get("/{mode}/voice/{turn}/{index}")
async def voice(site: TheSite, visitor: TheVisitor, mode: Mode, turn: str, index: int) -> Response:
    """A sentence of one of the visitor's own replies."""
    if not (chat := visitor.chats.get(mode)):
        raise HTTPException(404)
    sentences = next((reply.sentences for reply in chat.replies if reply.turn.id == turn), [])
    if "voice" not in site.speech.loaded or index not in range(len(sentences)):
        raise HTTPException(404)
    wav = await site.speech.wav(sentences[index].text, chat.voice["speaking_rate"], chat.voice["volume"])
    return Response(wav, media_type="audio/wav")


@router.post("/rated/score")
async def rate(request: Request, site: TheSite, visitor: TheVisitor) -> Response:
    """The fields are `score`, the `chat`, and for any of its replies a label, as in `label-1`."""
    form = await request.form()
    if form.get("score") not in SCORES:
        raise HTTPException(422, "Escolha uma nota de 1 a 10.")
    current = visitor.chats["rated"].talk.key if "rated" in visitor.chats else ""
    finished = await run_in_threadpool(site.ratings.offered, visitor.rater, "chat")
    if not (item := finished.get(str(form.get("chat", current)))):
        raise HTTPException(409, "Esta conversa ainda não chegou ao fim.")
    labels = {place: form.get(f"label-{place}") for place in range(1, UTTERANCES + 1)}
    rated = [(label_item(item, place), str(label)) for place, label in labels.items() if label in LABELS]
    rated.append((item, str(form["score"])))
    await run_in_threadpool(site.ratings.add, visitor.rater, visitor.participant, rated)
    if item.id == current:
        visitor.chats.pop("rated", None)
    return go("/?thanks=1")


def _start(site: Site, visitor: Visitor, system: str) -> Chat:
    if system not in site.systems.ready:
        raise HTTPException(503, "O robô não está pronto. Se precisar de ajuda, chame alguém ou ligue 112.")
    return Chat(system, site.systems.loaded[system], visitor.participant)


async def _answer(site: Site, visitor: Visitor, chat: Chat, mode: Mode, text: str) -> dict[str, Any]:
    if not any(map(str.isalnum, text)):
        raise HTTPException(422, "Não percebi nenhuma palavra. Pode repetir, por favor?")
    async with chat.turn:
        if mode == "rated" and len(chat.replies) >= UTTERANCES:
            raise HTTPException(409, "A conversa chegou ao fim. Só falta dar a sua nota.")
        reply = await site.systems.run(chat.conversation.reply, text)
        chat.keep(reply)
        if mode == "rated" and len(chat.replies) == UTTERANCES:
            item = Item("chat", chat.talk.key, chat.system, site.systems.models(chat.system))
            site.writer.submit(lambda file: Ratings(file).offer(visitor.rater, visitor.participant, item))
        if reply.turn.possible_alert:
            asyncio.get_running_loop().call_later(ANSWER_WITHIN, _alert_if_silent, site, visitor, chat, reply)
        recorded = await run_in_threadpool(_report, site, visitor, chat, reply)
        return _shown(chat, mode) | {"recorded": recorded}


def _report(site: Site, visitor: Visitor, chat: Chat, reply: TextExchange) -> bool:
    """Whether the exchange is recorded: consent may have changed since the page was opened."""
    if reply.turn.alert:
        site.alerts.raise_in_chat(reply.turn.alert, reply.turn.text, _person(visitor))
    recorded = site.writer.record(chat.talk, reply.turn.id, "person", reply.turn.text)
    site.writer.record(chat.talk, reply.turn.id, "robot", reply.text)
    site.writer.flush()
    return recorded


def _alert_if_silent(site: Site, visitor: Visitor, chat: Chat, asked: TextExchange) -> None:
    if chat.replies[-1] is asked and chat in visitor.chats.values():
        alert = (asked.turn.possible_alert, "", _person(visitor))
        asyncio.get_running_loop().run_in_executor(None, site.alerts.raise_in_chat, *alert)


def _person(visitor: Visitor) -> Person:
    return Person.of(visitor.person) if visitor.person else Person()


def _shown(chat: Chat, mode: Mode) -> dict[str, Any]:
    """The whole chat, so that a page that missed an answer catches up. A rated one names no system."""
    replies = [
        {
            "turn": reply.turn.id,
            "heard": reply.turn.text,
            "sentences": [sentence.text for sentence in reply.sentences],
            "alert": reply.alert,
        }
        for reply in chat.replies
    ]
    return {"chat": chat.talk.key, "replies": replies} | ({"system": chat.system} if mode == "free" else {})
