"""The speech node: the scheduler, the voice, and the robot's state as others see it."""

import logging
import textwrap
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from std_srvs.srv import Trigger

from grandpal_dialog import UserError
from grandpal_dialog.audio import BLOCKS_A_SECOND
from grandpal_dialog.audio.devices import Speaker
from grandpal_dialog.audio.files import to_pcm, write_wav
from grandpal_dialog.care.phrases import Phrases
from grandpal_dialog.graph import SYSTEMS
from grandpal_dialog.nodes import conventions
from grandpal_dialog.nodes.base import BaseNode
from grandpal_dialog.nodes.process import run
from grandpal_dialog.portuguese.sentences import split_sentences
from grandpal_dialog.runtime.store import choose
from grandpal_dialog.runtime.timing import Pacer
from grandpal_dialog.tts.playback import Playback
from grandpal_dialog.tts.synthesis import Synthesis, pieces, silence
from grandpal_dialog.tts.voices import open_voice
from grandpal_dialog.turns.health_monitor import HealthMonitor
from grandpal_dialog.turns.json_text import write_object
from grandpal_dialog.turns.link_monitor import LinkMonitor
from grandpal_dialog.turns.questions import FAILED, MUTED
from grandpal_dialog.turns.records import Announcement, Health, PersonalVoice, Reset, UserTurn
from grandpal_dialog.turns.requests import parse_request
from grandpal_dialog.turns.scheduler import SpeechScheduler

NATIVE_RATE = 24000
TAKEOVER_LEASE = 3.0
"""Seconds that each `true` on dialog/takeover holds, so a lost operator cannot leave the robot mute."""
_MOUTH_WIDE_OPEN = 0.12
_DOZE = 60.0
"""Idle seconds after which the echo canceller's stream stops: it is most of the cost of listening."""
_LONGEST_SENTENCE = 400
"""Characters. Text without punctuation is said in parts, each synthesised well within `inference_timeout`."""
log = logging.getLogger(__package__)  # This module runs as `__main__`.


class TtsNode(BaseNode):
    """Serves `say` and `ask` by itself, and speaks the replies that the dialogue manager sends."""

    def __init__(self) -> None:
        super().__init__("tts")
        settings = self.settings
        self._output = settings.audio_out
        self._overheard = settings.audio_in in ("microphone", "topic")
        self._rate = settings.audio_out_rate if self._output == "topic" else NATIVE_RATE
        self._speaker = Speaker(settings.output_device, self._rate) if self._output == "speaker" else None
        self._awake_until = 0.0
        self._health_monitor = HealthMonitor(SYSTEMS[settings.system])
        self._link_monitor = LinkMonitor()
        self._errors_shown = 0
        self._listener = Health("stt", "loading")
        self._phrases_problem = ""
        try:
            phrases = Phrases(settings.phrases_path)
        except UserError as error:  # A cry for help must still get its reply.
            phrases = Phrases()
            self._phrases_problem = str(error)
        scheduler = SpeechScheduler(self.emit, settings.reply_timeout)
        store = self._store()
        self._playback = Playback(scheduler, lambda: self.settings, self._show, store)

        self.publishes("robot_utterance", "robot_speaking", "mouth_open", "audio_out", "answer")
        self.publishes("dialog/state", "dialog/events", "dialog/playback", "dialog/restart")
        self.publishes("dialog/question")
        self.publishes("dialog/spoken", readers=1)
        self.share(phrases=phrases.own_wording)
        self._audio_data = conventions.audio_publisher(self)
        self.on_record("dialog/heard", self._heard)
        self.on_record("dialog/speech", partial(self._tell, SpeechScheduler.generated))
        self.on_record("dialog/health", self._health, when_inactive=True)
        self.on("dialog/takeover", self._take_over)
        self.on_record("dialog/voice", self._take_profile, when_inactive=True)
        self.on("say", self._request)
        self.on("ask", partial(self._request, question=True))
        self.on("dialog/cancel", partial(self._tell, SpeechScheduler.cancel))
        self.create_service(Trigger, "dialog/stop", self._stop)
        self._playback.update()
        if store is None:
            threading.Thread(target=self._play, daemon=True).start()

    def load(self) -> None:
        if self._phrases_problem:
            log.error("%s Using the shipped phrases.", self._phrases_problem)
        make: Callable[[str, float], Iterator[np.ndarray]] = partial(
            silence, rate=self._rate if self._overheard else 0
        )
        if self._output != "none":
            voice = open_voice(model := choose(self.settings.voice))
            self.model = model
            self.runtime = voice.runtime
            make = partial(pieces, voice, rate=self._rate)
        self._playback.synthesis = Synthesis(make, self.worker, self._playback.update)

    def unload(self) -> None:
        self._playback.synthesis = None

    def pause(self) -> None:
        self._tell(SpeechScheduler.stop, "the speech node was stopped")
        self._tell(SpeechScheduler.release)
        self.parameters.undo_adjustments()  # A reset would go unnoticed meanwhile.

    def heartbeat(self) -> Health:
        with self._playback.scheduler() as scheduler:
            return replace(
                super().heartbeat(), pending=scheduler.pending, all_working=not self._health_monitor.absent
            )

    def tick(self, seconds: float) -> None:
        with self._playback.scheduler() as scheduler:
            self._health_monitor.hear(super().heartbeat())
            self._health_monitor.elapse(seconds)
            for node in self._link_monitor.elapse(seconds):
                log.error("A link between the nodes is dead. Restarting %s.", node)
                self.emit("dialog/restart", node)
            absent = self._health_monitor.absent
            if "stt" in absent:
                scheduler.release()
            deaf = FAILED if "stt" in absent or self._listener.impaired else ""
            scheduler.cannot_hear = deaf or (MUTED if self._listener.state == "muted" else "")
            if self.problem:
                scheduler.stop("the voice could not be loaded")
            scheduler.reply_timeout = self.settings.reply_timeout
            scheduler.elapse(seconds, generating=not absent.keys() - {"stt", "tts"})

    def impaired(self) -> str:
        return self._speaker.problem if self._speaker else ""

    def trouble(self) -> str:
        with self._playback.scheduler():
            return self._health_monitor.trouble or self._health_monitor.impaired or self._phrases_problem

    def _store(self) -> Callable[[np.ndarray], None] | None:
        """Where whole sentences go at once, if nothing needs them in real time."""
        if self._output in ("speaker", "topic", "none"):
            # With the robot's own synthesiser, its sentences are timed, so that it does not hear itself.
            return None if self._output != "none" or self._overheard else lambda _: None
        return partial(write_wav, Path(self._output).expanduser(), rate=self._rate)

    def _tell(self, event: Callable[..., None], *arguments: object) -> None:
        with self._playback.scheduler() as scheduler:
            event(scheduler, *arguments)

    def _heard(self, record: UserTurn | Reset | Announcement) -> None:
        if isinstance(record, Announcement):
            self._request(write_object(asdict(record) | {"priority": "high"}))
            return
        if isinstance(record, Reset):
            self.parameters.undo_adjustments()
            self._tell(SpeechScheduler.reset, record)
            return
        for name in ("volume", "speaking_rate"):
            if record.final and name in record.reply.adjustments:
                self.parameters.adjust(name, record.reply.adjustments[name])
        self._tell(SpeechScheduler.heard, record)

    def _take_profile(self, voice: PersonalVoice) -> None:
        self.parameters.take_profile(asdict(voice))

    def _health(self, health: Health) -> None:
        with self._playback.scheduler() as scheduler:
            self._health_monitor.hear(health)
            self._link_monitor.hear(health)
            if health.node == "stt":
                self._listener = health
            if health.node == "stt" and health.errors_shown != self._errors_shown:
                self._errors_shown = health.errors_shown
                self.show("dialog/state", self._health_monitor.state(scheduler.state), again=True)

    def _take_over(self, taken: bool) -> None:
        with self._playback.scheduler() as scheduler:
            scheduler.takeover = TAKEOVER_LEASE if taken else 0.0

    def _request(self, text: str, question: bool = False) -> None:
        request = parse_request(text, question)
        if self.health in ("error", "inactive"):
            request = replace(request, problem="the speech node is not active")
        sentences = [
            part
            for sentence in split_sentences(request.text)
            for part in textwrap.wrap(sentence, _LONGEST_SENTENCE, break_on_hyphens=False)
        ]
        with self._playback.scheduler() as scheduler:
            problem = scheduler.request(request, sentences)
        if problem:
            raise ValueError(problem)

    def _stop(self, _: Trigger.Request, response: Any) -> Any:
        self._tell(SpeechScheduler.stop)
        response.success = True
        return response

    def _show(self, scheduler: SpeechScheduler) -> None:
        if scheduler.speech or scheduler.upcoming:
            self._awake_until = time.monotonic() + _DOZE
        self.show("dialog/question", scheduler.open_question)
        self.show("robot_speaking", scheduler.state == "speaking")
        self.show("dialog/state", self._health_monitor.state(scheduler.state))

    def _play(self) -> None:
        size = self._rate // BLOCKS_A_SECOND
        pacer = Pacer()
        quiet = np.zeros(size, np.float32)
        while True:
            spoken = self._playback.block(size)
            block = quiet if spoken is None else spoken
            loudness = 0.0 if spoken is None else float(block.std()) / max(self.settings.volume, 0.01)
            self.show("mouth_open", min(1.0, loudness / _MOUTH_WIDE_OPEN))
            if self._overheard and self._output != "none" and time.monotonic() < self._awake_until:
                # Silence too: the echo canceller needs an unbroken stream to keep its alignment.
                self.emit("dialog/playback", to_pcm(block))
            if self._output == "topic" and spoken is not None:
                self.emit("audio_out", to_pcm(block))
                self._audio_data(to_pcm(block))
            if self._speaker and self._speaker.write(block):
                continue
            if self._speaker and spoken is not None:
                self._tell(SpeechScheduler.unheard, "the speaker is not working")
            pacer.wait(size / self._rate)


def main() -> None:
    run(TtsNode)


if __name__ == "__main__":
    main()
