"""Whether the robot answers when it is called, and keeps out of other talk. See docs/attention.md."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle, pairwise
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np
import soxr

from grandpal_dialog.asr.recognition import Recognition, load_recogniser
from grandpal_dialog.attention.tracker import OVERHEARD
from grandpal_dialog.audio.files import audio_paths, read_audio
from grandpal_dialog.audio.mel import RATE
from grandpal_dialog.dialogue.manager import DialogueManager
from grandpal_dialog.dialogue.responders import Responder
from grandpal_dialog.dialogue.responders.alerts import AlertResponder
from grandpal_dialog.dialogue.responders.standard import StandardResponders
from grandpal_dialog.dialogue.state import DialogueState
from grandpal_dialog.dialogue.stores import Stores
from grandpal_dialog.research.bench.conversations import Conversation, Row
from grandpal_dialog.research.bench.simulated import quiet, read_response, through
from grandpal_dialog.settings import Settings
from grandpal_dialog.tts.voices import Espeak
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
_NOISE = 10 ** (-15 / 20)


Talk = Sequence[Row]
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
        turn: list[Row] = []
        for row, following in zip(talk, [*talk[1:], Row(np.inf, np.inf, "", "")], strict=True):
            if not turn:
                self._begin(row)
            turn.append(row)
            self.now = max(self.now, row.end)
            text = " ".join(part.text for part in turn)[-MAX_TURN:]
            if ended := self._end(text, self.now - turn[0].start, following.start - self.now):
                turn = []
                if ended.has_words:
                    yield ended
                    self._speak(until=following.start)

    def forget(self) -> None:
        self._keeper.await_answer(None)
        self.manager.reset(Reset(new_id()))

    def _begin(self, row: Row) -> None:
        self.now = max(self.now, row.start)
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
    hours = sum(row.end - row.start for talk in talks for row in talk) / 3600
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
    parts: dict[int, list[Row]] = {}
    for row in talk:
        parts.setdefault(int((row.start - talk[0].start) // _BETWEEN_CALLS), []).append(row)
    for part in parts.values():
        robot.forget()
        robot.now = start = part[0].start - 2 * _REPLY
        call = Row(start, start + 1, "caller", CALLS[2].format(name=settings.robot_names[0]))
        yield len(list(robot.replies([call, *part]))) - 1


def call_figures(settings: Settings, recognition: Recognition, calls: Sequence[np.ndarray]) -> dict[str, Any]:
    """How many of these recorded calls begin a conversation, and what was heard of the others."""
    manager = DialogueManager([_AnyReply()], replace(settings, attention="name"), lambda request: None)
    heard = [recognition(np.r_[quiet(0.5), call]) for call in calls]
    missed = [text for text in heard if manager.propose(UserTurn("", text)).reply == OVERHEARD]
    return {"calls": len(calls), "answered": len(calls) - len(missed), "missed": missed}


def measure_attention(
    conversations: Sequence[Conversation],
    settings: Settings,
    rooms: Path | None = None,
    calls: Path | None = None,
) -> dict[str, Any]:
    """Without recorded `calls`, espeak-ng speaks them."""
    recognition = load_recogniser(settings, lambda: settings.robot_names)
    sounds = list(map(read_audio, audio_paths(calls))) if calls else _spoken_calls(settings.robot_names[0])
    figures = {"clean": call_figures(settings, recognition, sounds)}
    if rooms:
        responses = cycle(map(read_response, audio_paths(rooms)))
        figures["in rooms"] = call_figures(settings, recognition, list(map(_in_room, sounds, responses)))
    talks = [talk for conversation in conversations if (talk := _talk(conversation, recognition))]
    other_talk = talk_figures(StandardResponders(settings), settings, talks) if talks else None
    return {"calls": figures, "other_talk": other_talk}


def attention_table(figures: dict[str, Any]) -> str:
    """`measure_attention`'s result, to print."""
    lines = [
        f"Calls answered, {name}: {calls['answered']} of {calls['calls']}"
        for name, calls in figures["calls"].items()
    ]
    if not (talk := figures["other_talk"]):
        return "\n".join([*lines, "Other talk was not measured: the folder has no text and no recording."])
    lines += [
        "False starts an hour: {false_starts_an_hour} ({false_starts} in {hours} hours of other talk)",
        "False starts that were alerts or questions about one: {false_starts_by_alerts}",
        "Replies after a call: median {replies_after_a_call[median]}, most {replies_after_a_call[most]}",
        "Replies an hour with attention:=always: {replies_an_hour_by_default}, in {pauses_an_hour} pauses",
    ]
    return "\n".join(lines).format(**talk)


def _spoken_calls(name: str) -> list[np.ndarray]:
    voice = Espeak()
    return [soxr.resample(voice(call.format(name=name)), voice.rate, RATE) / 2 for call in CALLS]


def _in_room(sound: np.ndarray, response: np.ndarray) -> np.ndarray:
    """With noise 15 dB below the speech."""
    heard = through(sound, response)
    noise = np.random.default_rng(0).normal(0, _NOISE * heard[: len(sound)].std(), len(heard))
    return (heard + noise).astype(np.float32)


def _talk(conversation: Conversation, recognition: Recognition) -> Talk:
    """The rows as the robot hears them. Without a recording, their own text stands for that."""
    rows = [row for row in conversation.rows if row.speaker]
    if conversation.audio_path:
        audio = read_audio(conversation.audio_path)
        rows = [
            replace(row, text=recognition(audio[round(row.start * RATE) : round(row.end * RATE)]))
            for row in rows
        ]
    return [row for row in rows if row.text]
