"""Plays clips into running nodes through `audio_in`, and times what comes out of `audio_out`."""

import json
import time
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np

from grandpal_dialog.audio.files import to_pcm
from grandpal_dialog.audio.mel import RATE
from grandpal_dialog.nodes.client import Robot
from grandpal_dialog.research.bench.clips import Clip, room_noise
from grandpal_dialog.runtime.timing import Pacer

_BLOCK = RATE // 50
_BETWEEN_TURNS = 1.2
_GIVE_UP = 12.0
_MONOLOGUE = "Hoje vou contar uma história muito comprida sobre uma aldeia que fica junto ao mar."


@dataclass
class Turn:
    """What was heard of one clip, and how long its reply took."""

    clip: str
    seconds: float
    heard: list[str] = field(default_factory=list)
    gap: float | None = None
    """Seconds from the last speech sample to the reply's first; None unless the model made that reply."""
    first_sound: float | None = None
    """The same to the robot's first sound, which may be a reaction that fills the wait."""
    silence: float | None = None
    """Seconds between such a reaction and the reply."""
    cut_off: bool = False
    timings: dict[str, float] = field(default_factory=dict)


class Player:
    """Stands in for the person: plays clips to the robot, and records when it reacts."""

    def __init__(self, robot: Robot) -> None:
        self._robot = robot
        self._pacer = Pacer()
        self._seen: dict[str, list[tuple[float, Any]]] = {}
        for topic in (
            "audio_out",
            "user_speaking",
            "user_utterance",
            "dialog/events",
            "dialog/speech",
            "dialog/spoken",
        ):
            self._seen[topic] = []
            robot.on(topic, partial(self._record, topic))

    def turn(self, clip: Clip) -> Turn:
        """Say the clip in real time, wait for the reply to begin, and stop it."""
        self._begin()
        self._play(room_noise(round(_BETWEEN_TURNS * RATE)))
        ended = self._play(clip.audio)
        last_turn = self._seen["user_utterance"]
        while time.monotonic() < ended + _GIVE_UP and not (
            last_turn and last_turn[-1][0] > ended and self._reply_sound(last_turn[-1][0])
        ):
            self._play(room_noise(_BLOCK))
        self._robot.stop()
        self._play(room_noise(5 * _BLOCK))

        turn = Turn(clip.name, clip.seconds, [text for _, text in last_turn])
        turn.cut_off = 0 < self._first_sound(0) < ended
        generated = {part["turn"] for part in self._records("dialog/speech") if part.get("text")}
        event = self._records("dialog/events")[-1:]
        if (
            event
            and event[0]["id"] in generated
            and (sound := self._reply_sound(max(ended, last_turn[-1][0])))
        ):
            turn.gap = sound - ended
            turn.timings = event[0]["timings"]
            turn.first_sound = self._first_sound(max(ended, last_turn[-1][0])) - ended
            if reaction := [moment for moment, _ in self._seen["audio_out"] if ended < moment < sound]:
                turn.silence = max(0.0, sound - reaction[-1] - _BLOCK / RATE)
        return turn

    def interrupt(self, clip: Clip) -> tuple[float, float] | None:
        """Say the clip over the robot. The seconds until it notices, and from then until its last sound."""
        self._play(room_noise(RATE // 2))  # Or the last clip's tail would start a turn.
        self._robot.reset()
        self._robot.say(_MONOLOGUE, wait=False)
        self._begin()
        began = self._play(room_noise(round(_BETWEEN_TURNS * RATE)))
        self._play(clip.audio[: 2 * RATE])
        noticed = next((moment for moment, on in self._seen["user_speaking"] if on and moment > began), None)
        if noticed is None:
            return None
        return noticed - began, self._seen["audio_out"][-1][0] + _BLOCK / RATE - noticed

    def starts_turn(self, clip: Clip) -> bool:
        """Sent all at once: the nodes count time in samples, and nothing is timed here."""
        self._begin()
        self._robot.publish("audio_in", to_pcm(np.r_[room_noise(RATE), clip.audio, room_noise(3 * RATE)]))
        deadline = time.monotonic() + _GIVE_UP
        time.sleep(0.4)
        while any(on for _, on in self._seen["user_speaking"][-1:]) and time.monotonic() < deadline:
            time.sleep(0.05)
        self._robot.reset()
        time.sleep(0.1)
        return bool(self._seen["user_utterance"])

    def _begin(self) -> None:
        self._pacer = Pacer()
        for seen in self._seen.values():
            seen.clear()

    def _record(self, topic: str, value: Any) -> None:
        self._seen[topic].append((time.monotonic(), value))

    def _records(self, topic: str) -> list[dict[str, Any]]:
        return [json.loads(text) for _, text in self._seen[topic]]

    def _first_sound(self, after: float) -> float:
        return next((moment for moment, _ in self._seen["audio_out"] if moment > after), 0.0)

    def _reply_sound(self, after: float) -> float:
        """When the reply itself began to sound. A reaction before it does not count."""
        sentences = [
            (moment, json.loads(text).get("sentence")) for moment, text in self._seen["dialog/spoken"]
        ]
        begun = [
            (moment, sentence["is_reaction"]) for moment, sentence in sentences if sentence and moment > after
        ]
        for place, (moment, is_reaction) in enumerate(begun):
            if not is_reaction:
                return self._first_sound(moment if place else after)
        return 0.0

    def _play(self, audio: np.ndarray) -> float:
        """Like a microphone, send each block when its last sample is due. Returns when the last one was."""
        for start in range(0, len(audio), _BLOCK):
            block = audio[start : start + _BLOCK]
            self._pacer.wait(len(block) / RATE)
            self._robot.publish("audio_in", to_pcm(block))
        return time.monotonic()
