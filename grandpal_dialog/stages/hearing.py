"""Makes the person's turns out of audio and typed text: drafts at each pause, and the final line."""

import re
import threading
from collections.abc import Callable
from dataclasses import dataclass, field, replace

import numpy as np

from grandpal_dialog import CONFIG
from grandpal_dialog.care.alerts import RecentWords
from grandpal_dialog.care.commands import is_backchannel
from grandpal_dialog.core.listener import FRAME, Change, Listener, Turn
from grandpal_dialog.core.patience import IN_DOUBT, Cues, Patience
from grandpal_dialog.core.records import ALERTS, MAX_TURN, Line, new_id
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
_LONGEST_TURN = round(120 / FRAME)
"""Talk that never ends, such as a television's, is cut into turns of this many frames."""
_AFTER_ALERT = round(3 / FRAME)
"""Talk that goes on for so long after a cry is cut too, so that the cry gets its reply."""
_OVERLAP = round(1 / FRAME)
"""The frames before such a cut are heard again, since it may fall inside a word."""
_LONGEST_UNREAD = round(2 / FRAME)
"""Once so much talk is unread, a reading is finished even if a new pause calls for another."""
_CRY_STANDS = 0.6
"""Seconds of silence after which a cry in a draft is raised, however long the turn stays open."""
_YES = re.compile(r"\W*(sim|claro|quero|está bem)\b", re.I)


@dataclass
class _Utterance:
    """The turn under way. Its frames are counted from `first_frame`."""

    dictation: Dictation
    first_frame: int
    line: Line = field(default_factory=lambda: Line(""))
    job: Job = field(default_factory=Job)
    """The reading that the next one cancels."""
    read: int = 0
    """Frames covered by the last reading that finished, or that will not be cancelled."""
    alert: str = ""
    """The kind that has been raised. A turn raises only one."""
    alert_at: int = 0


class Hearing:
    """`publish` gets every line for `dialog/heard`, in order, and `alert` each cry's kind and text.

    Any thread may call in.
    """

    def __init__(
        self,
        recognition: Recognition,
        smart_turn: SmartTurn,
        understanding: Understanding,
        worker: Worker,
        settings: Callable[[], Settings],
        publish: Callable[[Line], None],
        alert: Callable[[str, str], None],
        recent: RecentWords,
    ) -> None:
        self._recogniser, self._smart_turn, self._understanding = (
            recognition.recogniser,
            smart_turn,
            understanding,
        )
        self.model, self.runtime = recognition.model, recognition.runtime
        self._worker, self._settings, self._publish = worker, settings, publish
        self._alert, self._recent = alert, recent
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
        """Give up the turn under way, if any, and give the floor back. It is still checked for a cry."""
        with self._lock:
            self._ears.forget()
            frames, self._frames = self._frames, []
            if utterance := self._utterance:
                draft, utterance.line = utterance.line, Line(new_id())
                if draft.intent in ALERTS:
                    self._raise(utterance, draft.intent, draft.text)
                elif not draft.text:
                    self._check_dropped(utterance, frames)
                self._finish(utterance)

    def _check_dropped(self, utterance: _Utterance, frames: list[tuple[np.ndarray, float]]) -> None:
        before = self._recent.text

        def work() -> None:
            transcript = utterance.dictation.ending(np.concatenate([frame for frame, _ in frames]), [])
            if is_speech(transcript, [score for _, score in frames]):
                text = transcript.text[-MAX_TURN:]
                self._raise(utterance, self._understanding.alerts.detect(text, before), text)

        self._worker.submit(work)

    def _raise(self, utterance: _Utterance, kind: str | None, text: str) -> None:
        with self._lock:
            if kind and not utterance.alert:
                utterance.alert, utterance.alert_at = kind, len(self._frames)
                self._alert(kind, text)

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
        elif utterance.line.intent in ALERTS and self._listener.silence >= _CRY_STANDS:
            self._raise(utterance, utterance.line.intent, utterance.line.text)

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
        over_robot, asked, before = turn.over_robot, self.robot_said.endswith("?"), self._recent.text

        def work() -> None:
            watch, audio = Stopwatch(), np.concatenate([frame for frame, _ in frames])
            transcript = (utterance.dictation.ending if paused else utterance.dictation)(audio, pauses)
            utterance.read = max(utterance.read, len(frames))
            text, scores = transcript.text[-MAX_TURN:], [score for _, score in frames]
            if not paused or utterance.line is not line:
                self._talk_goes_on(utterance, text if is_speech(transcript, scores) else "", len(frames))
                return
            murmur = over_robot and is_backchannel(text) and not (asked and _YES.match(text))
            if murmur or not is_speech(transcript, scores):
                self._drafted(utterance, line, line, 0.3 if over_robot else IN_DOUBT)
                return
            timings = watch.lap("stt")
            draft = replace(line, text=text, timings=timings)
            draft = self._understanding(draft, transcript.confidence, before)
            if draft.intent in ALERTS:
                self._raise(utterance, self._understanding.alerts.detect_unfinished(text, before), text)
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
            else:
                self._cut_if_overdue(utterance, "", len(frames))

        utterance.job.cancel()
        job = self._worker.submit(work, failed)
        if len(frames) - utterance.read > _LONGEST_UNREAD and self._worker.backlog <= 2:
            utterance.read = len(frames)  # Or talk with many short pauses would never be read at all.
        else:
            utterance.job = job

    def _talk_goes_on(self, utterance: _Utterance, text: str, frames: int) -> None:
        if utterance is self._utterance:
            kind = self._understanding.alerts.detect_unfinished(text, self._recent.text)
            self._raise(utterance, kind, text)
            self._cut_if_overdue(utterance, text, frames)

    def _cut_if_overdue(self, utterance: _Utterance, text: str, frames: int) -> None:
        """End the turn with `text`, the reading of its first `frames`. The rest begins the next turn."""
        if frames < (utterance.alert_at + _AFTER_ALERT if utterance.alert else _LONGEST_TURN):
            return
        line = Line(new_id(), text, final=True, cut=True, intent=utterance.alert)
        with self._lock:
            if utterance is not self._utterance or (turn := self._listener.turn) is None:
                return
            utterance.job.cancel()
            self._publish(line)
            done = frames - _OVERLAP
            del self._frames[:done]
            rest = _Utterance(Dictation(self._recogniser), utterance.first_frame + done, Line(new_id()))
            self._utterance = rest
            self._publish(rest.line)
            if self._listener.paused:
                self._recognise(rest, turn)

    def _drafted(self, utterance: _Utterance, line: Line, draft: Line, wait: float) -> None:
        with self._lock:
            if utterance is self._utterance and utterance.line is line:
                utterance.line = draft
                if draft.text:
                    self._publish(draft)
                self._react(self._listener.wait(wait, self._settings().patience))

    def _finish(self, utterance: _Utterance) -> None:
        line, listener = utterance.line, self._listener
        if line.intent in ALERTS:
            self._raise(utterance, line.intent, line.text)
        elif utterance.alert and line.text:  # The last reading lost the cry, but its reply is still owed.
            line = replace(line, intent=utterance.alert, replies=[])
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
    alert: Callable[[str, str], None],
    recent: RecentWords,
) -> Hearing:
    recognition, smart_turn = load_recogniser(settings()), SmartTurn(download(choose(settings().turn_model)))
    sample = read_audio(CONFIG / "sample.ogg")[: 30 * FRAME_SAMPLES]
    recognition.recogniser(sample)  # The first run of each is slow.
    smart_turn(sample)
    return Hearing(recognition, smart_turn, understanding, worker, settings, publish, alert, recent)
