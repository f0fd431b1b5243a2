"""The listening node: speech to text, turn-taking, and the alerts."""

import logging
import time
from dataclasses import replace
from typing import Any

import numpy as np
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.clock import Clock
from rclpy.task import Future
from std_srvs.srv import SetBool, Trigger

from grandpal_dialog.care.alerts import RecentWords
from grandpal_dialog.core.patience import Patience
from grandpal_dialog.core.records import ALERTS, Health, Line, closing_event, new_id
from grandpal_dialog.nodes import conventions
from grandpal_dialog.nodes.base import DialogNode
from grandpal_dialog.nodes.process import run
from grandpal_dialog.nodes.witness import Witness
from grandpal_dialog.stages.hearing import Hearing, load_hearing
from grandpal_dialog.stages.intake import Intake
from grandpal_dialog.stages.speaking import BLOCKS_A_SECOND
from grandpal_dialog.stages.typed_turns import TypedTurns
from grandpal_dialog.stages.understanding import Understanding

_RESET_TIMEOUT = 1.0
log = logging.getLogger(__package__)  # This module runs as `__main__`.


class SttNode(DialogNode):
    def __init__(self) -> None:
        super().__init__("stt")
        source = self.settings.audio_in
        self._hearing: Hearing | None = None
        self._last_words: float | None = None
        self._state = "loading"
        self._resets: dict[str, Future] = {}
        self._witness = Witness(self)
        self._recent, self._file_problems = RecentWords(), ""
        self._typed_turns = TypedTurns(
            self.worker, lambda: self._understanding, self._recent, self._accept, self._refuse, self._alert
        )
        self._intake = Intake(self.settings, self._hear, lambda: self._calm)
        self._live_speech = conventions.speech_publisher(self)

        self.publishes("user_utterance", "user_speaking", "dialog/alert")
        self.publishes("dialog/heard", readers=2)
        self.show("user_speaking", False)
        self.on("user_text", self._typed)
        self.on("dialog/state", lambda state: setattr(self, "_state", state))
        self.on("robot_speaking", self._robot_speaking)
        self.on_line("dialog/spoken", self._spoken)
        if source in ("microphone", "topic"):
            self.on("dialog/playback", self._playback)
        if source == "topic":
            self.on("audio_in", self._intake.block)
        conventions.subscribe(self, self._typed, self._intake.block if source == "topic" else None)
        self.create_service(SetBool, "dialog/listen", self._listen)
        self.create_service(Trigger, "dialog/reset", self._reset, callback_group=ReentrantCallbackGroup())

    @property
    def _calm(self) -> bool:
        return self._state == "listening" and not self._in_turn

    @property
    def _in_turn(self) -> bool:
        return bool(self._hearing and self._hearing.in_turn)

    def load(self) -> None:
        self._understanding = Understanding(self.settings)
        self._file_problems = " ".join(self._understanding.problems)
        if self._file_problems:
            log.error("%s Going on without that file.", self._file_problems)
        if self.settings.audio_in != "none":
            self._hearing = load_hearing(
                lambda: self.settings,
                self._understanding,
                self.worker,
                self._heard,
                self._alert,
                self._recent,
            )
            self.model, self.runtime = self._hearing.model, self._hearing.runtime

    def unload(self) -> None:
        self._hearing = None

    def pause(self) -> None:
        if self._hearing:
            self._hearing.drop()

    def impaired(self) -> str:
        return "" if self.muted else self._intake.problem

    def trouble(self) -> str:
        if state := self._witness.trouble:
            return f"tts is {state}"
        if self._intake.never_heard:
            return "nothing has arrived on audio_in"
        return self._file_problems or self._intake.problem

    def heartbeat(self) -> Health:
        return replace(super().heartbeat(), errors_shown=self._witness.errors_shown)

    def tick(self, seconds: float) -> None:
        self._intake.elapse(seconds)
        self._witness.elapse(seconds)
        if self._witness.trouble == "silent":
            self._robot_speaking(False)
        quiet = time.monotonic() - self._last_words if self._last_words else 0
        if 0 < self.settings.idle_reset < quiet and not self._in_turn:
            self._forget(new_id(), "idle")

    def _hear(self, samples: np.ndarray) -> None:
        if hearing := self._hearing:
            # Silence, not nothing, while muted: the echo canceller counts on both streams running.
            hearing.feed(samples if self.active and not self.muted else np.zeros_like(samples))

    def _heard(self, line: Line) -> None:
        if line.final and line.intent in ALERTS:
            self._recent.clear()
        elif line.final:
            self._recent.add(line.text)
        if line.final and line.text:
            self.emit("user_utterance", line.text)
        self.emit("dialog/heard", line)
        self.show("user_speaking", not line.final)
        if line.text:
            self._last_words = time.monotonic()
            self._live_speech(line)

    def _alert(self, kind: str, text: str) -> None:
        self.emit("dialog/alert", {"kind": kind, "text": text})

    def _spoken(self, line: Line) -> None:
        self._confirm(line.turn)
        if line.text:
            self._last_words = time.monotonic()
        if self._hearing:
            self._hearing.robot_said = line.text

    def _robot_speaking(self, speaking: bool) -> None:
        if self._hearing:
            self._hearing.robot_speaking = speaking

    def _typed(self, text: str) -> None:
        if self.health in ("error", "inactive"):
            self._refuse(Line(new_id()), "the listening node is not active")
        else:
            self._typed_turns.receive(text)

    def _refuse(self, line: Line, reason: str) -> None:
        self.refused("user_text", reason)
        self.emit("dialog/events", closing_event(line.turn, problem=reason))

    def _accept(self, line: Line) -> None:
        if line.intent in ALERTS:
            self._alert(line.intent, line.text)
        self._take_floor(line)

    def _take_floor(self, line: Line) -> None:
        self.pause()
        self._heard(line)

    def _forget(self, turn: str, intent: str) -> None:
        self._typed_turns.forget()
        self._take_floor(Line(turn, final=True, intent=intent))
        self._recent.clear()
        self._last_words = None
        if self._hearing:
            self._hearing.patience = Patience()

    async def _reset(self, _: Trigger.Request, response: Any) -> Any:
        """Answers once the speech node has reset too, or it might silence the caller's next `say`."""
        turn = new_id()
        confirmed = self._resets[turn] = Future(executor=self.executor)
        timer = self.create_timer(_RESET_TIMEOUT, lambda: self._confirm(turn), clock=Clock())
        self._forget(turn, "reset")
        await confirmed
        self.destroy_timer(timer)
        response.success, response.message = True, turn
        return response

    def _confirm(self, turn: str) -> None:
        if confirmed := self._resets.pop(turn, None):
            confirmed.set_result(None)

    def _listen(self, request: SetBool.Request, response: Any) -> Any:
        self.saved.update(muted=not request.data)
        if self.muted:
            self.pause()
        response.success = True
        return response

    def _playback(self, pcm: np.ndarray) -> None:
        if self._hearing and 8000 <= (rate := len(pcm) * BLOCKS_A_SECOND) <= 48000:
            self._hearing.played(pcm, rate)


def main() -> None:
    run(SttNode)


if __name__ == "__main__":
    main()
