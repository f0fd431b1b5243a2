"""Silence in the web chat, after the robot has asked whether help is needed."""

import asyncio
from contextlib import closing
from types import SimpleNamespace

import pytest

from grandpal_dialog.dialogue.conversation import TextExchange
from grandpal_dialog.people.database import Database
from grandpal_dialog.people.participants import Talk
from grandpal_dialog.turns.records import Intent, Reply, UserTurn
from grandpal_dialog.web.models import Speech, Systems
from grandpal_dialog.web.routes import chat as routes
from grandpal_dialog.web.site import Site
from grandpal_dialog.web.visitors import Visitor


@pytest.mark.parametrize(("answered", "raised"), [(False, ["fall"]), (True, [])])
def test_only_silence_raises_the_alert(tmp_path, answered, raised):
    def reply(text):
        check = Reply(Intent.CARE, "check", slots={"detail": "fall"})
        return TextExchange(UserTurn(text, text, final=True, reply=check if "chão" in text else Reply()))

    replies, timers = [], []
    chat = SimpleNamespace(system="", talk=Talk(None, "chat"), replies=replies, keep=replies.append)
    chat.conversation, chat.turn = SimpleNamespace(reply=reply), asyncio.Lock()
    site = Site(Database(tmp_path / "web.sqlite"), Systems({}), Speech(None))

    async def talk():
        visitor = Visitor("rater", None, {"free": chat})
        asyncio.get_running_loop().call_later = lambda _, *call: timers.append(call)
        for text in ["Estou no chão.", "Não, estou bem."][: 1 + answered]:
            await routes.say(site, visitor, chat, "free", text)
        for expire, *arguments in timers:
            expire(*arguments)

    with closing(site.writer):
        asyncio.run(talk())
    assert [alert["detail"] for alert in site.alerts.of([])] == raised
