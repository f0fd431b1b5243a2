"""Makes the person's turns out of audio and typed text: drafts at each pause, and the final line."""

import re
import threading
from collections.abc import Callable
from dataclasses import dataclass, field, replace

import numpy as np

from grandpal_dialog import CONFIG
from grandpal_dialog.care.commands import is_backchannel
from grandpal_dialog.core.listener import FRAME, Change, Listener, Turn
from grandpal_dialog.core.patience import IN_DOUBT, Cues, Patience
from grandpal_dialog.core.records import MAX_TURN, Line, new_id
from grandpal_dialog.engines.audio_files import read_audio
from grandpal_dialog.engines.job import Job
from grandpal_dialog.engines.mel import RATE
from grandpal_dialog.engines.voice_activity import FRAME_SAMPLES, SmartTurn
from grandpal_dialog.models.loaders import choose
from grandpal_dialog.models.store import download
from grandpal_dialog.settings import Settings
from grandpal_dialog.stages.dictation import Dictation
from grandpal_dialog.stages.ears import Ears
from grandpal_dialog.stages.recognition import LEAD_FRAMES, Recognition, is_speech, load_recogniser
from grandpal_dialog.stages.timing import Stopwatch
from grandpal_dialog.stages.understanding import Understanding
from grandpal_dialog.stages.worker import Worker

_READ_AHEAD = (0.7, 1.5)
"""Seconds of talk after which the whole turn is recognised again, which leaves little to do at its end.

Between these bounds it is a twelfth of the turn, since a longer one takes longer to read.
"""
_YES = re.compile(r"\W*(sim|claro|quero|está bem)\b", re.I)


@dataclass
class _Utterance:
    dictation: Dictation
    first_frame: int
    line: Line = field(default_factory=lambda: Line(""))
    job: Job = field(default_factory=Job)


class Hearing:
    """`publish` gets every line for `dialog/heard`, in order. Any thread may call in."""

    def __init__(
        self,
        recognition: Recognition,
        smart_turn: SmartTurn,
        understanding: Understanding,
        worker: Worker,
        settings: Callable[[], Settings],
        publish: Callable[[Line], None],
    ) -> None:
        self._recogniser, self._smart_turn, self._understanding = (
            recognition.recogniser,
            smart_turn,
            understanding,
        )
        self.model, self.runtime = recognition.model, recognition.runtime
        self._worker, self._settings, self._publish = worker, settings, publish
        self._ears, self._listener, self.patience = Ears(recognition.voice_activity), Listener(), Patience()
        self._lock = threading.RLock()
        self._frames: list[tuple[np.ndarray, float]] = []
        self._utterance: _Utterance | None = None
        self._last_turn = -np.inf
        self.robot_speaking = False
        self.robot_said = ""

    @property
    def in_turn(self) -> bool:
        return self._utterance is not None

    def played(self, pcm: np.ndarray, rate: int) -> None:
        with self._lock:
            self._ears.played(pcm, rate)

    def feed(self, samples: np.ndarray) -> None:
        with self._lock:
            for frame, score in self._ears.frames(samples, self.robot_speaking, self._settings().barge_in):
                self._frames.append((frame, score))
                if self._utterance is None:
                    del self._frames[: -4 * LEAD_FRAMES]
                hiss = float(np.diff(frame).var())  # Breath is high-pitched, and a room's hum low.
                self._react(self._listener.hear(score, self._ears.robot_audible, hiss))

    def drop(self) -> None:
        """Forget the turn under way, if any, and give the floor back."""
        with self._lock:
            self._ears.forget()
            self._frames.clear()
            if utterance := self._utterance:
                utterance.line = Line(new_id())
                self._finish(utterance)

    def _react(self, change: Change | None) -> None:
        turn, utterance = self._listener.turn, self._utterance
        if turn is None:
            return
        if utterance is None:
            first = max(turn.start - LEAD_FRAMES, self._listener.frames - len(self._frames))
            del self._frames[: first - self._listener.frames]
            turn.over_robot = self.robot_speaking
            utterance = self._utterance = _Utterance(Dictation(self._recogniser), first)
        if change is Change.SPEAKING:
            utterance.line = Line(new_id())
            self._publish(utterance.line)
        elif change is Change.FINISHED:
            self._finish(utterance)
        elif change is Change.PAUSED or self._time_to_read_ahead(utterance.dictation):
            self._recognise(utterance, turn)

    def _time_to_read_ahead(self, dictation: Dictation) -> bool:
        seconds, (soonest, latest) = len(self._frames) * FRAME, _READ_AHEAD
        unread = seconds - dictation.read_whole / RATE
        return (
            not self._listener.paused
            and self._worker.idle
            and unread > min(max(soonest, seconds / 12), latest)
        )

    def _recognise(self, utterance: _Utterance, turn: Turn) -> None:
        """Work on the audio so far. If the person goes on meanwhile, the result is only the next guess."""
        frames, line, paused = list(self._frames), utterance.line, self._listener.paused
        pauses = [(pause - utterance.first_frame) * FRAME_SAMPLES for pause in turn.pauses]
        over_robot, asked = turn.over_robot, self.robot_said.endswith("?")

        def work() -> None:
            watch, audio = Stopwatch(), np.concatenate([frame for frame, _ in frames])
            transcript = (utterance.dictation.ending if paused else utterance.dictation)(audio, pauses)
            if not paused or utterance.line is not line:
                return
            text, scores = transcript.text[-MAX_TURN:], [score for _, score in frames]
            murmur = over_robot and is_backchannel(text) and not (asked and _YES.match(text))
            if murmur or not is_speech(transcript, scores):
                self._drafted(utterance, line, line, 0.3 if over_robot else IN_DOUBT)
                return
            timings = watch.lap("stt")
            draft = self._understanding(replace(line, text=text, timings=timings), transcript.confidence)
            watch = Stopwatch()
            familiar = text.count(" ") < 3 if draft.intent == "bank" else draft.intent not in ("", "unsure")
            cues = Cues(text, 1.0, transcript.closed, transcript.last_word, transcript.over, familiar, asked)
            if cues.tone_matters:
                cues = replace(cues, tone=self._smart_turn(audio))
            draft = replace(draft, timings=draft.timings | watch.lap("turn_end"))
            self._drafted(utterance, line, draft, self.patience.wait(cues))

        def failed() -> None:
            if paused:
                self._drafted(utterance, line, replace(line, intent="failed"), IN_DOUBT)

        utterance.job.cancel()
        utterance.job = self._worker.submit(work, failed)

    def _drafted(self, utterance: _Utterance, line: Line, draft: Line, wait: float) -> None:
        with self._lock:
            if utterance is self._utterance and utterance.line is line:
                utterance.line = draft
                if draft.text:
                    self._publish(draft)
                self._react(self._listener.wait(wait, self._settings().patience))

    def _finish(self, utterance: _Utterance) -> None:
        line, listener = utterance.line, self._listener
        if line.text and listener.turn:
            self.patience.began((listener.turn.start - self._last_turn) * FRAME)
            self._last_turn = listener.frames
        timings = line.timings | {"wait": round(listener.silence * 1000, 1)}
        utterance.job.cancel()
        listener.clear()
        self._utterance = None
        self._publish(replace(line, final=True, timings=timings))


def load_hearing(
    settings: Callable[[], Settings],
    understanding: Understanding,
    worker: Worker,
    publish: Callable[[Line], None],
) -> Hearing:
    recognition, smart_turn = load_recogniser(settings()), SmartTurn(download(choose(settings().turn_model)))
    sample = read_audio(CONFIG / "sample.ogg")[: 30 * FRAME_SAMPLES]
    recognition.recogniser(sample)  # The first run of each is slow.
    smart_turn(sample)
    return Hearing(recognition, smart_turn, understanding, worker, settings, publish)
