"""The listening node: speech to text, turn-taking, and the alerts."""

import logging
import threading
import time
from pathlib import Path
from typing import Any

import numpy as np
import soxr
from std_srvs.srv import SetBool, Trigger

from grandpal_dialog import UserError
from grandpal_dialog.core.patience import Patience
from grandpal_dialog.core.records import ALERTS, MAX_TURN, Line, new_id
from grandpal_dialog.engines.audio_files import audio_paths, from_pcm, read_audio
from grandpal_dialog.engines.devices import Microphone
from grandpal_dialog.engines.mel import RATE
from grandpal_dialog.nodes import conventions
from grandpal_dialog.nodes.base import DialogNode
from grandpal_dialog.nodes.process import run
from grandpal_dialog.stages.hearing import Hearing, load_hearing
from grandpal_dialog.stages.speaking import BLOCKS_A_SECOND
from grandpal_dialog.stages.timing import Pacer
from grandpal_dialog.stages.understanding import Understanding

SHED_BEHIND = 10
"""A typed turn with this many waiting behind it is only checked for an alert."""
MAX_BLOCK = 120
"""Seconds of audio in one message."""
_STALLED = 0.3
_SPEAKER_LOST = 60.0
log = logging.getLogger(__name__)


class SttNode(DialogNode):
    def __init__(self) -> None:
        super().__init__("stt")
        source = self.settings.audio_in
        self._hearing: Hearing | None = None
        self._microphone = Microphone(self.settings.input_device) if source == "microphone" else None
        self._resampler = soxr.ResampleStream(self.settings.audio_in_rate, RATE, 1, quality="LQ")
        self._audio_due = self._last_words = time.monotonic()
        self._remembering = False
        self._state = "loading"

        self.publishes("user_utterance", "user_speaking", "dialog/alert", "dialog/events")
        self.publishes("dialog/heard", readers=2)
        self._live_speech = conventions.speech_publisher(self)
        self.show("user_speaking", False)
        self.on("user_text", self._typed)
        self.on(
            "robot_speaking",
            lambda speaking: self._hearing and setattr(self._hearing, "robot_speaking", speaking),
        )
        self.on_line("dialog/spoken", self._spoken)
        self.create_service(SetBool, "dialog/listen", self._listen)
        self.create_service(Trigger, "dialog/reset", self._reset)
        conventions.subscribe(self, self._typed, self._block if source == "topic" else None)
        if source in ("microphone", "topic"):
            self.on("dialog/playback", self._playback)
        if source == "topic":
            self.on("audio_in", self._block)
        elif source == "microphone":
            threading.Thread(target=self._capture, args=[self._microphone], daemon=True).start()
        elif source != "none":
            self.on("dialog/state", lambda state: setattr(self, "_state", state))
            threading.Thread(
                target=self._play_files, args=[audio_paths(Path(source).expanduser())], daemon=True
            ).start()

    def load(self) -> None:
        self._understanding = Understanding(self.settings)
        if self.settings.audio_in != "none":
            self._hearing = load_hearing(lambda: self.settings, self._understanding, self.worker, self._heard)
            self.model, self.runtime = self._hearing.model, self._hearing.runtime

    def unload(self) -> None:
        self._hearing = None

    def pause(self) -> None:
        if self._hearing:
            self._hearing.drop()

    def trouble(self) -> str:
        return self._microphone.problem if self._microphone else ""

    def tick(self, seconds: float) -> None:
        now, hearing = time.monotonic(), self._hearing
        if hearing and now > self._audio_due:  # A source that stops has gone quiet, and the turn must end.
            hearing.feed(np.zeros(round(seconds * RATE), np.float32))
        if hearing and now - self._last_words > _SPEAKER_LOST:
            hearing.robot_speaking = False
        if self._remembering and 0 < self.settings.idle_reset < now - self._last_words:
            self._forget()

    def _heard(self, line: Line) -> None:
        self._last_words, self._remembering = time.monotonic(), True
        if line.final and line.intent in ALERTS:
            self._alert(line.intent, line.text)
        if line.final and line.text:
            self.emit("user_utterance", line.text)
        self.emit("dialog/heard", line)
        self.show("user_speaking", not line.final)
        if line.text:
            self._live_speech(line)

    def _alert(self, kind: str, text: str) -> None:
        self.emit("dialog/alert", {"kind": kind, "text": text})

    def _spoken(self, line: Line) -> None:
        self._last_words, self._remembering = time.monotonic(), True
        if self._hearing:
            self._hearing.robot_said = line.text

    def _typed(self, text: str) -> None:
        line = Line(new_id(), " ".join(text[: 2 * MAX_TURN].split()), final=True)

        def refuse(reason: str) -> None:
            self.warn(f"Refused a message on user_text: {reason}")
            self.emit(
                "dialog/events",
                {"id": line.turn, "event": "failed", "text": "", "timings": {}, "reason": reason},
            )

        def work() -> None:
            if len(text) <= MAX_TURN and self.worker.backlog < SHED_BEHIND:
                self._take_floor(self._understanding(line))
                return
            if kind := self._understanding.alerts.detect(line.text[:MAX_TURN]):
                self._alert(kind, line.text[:MAX_TURN])
            refuse(f"it is longer than {MAX_TURN} characters" if len(text) > MAX_TURN else "too many at once")

        if self.health in ("error", "inactive"):
            refuse("the listening node is not active")
        elif any(map(str.isalnum, line.text)):
            self.worker.submit(work, lambda: refuse("it could not be processed"))

    def _take_floor(self, line: Line) -> None:
        self.pause()
        self._heard(line)

    def _forget(self) -> None:
        self._take_floor(Line(new_id(), final=True, intent="reset"))
        self._remembering = False
        if self._hearing:
            self._hearing.patience = Patience()

    def _reset(self, _: Trigger.Request, response: Any) -> Any:
        self._forget()
        response.success = True
        return response

    def _listen(self, request: SetBool.Request, response: Any) -> Any:
        self.muted = not request.data
        if self.muted:
            self.pause()
        response.success = True
        return response

    def _playback(self, pcm: np.ndarray) -> None:
        if self._hearing and 8000 <= (rate := len(pcm) * BLOCKS_A_SECOND) <= 48000:
            self._hearing.played(pcm, rate)

    def _block(self, pcm: np.ndarray) -> None:
        if len(pcm) > MAX_BLOCK * self.settings.audio_in_rate:
            self.warn(f"Refused an audio block longer than {MAX_BLOCK} s")
        else:
            self._feed(self._resampler.resample_chunk(from_pcm(pcm)))

    def _feed(self, samples: np.ndarray) -> None:
        if len(samples) and self._hearing:
            self._audio_due = time.monotonic() + min(len(samples) / RATE, 2.0) + _STALLED
            # Silence, not nothing, while muted: the echo canceller counts on both streams running.
            self._hearing.feed(samples if self.active and not self.muted else np.zeros_like(samples))

    def _capture(self, microphone: Microphone) -> None:
        while True:
            self._feed(microphone.read())

    def _play_files(self, paths: list[Path]) -> None:
        """Each file in real time, once the robot has answered the one before."""
        size = RATE // BLOCKS_A_SECOND
        for path in paths:
            calm = 0
            while calm < 10:
                calm = (
                    calm + 1
                    if self._state == "listening" and self._hearing and not self._hearing.in_turn
                    else 0
                )
                time.sleep(0.1)
            try:
                audio, pacer = np.pad(read_audio(path), (0, RATE)), Pacer()
            except UserError as error:
                log.error("%s", error)
                continue
            for start in range(0, len(audio), size):
                self._feed(audio[start : start + size])
                pacer.wait(size / RATE)
        log.info("Played every file of %s", self.settings.audio_in)


def main() -> None:
    run(SttNode)


if __name__ == "__main__":
    main()
