"""Makes the person's turns out of audio: a draft at each pause, and the final turn."""

import re
import threading
from collections.abc import Callable
from dataclasses import dataclass, field, replace

import numpy as np

from grandpal_dialog import CONFIG
from grandpal_dialog.asr.incremental import IncrementalRecogniser
from grandpal_dialog.asr.recognition import LEAD_FRAMES, Recognition, is_speech, load_recogniser
from grandpal_dialog.asr.transcript import Transcript
from grandpal_dialog.audio.echo_gate import EchoGate
from grandpal_dialog.audio.files import read_audio
from grandpal_dialog.audio.mel import RATE
from grandpal_dialog.audio.voice_activity import FRAME_SAMPLES, SmartTurn
from grandpal_dialog.care.alerts import Alerts
from grandpal_dialog.care.commands import is_backchannel
from grandpal_dialog.dialogue.manager import DialogueManager
from grandpal_dialog.inputs.cry_watch import CryWatch, RaiseAlert
from grandpal_dialog.people.person import Person
from grandpal_dialog.runtime.job import Job
from grandpal_dialog.runtime.store import choose, download
from grandpal_dialog.runtime.timing import Stopwatch
from grandpal_dialog.runtime.worker import Worker
from grandpal_dialog.settings import Settings
from grandpal_dialog.turns.end_of_turn import IN_DOUBT, Cues, EndOfTurnWait
from grandpal_dialog.turns.records import MAX_TURN, Intent, UserTurn, new_id
from grandpal_dialog.turns.turn_detector import FRAME, Change, TurnDetector, VoicedSpan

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

_Frames = list[tuple[np.ndarray, float]]
"""The samples of each frame, with its voice-activity score."""


@dataclass
class _Utterance:
    """The turn under way. Its frames are counted from `first_frame`."""

    recogniser: IncrementalRecogniser
    first_frame: int
    cry: CryWatch
    turn: UserTurn = field(default_factory=lambda: UserTurn(new_id()))
    job: Job = field(default_factory=Job)
    """The reading that the next one cancels."""
    read: int = 0
    """Frames covered by the last reading that finished, or that will not be cancelled."""
    longest: int = _LONGEST_TURN
    """Frames after which it is cut."""


class SpeechInput:
    """`publish` gets every record of every turn, in order, and `alert` each cry.

    Any thread may call in.
    """

    def __init__(
        self,
        recognition: Recognition,
        smart_turn: SmartTurn,
        manager: DialogueManager,
        alerts: Alerts,
        worker: Worker,
        settings: Callable[[], Settings],
        publish: Callable[[UserTurn], None],
        alert: RaiseAlert,
    ) -> None:
        self.model = recognition.model
        self.runtime = recognition.runtime
        self._recogniser = recognition.recogniser
        self._smart_turn = smart_turn
        self._manager = manager
        self._alerts = alerts
        self._worker = worker
        self._settings = settings
        self._publish = publish
        self._alert = alert
        self._echo_gate = EchoGate(recognition.voice_activity)
        self._detector = TurnDetector()
        self._wait = EndOfTurnWait()
        self._lock = threading.RLock()
        self._frames: _Frames = []
        self._utterance: _Utterance | None = None
        self._last_turn = -np.inf
        self.robot_speaking = False

    @property
    def in_turn(self) -> bool:
        return self._utterance is not None

    def played(self, pcm: np.ndarray, rate: int) -> None:
        with self._lock:
            self._echo_gate.played(pcm, rate)

    def feed(self, samples: np.ndarray) -> None:
        with self._lock:
            for frame, score in self._echo_gate.frames(
                samples, self.robot_speaking, self._settings().barge_in
            ):
                self._frames.append((frame, score))
                if self._utterance is None:
                    del self._frames[: -4 * LEAD_FRAMES]
                hiss = float(np.diff(frame).var())  # Breath is high-pitched, and a room's hum low.
                self._react(self._detector.hear(score, self._echo_gate.robot_audible, hiss))

    def drop(self) -> None:
        """Give up the turn under way, if any, and give the floor back. It is still checked for a cry."""
        with self._lock:
            self._echo_gate.forget()
            frames = self._frames
            self._frames = []
            if utterance := self._utterance:
                draft = utterance.turn
                utterance.turn = UserTurn(new_id())
                if draft.text:
                    utterance.cry.dropped_draft(draft)
                else:
                    self._read_dropped(utterance, frames)
                self._finish(utterance)

    def forget(self) -> None:
        """The same, and forget how long this person pauses."""
        self.drop()
        self._wait = EndOfTurnWait()

    def _react(self, change: Change | None) -> None:
        span = self._detector.span
        utterance = self._utterance
        if span is None:
            return
        if utterance is None:
            first = max(span.start - LEAD_FRAMES, self._detector.frames - len(self._frames))
            del self._frames[: first - self._detector.frames]
            span.over_robot = self.robot_speaking
            utterance = self._begin(first)
        if change is Change.SPEAKING:
            utterance.turn = UserTurn(new_id())
            self._publish(utterance.turn)
        elif change is Change.FINISHED:
            self._finish(utterance)
        elif change is Change.PAUSED or self._time_to_read_ahead(utterance.recogniser):
            self._recognise(utterance, span)
        elif self._detector.silence >= _CRY_STANDS:
            utterance.cry.standing(utterance.turn)

    def _time_to_read_ahead(self, recogniser: IncrementalRecogniser) -> bool:
        if self._detector.paused or not self._worker.idle:
            return False
        seconds = len(self._frames) * FRAME
        (soonest, latest) = _READ_AHEAD
        return seconds - recogniser.read_whole / RATE > min(max(soonest, seconds / 12), latest)

    def _recognise(self, utterance: _Utterance, span: VoicedSpan) -> None:
        """Work on the audio so far. If the person goes on meanwhile, the result is only the next guess."""
        frames = list(self._frames)
        turn = utterance.turn
        paused = self._detector.paused
        pauses = [(pause - utterance.first_frame) * FRAME_SAMPLES for pause in span.pauses]

        def work() -> None:
            watch = Stopwatch()
            audio = _samples(frames)
            read = utterance.recogniser.ending if paused else utterance.recogniser
            transcript = read(audio, pauses)
            utterance.read = max(utterance.read, len(frames))
            text = _words(transcript, frames)
            if not paused or utterance.turn is not turn:
                self._talk_goes_on(utterance, text, len(frames))
            elif not text or (span.over_robot and self._is_murmur(text)):
                self._drafted(utterance, turn, turn, 0.3 if span.over_robot else IN_DOUBT)
            else:
                heard = replace(turn, text=text, confidence=transcript.confidence, timings=watch.lap("stt"))
                self._draft(utterance, turn, self._manager.propose(heard), transcript, audio)

        def failed() -> None:
            if paused:
                self._drafted(utterance, turn, self._manager.propose_apology(turn), IN_DOUBT)
            else:
                self._cut_if_overdue(utterance, "", len(frames))

        utterance.job.cancel()
        job = self._worker.submit(work, failed)
        if len(frames) - utterance.read > _LONGEST_UNREAD and self._worker.backlog <= 2:
            utterance.read = len(frames)  # Or talk with many short pauses would never be read at all.
        else:
            utterance.job = job

    def _is_murmur(self, text: str) -> bool:
        """ "Sim", said over the robot, only shows attention, unless the robot is asking something."""
        return is_backchannel(text) and not (self._manager.state.history.robot_asked and _YES.match(text))

    def _draft(
        self,
        utterance: _Utterance,
        turn: UserTurn,
        draft: UserTurn,
        transcript: Transcript,
        audio: np.ndarray,
    ) -> None:
        """Decide how long to wait for more words."""
        if draft.alert:
            utterance.cry.unfinished(draft.text)
        watch = Stopwatch()
        cues = Cues(
            draft.text,
            tone=1.0,
            p_full_stop=transcript.p_full_stop,
            last_word=transcript.last_word,
            p_end_of_turn=transcript.p_end_of_turn,
            familiar=_is_familiar(draft),
            asked=self._manager.state.history.robot_asked,
        )
        if cues.tone_matters:
            cues = replace(cues, tone=self._smart_turn(audio))
        draft = replace(draft, timings=draft.timings | watch.lap("turn_end"))
        self._drafted(utterance, turn, draft, self._wait.seconds(cues))

    def _drafted(self, utterance: _Utterance, turn: UserTurn, draft: UserTurn, wait: float) -> None:
        with self._lock:
            if utterance is self._utterance and utterance.turn is turn:
                utterance.turn = draft
                if draft.text:
                    self._publish(draft)
                self._react(self._detector.wait(wait, self._settings().patience))

    def _finish(self, utterance: _Utterance) -> None:
        turn = utterance.turn
        detector = self._detector
        if turn.alert:
            utterance.cry.standing(turn)
        elif utterance.cry.raised and turn.text:  # The last reading lost the cry, but its reply is owed.
            turn = self._manager.propose_alert(turn, utterance.cry.raised)
        if turn.text and detector.span:
            self._wait.began((detector.span.start - self._last_turn) * FRAME)
            self._last_turn = detector.frames
        timings = turn.timings | {"wait": round(detector.silence * 1000, 1)}
        utterance.job.cancel()
        detector.clear()
        self._utterance = None
        self._publish(replace(turn, final=True, timings=timings))

    def _talk_goes_on(self, utterance: _Utterance, text: str, frames: int) -> None:
        if utterance is self._utterance:
            utterance.cry.unfinished(text)
            self._cut_if_overdue(utterance, text, frames)

    def _cut_if_overdue(self, utterance: _Utterance, text: str, frames: int) -> None:
        """End the turn with `text`, the reading of its first `frames`. The rest begins the next turn."""
        if frames < utterance.longest:
            return
        turn = UserTurn(new_id(), text, final=True, cut=True)  # Whoever is still talking needs no reply.
        if utterance.cry.raised:
            turn = self._manager.propose_alert(turn, utterance.cry.raised)
        with self._lock:
            if utterance is not self._utterance or (span := self._detector.span) is None:
                return
            utterance.job.cancel()
            self._publish(turn)
            done = frames - _OVERLAP
            del self._frames[:done]
            rest = self._begin(utterance.first_frame + done)
            self._publish(rest.turn)
            if self._detector.paused:
                self._recognise(rest, span)

    def _begin(self, first_frame: int) -> _Utterance:
        def raise_alert(detail: str, text: str, person: Person) -> None:
            utterance.longest = len(self._frames) + _AFTER_ALERT
            self._alert(detail, text, person)

        cry = CryWatch(self._alerts, self._manager.state, raise_alert)
        utterance = self._utterance = _Utterance(IncrementalRecogniser(self._recogniser), first_frame, cry)
        return utterance

    def _read_dropped(self, utterance: _Utterance, frames: _Frames) -> None:
        def work() -> None:
            utterance.cry.dropped_words(_words(utterance.recogniser.ending(_samples(frames), []), frames))

        self._worker.submit(work)


def _samples(frames: _Frames) -> np.ndarray:
    return np.concatenate([frame for frame, _ in frames])


def _words(transcript: Transcript, frames: _Frames) -> str:
    """Empty if the sound was no speech."""
    return transcript.text[-MAX_TURN:] if is_speech(transcript, [score for _, score in frames]) else ""


def _is_familiar(draft: UserTurn) -> bool:
    """Whether the words are a whole command, call for help or short everyday phrase."""
    if draft.intent in (Intent.CHAT, Intent.ANSWER):
        return not draft.reply.generated and draft.text.count(" ") < 3
    return draft.reply.name not in ("unsure", "check")


def load_speech_input(
    settings: Callable[[], Settings],
    manager: DialogueManager,
    alerts: Alerts,
    worker: Worker,
    publish: Callable[[UserTurn], None],
    alert: RaiseAlert,
) -> SpeechInput:
    recognition = load_recogniser(settings())
    smart_turn = SmartTurn(download(choose(settings().turn_model)))
    sample = read_audio(CONFIG / "sample.ogg")[: 30 * FRAME_SAMPLES]
    recognition.recogniser(sample)  # The first run of each is slow.
    smart_turn(sample)
    return SpeechInput(recognition, smart_turn, manager, alerts, worker, settings, publish, alert)
