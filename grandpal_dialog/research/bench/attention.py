"""Whether the robot answers when it is called, and keeps out of other talk. See docs/attention.md."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice, pairwise
from statistics import median
from typing import Any

import numpy as np

from grandpal_dialog.attention.tracker import OVERHEARD
from grandpal_dialog.dialogue.manager import DialogueManager
from grandpal_dialog.dialogue.responders import Responder
from grandpal_dialog.dialogue.responders.alerts import AlertResponder
from grandpal_dialog.dialogue.responders.standard import StandardResponders
from grandpal_dialog.dialogue.state import DialogueState
from grandpal_dialog.dialogue.stores import Stores
from grandpal_dialog.settings import Settings
from grandpal_dialog.turns.records import MAX_TURN, Intent, Reply, Reset, UserTurn, new_id

CALLS = (
    "{name}!",
    "{name}, que horas são?",
    "Bom dia, {name}.",
    "Ó {name}, conte-me uma história.",
    "O que é o almoço hoje, {name}?",
    "Olá, {name}, como está?",
    "{name}, hoje dormi muito mal.",
    "Olhe, {name}, a minha filha vem cá amanhã.",
    "Está aí, {name}?",
    "{name}, fale mais alto.",
)
"""Model-written."""
_PAUSE = 0.7
"""Seconds of silence that end a turn, unless the robot has a reason to wait longer."""
_REPLY = 3.0
"""Seconds that each reply takes to say."""
_LONGEST_TURN = 120.0
_BETWEEN_CALLS = 600.0


@dataclass(frozen=True)
class Said:
    """A stretch of talk between two pauses, with its times in seconds."""

    start: float
    end: float
    text: str


Talk = Sequence[Said]
"""One recording's, in order, whoever spoke."""


class _AnyReply(Responder):
    """Stands for the responders that chat, since only whether the robot replies is measured."""

    def propose(self, state: DialogueState, turn: UserTurn) -> Reply:
        return Reply(Intent.CHAT, "bank", ("Pois é.",))


class Bystander:
    """The dialogue manager beside a recording, which never waits for it, in simulated time."""

    def __init__(self, responders: StandardResponders, settings: Settings, alerts: bool = False) -> None:
        stores = Stores()
        self._keeper = stores.keeper
        chosen = [r for r in responders.in_order(stores) if isinstance(r, AlertResponder)] if alerts else []
        self.manager = DialogueManager([*chosen, _AnyReply()], settings, lambda request: None)
        self.now = 0.0
        self.manager.attention.clock = lambda: self.now
        self.manager.attention.kinds = responders.talk_kinds

    def replies(self, talk: Talk) -> Iterator[UserTurn]:
        """The turns that the robot answers."""
        turn: list[Said] = []
        for said, following in zip(talk, [*talk[1:], Said(np.inf, np.inf, "")], strict=True):
            if not turn:
                self._begin(said)
            turn.append(said)
            self.now = max(self.now, said.end)
            text = " ".join(part.text for part in turn)[-MAX_TURN:]
            if ended := self._end(text, self.now - turn[0].start, following.start - self.now):
                turn = []
                if ended.has_words:
                    yield ended
                    self._speak(until=following.start)

    def forget(self) -> None:
        self._keeper.await_answer(None)
        self.manager.reset(Reset(new_id()))

    def _begin(self, said: Said) -> None:
        self.now = max(self.now, said.start)
        self.manager.heard(UserTurn(new_id()))
        self.manager.attention.robot_speaking(False)

    def _end(self, text: str, seconds: float, pause: float) -> UserTurn | None:
        """The final turn, if this pause ends it."""
        ended = None
        if pause >= _PAUSE:
            draft = self.manager.propose(UserTurn(new_id(), text))
            if (wait := max(_PAUSE, self.manager.attention.least_wait(draft))) <= pause:
                self.now += wait
                ended = replace(draft, final=True)
        if not ended and seconds >= _LONGEST_TURN:
            ended = UserTurn(new_id(), text, final=True, cut=True)
        if ended:
            self.manager.heard(ended)
        return ended

    def _speak(self, until: float) -> None:
        self.manager.attention.robot_speaking(True)
        if self.now + _REPLY < until:
            self.now += _REPLY
            self.manager.attention.robot_speaking(False)


def talk_figures(responders: StandardResponders, settings: Settings, talks: Sequence[Talk]) -> dict[str, Any]:
    """What the robot does about talk that is never meant for it."""
    hours = sum(said.end - said.start for talk in talks for said in talk) / 3600
    by_name, always = replace(settings, attention="name"), replace(settings, attention="always")
    starts = [start for talk in talks for start in _false_starts(Bystander(responders, by_name, True), talk)]
    replies = sum(len(list(Bystander(responders, always).replies(talk))) for talk in talks)
    pauses = sum(b.start - a.end >= _PAUSE for talk in talks for a, b in pairwise(talk))
    after = [
        count
        for talk in talks
        for count in _replies_after_calls(Bystander(responders, by_name), talk, settings)
    ]
    return {
        "hours": round(hours, 2),
        "false_starts": len(starts),
        "false_starts_by_alerts": sum(turn.intent in (Intent.ALERT, Intent.CARE) for turn in starts),
        "false_starts_an_hour": round(len(starts) / hours, 2),
        "pauses_an_hour": round(pauses / hours),
        "replies_an_hour_by_default": round(replies / hours),
        "replies_after_a_call": {"median": median(after), "most": max(after), "calls": len(after)},
    }


def _false_starts(robot: Bystander, talk: Talk) -> Iterator[UserTurn]:
    """The conversation is ended after each, so that none hides another."""
    for turn in robot.replies(talk):
        yield turn
        robot.forget()


def _replies_after_calls(robot: Bystander, talk: Talk, settings: Settings) -> Iterator[int]:
    """Someone calls the robot now and then, says no more, and leaves it with the recording."""
    parts: dict[int, list[Said]] = {}
    for said in talk:
        parts.setdefault(int((said.start - talk[0].start) // _BETWEEN_CALLS), []).append(said)
    for part in parts.values():
        robot.forget()
        robot.now = start = part[0].start - 2 * _REPLY
        call = Said(start, start + 1, CALLS[2].format(name=settings.robot_names[0]))
        yield len(list(robot.replies([call, *part]))) - 1


def call_figures(
    settings: Settings,
    speak: Callable[[str, int], np.ndarray],
    recognise: Callable[[np.ndarray], str],
    count: int,
) -> dict[str, Any]:
    """`speak` takes a call and its number, by which it may choose a voice and a room."""
    manager = DialogueManager([_AnyReply()], replace(settings, attention="name"), lambda request: None)
    calls = (call.format(name=settings.robot_names[0]) for call in islice(cycle(CALLS), count))
    heard = [recognise(speak(call, number)) for number, call in enumerate(calls)]
    missed = [text for text in heard if manager.propose(UserTurn("", text)).reply == OVERHEARD]
    return {"calls": count, "answered": count - len(missed), "missed": missed}
