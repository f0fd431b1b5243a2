"""What each browser has under way. It is held in memory only, and not for long."""

import asyncio
import threading
import time
from collections import OrderedDict
from dataclasses import dataclass, field
from sqlite3 import Row

import numpy as np

from grandpal_dialog.dialogue.conversation import Conversation, Pipeline, TextExchange
from grandpal_dialog.people.participants import Talk
from grandpal_dialog.settings import FIELDS
from grandpal_dialog.web.digests import digest

MAX_VISITORS = 2000
IDLE = 3600.0
REMEMBERED = 100
"""Exchanges that a reloaded page shows again."""


class Chat:
    """One visitor's conversation with one system."""

    def __init__(self, system: str, pipeline: Pipeline, participant: int | None) -> None:
        self.system = system
        self.talk = Talk(participant, "chat")
        self.replies: list[TextExchange] = []
        self.voice = {name: getattr(pipeline.settings, name) for name in ("speaking_rate", "volume")}
        self.turn = asyncio.Lock()
        self.conversation = Conversation(pipeline, self._adjust)

    def keep(self, reply: TextExchange) -> None:
        self.replies = [*self.replies, reply][-REMEMBERED:]

    def _adjust(self, name: str, factor: float) -> None:
        self.voice[name] = float(np.clip(self.voice[name] * factor, *FIELDS[name].metadata["limits"]))


@dataclass
class Visitor:
    """One browser's chats, and the name that its ratings go under."""

    rater: str
    person: Row | None
    chats: dict[str, Chat] = field(default_factory=dict)
    seen: float = 0.0

    @property
    def participant(self) -> int | None:
        return self.person["id"] if self.person else None


class Visitors:
    """The recent visitors, by cookie and participant."""

    def __init__(self) -> None:
        self._visitors: OrderedDict[tuple[str, int | None], Visitor] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, cookie: str, rater_cookie: str, person: Row | None) -> Visitor:
        key = (cookie, person["id"] if person else None)
        with self._lock:
            self._drop_idle()
            rater = person["code"] if person else f"anonymous-{digest(rater_cookie)}"
            visitor = self._visitors.setdefault(key, Visitor(rater, person))
            self._visitors.move_to_end(key)
            visitor.person = person
            visitor.seen = time.monotonic()
            return visitor

    def chats(self, cookie: str, person: Row | None) -> dict[str, Chat]:
        """Without counting as a visit, so that a page left open does not keep a chat in memory for ever."""
        with self._lock:
            self._drop_idle()
            visitor = self._visitors.get((cookie, person["id"] if person else None))
            return visitor.chats if visitor else {}

    def _drop_idle(self) -> None:
        visitors = self._visitors
        while visitors and (
            len(visitors) > MAX_VISITORS or time.monotonic() - next(iter(visitors.values())).seen > IDLE
        ):
            visitors.popitem(last=False)

    def forget(self, participant: int) -> None:
        with self._lock:
            for key in [key for key in self._visitors if key[1] == participant]:
                del self._visitors[key]
