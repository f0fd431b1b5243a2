"""The listening node: speech to text, turn-taking, the alerts and the dialogue manager."""

import logging
import sqlite3
import threading
import time
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.clock import Clock
from rclpy.task import Future
from std_srvs.srv import SetBool, Trigger

from grandpal_dialog import UserError
from grandpal_dialog.attention.tracker import OVERHEARD
from grandpal_dialog.audio import BLOCKS_A_SECOND
from grandpal_dialog.audio.source import AudioSource
from grandpal_dialog.dialogue.responders.standard import StandardResponders
from grandpal_dialog.dialogue.stores import Stores
from grandpal_dialog.inputs.speech_input import SpeechInput, load_speech_input
from grandpal_dialog.inputs.text_input import TextInput
from grandpal_dialog.nodes import conventions
from grandpal_dialog.nodes.alert_link import AlertLink
from grandpal_dialog.nodes.base import BaseNode
from grandpal_dialog.nodes.manager_link import ManagerLink
from grandpal_dialog.nodes.person_link import PersonLink
from grandpal_dialog.nodes.process import run
from grandpal_dialog.nodes.reminder_link import ReminderLink
from grandpal_dialog.nodes.watchdog import RequestWatchdog
from grandpal_dialog.people.database import Database, database_path
from grandpal_dialog.people.pauses import PauseStore
from grandpal_dialog.people.person import Person
from grandpal_dialog.turns.records import (
    Health,
    Reset,
    SharedSettings,
    SpokenSentence,
    UserTurn,
    closing_event,
    new_id,
)

_RESET_TIMEOUT = 1.0
_REFRESH_SECONDS = 1.0
log = logging.getLogger(__package__)  # This module runs as `__main__`.


class SttNode(BaseNode):
    """With `tts`, it is all that alerts, commands and close matches in the phrase bank need."""

    def __init__(self) -> None:
        super().__init__("stt")
        source = self.settings.audio_in
        self._speech_input: SpeechInput | None = None
        self._responders: StandardResponders | None = None
        self._last_words: float | None = None
        self._state = "loading"
        self._robot_is_speaking = False
        self._database_problem = self._file_problems = ""
        self._resets: dict[str, Future] = {}
        self._link = ManagerLink(self, self._spoken)
        self._watchdog = RequestWatchdog(self)
        self.reconfigure()
        self.publishes("dialog/alert", "dialog/alerts", "intent")
        clock = self._link.manager.state.clock
        self._stores = Stores(self._open_database(), self.emit, self.get_namespace(), clock)
        self._person_link = PersonLink(self, self._link, self._stores.database, self._switch)
        self._alert_link = AlertLink(self, self._link.manager, self._stores)
        self._reminder_link = ReminderLink(self, self._link, self._stores.reminders)
        self._alert = self._alert_link.raise_alert
        self._text_input = TextInput(
            self.worker, self._link.manager, lambda: self._alerts, self._typed_turn, self._refuse, self._alert
        )
        self._source = AudioSource(self.settings, self._hear, lambda: self._calm)
        self._live_speech = conventions.speech_publisher(self)

        self.publishes("user_utterance", "user_speaking", "dialog/nod")
        self.show("user_speaking", False)
        self.on("user_text", self._typed)
        self.on("dialog/state", lambda state: setattr(self, "_state", state))
        self.on("robot_speaking", self._robot_speaking)
        if source in ("microphone", "topic"):
            self.on("dialog/playback", self._playback)
        if source == "topic":
            self.on("audio_in", self._source.block)
        conventions.subscribe(self, self._typed, self._source.block if source == "topic" else None)
        self.create_service(SetBool, "dialog/listen", self._listen)
        self.create_service(Trigger, "dialog/reset", self._reset, callback_group=ReentrantCallbackGroup())
        threading.Thread(target=self._refresh, daemon=True).start()

    def _open_database(self) -> Database:
        """Without its file the robot must still hear a cry."""
        try:
            return Database(database_path(self.settings.database))
        except UserError as error:
            self._database_problem = f"{error} Until then, nothing outlasts a restart."
            log.error("%s", self._database_problem)
            return Database(None)

    @property
    def _calm(self) -> bool:
        return self._state == "listening" and not self._in_turn

    @property
    def _in_turn(self) -> bool:
        return bool(self._speech_input and self._speech_input.in_turn)

    def load(self) -> None:
        responders = self._responders = StandardResponders(self.settings)
        manager = self._link.manager
        self._alerts = responders.alerts
        manager.attention.kinds = responders.talk_kinds
        self._link.start(responders.in_order(self._stores))
        manager.warm_up()
        self._report_files()
        if self.settings.audio_in != "none":
            self._speech_input = speech = load_speech_input(
                lambda: self.settings,
                manager,
                self._alerts,
                self.worker,
                self._heard,
                self._alert,
                nod=lambda: self.emit("dialog/nod", True),
                pauses=PauseStore(self._stores.database),
            )
            self.model = speech.model
            self.runtime = speech.runtime

    def unload(self) -> None:
        self._speech_input = None

    def reconfigure(self) -> None:
        person = {"person_name": self.settings.person_name, "person_gender": self.settings.person_gender}
        self._link.take_settings(SharedSettings(self.role, person))
        self._link.manager.attention.configure(self.settings)

    def pause(self) -> None:
        if self._speech_input:
            self._speech_input.drop()

    def impaired(self) -> str:
        return "" if self.muted else self._source.problem

    def trouble(self) -> str:
        if state := self._watchdog.trouble:
            return f"tts is {state}"
        if self._source.never_heard:
            return "nothing has arrived on audio_in"
        storage = self._database_problem or self._stores.open_alerts.problem
        return self._file_problems or storage or self._source.problem

    def notice(self) -> str:
        return self._person_link.problem

    def heartbeat(self) -> Health:
        return replace(super().heartbeat(), errors_shown=self._watchdog.errors_shown)

    def tick(self, seconds: float) -> None:
        self._source.elapse(seconds)
        self._watchdog.elapse(seconds)
        if self._watchdog.trouble == "silent":
            self._robot_speaking(False)
        quiet = time.monotonic() - self._last_words if self._last_words else 0
        if 0 < self.settings.idle_reset < quiet and not self._in_turn:
            self._forget(Reset(new_id(), idle=True))
        if self.health != "loading":
            self._alert_link.elapse(seconds, quiet=not (self._in_turn or self._robot_is_speaking))

    def _refresh(self) -> None:
        """On a thread of its own, since reading a large file of staff's again takes a while."""
        while True:
            time.sleep(_REFRESH_SECONDS)
            with suppress(sqlite3.Error):  # The console may have the database locked for now.
                self._person_link.refresh()
                if self.health != "loading":
                    self._reminder_link.refresh()
            self._link.manager.refresh()
            self._report_files()

    def _report_files(self) -> None:
        problems = " ".join(self._responders.problems) if self._responders else ""
        if problems and problems != self._file_problems:
            log.error("%s Going on without that file, or with its last good version.", problems)
        self._file_problems = problems

    def _hear(self, samples: np.ndarray) -> None:
        if speech_input := self._speech_input:
            # Silence, not nothing, while muted: the echo canceller counts on both streams running.
            speech_input.feed(samples if self.active and not self.muted else np.zeros_like(samples))

    def _heard(self, turn: UserTurn) -> None:
        turn = self._link.manager.screen(turn)
        is_for_robot = bool(turn.text) and turn.reply != OVERHEARD
        if turn.final and is_for_robot:
            self.emit("user_utterance", turn.text)
        self._link.heard(turn)
        self.show("user_speaking", not turn.final)
        if is_for_robot:
            self._last_words = time.monotonic()
            self._live_speech(turn)

    def _spoken(self, record: SpokenSentence | Reset) -> None:
        if isinstance(record, Reset):
            self._confirm(record.id)
        else:
            self._last_words = time.monotonic()

    def _robot_speaking(self, speaking: bool) -> None:
        self._robot_is_speaking = speaking
        self._link.robot_speaking(speaking)
        if self._speech_input:
            self._speech_input.robot_speaking = speaking

    def _typed(self, text: str) -> None:
        if self.health in ("error", "inactive"):
            self._refuse(new_id(), "the listening node is not active")
        else:
            self._text_input.receive(text)

    def _typed_turn(self, turn: UserTurn) -> None:
        self.pause()
        self._heard(turn)
        if turn.reply == OVERHEARD:  # Whoever sent it may be waiting for the end of its reply.
            self.emit("dialog/events", closing_event(turn.id))

    def _refuse(self, turn: str, reason: str) -> None:
        self.refused("user_text", reason)
        self.emit("dialog/events", closing_event(turn, problem=reason))

    def _switch(self, person: Person) -> None:
        self._forget(Reset(new_id()), person)

    def _forget(self, reset: Reset, person: Person | None = None) -> None:
        self._text_input.forget()
        if self._speech_input:
            self._speech_input.forget()
        if not reset.idle:
            self._stores.end_conversation()
        self._link.reset(reset, person)
        self._last_words = None

    async def _reset(self, _: Trigger.Request, response: Any) -> Any:
        """Answers once the speech node has reset too, or it might silence the caller's next `say`."""
        reset = Reset(new_id())
        confirmed = self._resets[reset.id] = Future(executor=self.executor)
        timer = self.create_timer(_RESET_TIMEOUT, lambda: self._confirm(reset.id), clock=Clock())
        self._forget(reset)
        await confirmed
        self.destroy_timer(timer)
        response.success = True
        response.message = reset.id
        return response

    def _confirm(self, reset: str) -> None:
        if confirmed := self._resets.pop(reset, None):
            confirmed.set_result(None)

    def _listen(self, request: SetBool.Request, response: Any) -> Any:
        self.saved.update(muted=not request.data)
        if self.muted:
            self.pause()
        response.success = True
        return response

    def _playback(self, pcm: np.ndarray) -> None:
        if self._speech_input and 8000 <= (rate := len(pcm) * BLOCKS_A_SECOND) <= 48000:
            self._speech_input.played(pcm, rate)


def main() -> None:
    run(SttNode)


if __name__ == "__main__":
    main()
