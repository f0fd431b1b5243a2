"""Makes the person's turns out of audio: a draft at each pause, and the final turn."""

import threading
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from grandpal_dialog import CONFIG
from grandpal_dialog.asr.incremental import IncrementalRecogniser
from grandpal_dialog.asr.recognition import LEAD_FRAMES, Recognition, load_recogniser
from grandpal_dialog.audio.echo_gate import LEAD_OVER_ROBOT, EchoGate
from grandpal_dialog.audio.files import read_audio
from grandpal_dialog.audio.voice_activity import FRAME_SAMPLES, SmartTurn
from grandpal_dialog.care.alerts import Alerts
from grandpal_dialog.dialogue.manager import DialogueManager
from grandpal_dialog.inputs.cry_watch import CryWatch, RaiseAlert
from grandpal_dialog.inputs.drafts import can_go_on, is_murmur, propose
from grandpal_dialog.inputs.known_names import known_names
from grandpal_dialog.inputs.turn_ending import TurnEnding, Wait
from grandpal_dialog.inputs.utterance import Frames, Utterance, hiss, samples_of, words_of
from grandpal_dialog.people.pauses import PauseStore
from grandpal_dialog.people.person import Person
from grandpal_dialog.runtime.store import choose, download
from grandpal_dialog.runtime.timing import Stopwatch
from grandpal_dialog.runtime.worker import Worker
from grandpal_dialog.settings import Settings
from grandpal_dialog.turns.end_of_turn import IN_DOUBT
from grandpal_dialog.turns.records import UserTurn, new_id
from grandpal_dialog.turns.turn_detector import FRAME, Change, TurnDetector, VoicedSpan

_AFTER_ALERT = round(3 / FRAME)
"""Talk that goes on for so long after a cry, or a call of the robot's name, is cut too, for its reply."""
_OVERLAP = round(1 / FRAME)
"""The frames before such a cut are heard again, since it may fall inside a word."""
_LONGEST_UNREAD = round(2 / FRAME)
"""Once so much talk is unread, a reading is finished even if a new pause calls for another."""
_CRY_STANDS = 0.6
"""Seconds of silence after which a cry in a draft is raised, however long the turn stays open."""
_GOES_ON = round(1.2 / FRAME)
"""Talk that starts within so many frames of a turn's end comes too soon to answer the robot's reply."""
_NOD_AFTER = 0.6
"""Seconds of silence in a story after which the robot shows that it is listening."""
_BETWEEN_NODS = round(4 / FRAME)


class SpeechInput:
    """`publish` gets every record of every turn, in order, and `alert` each cry.

    `nod` is called in a long pause of a story. Any thread may call in.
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
        nod: Callable[[], None] = lambda: None,
        pauses: PauseStore | None = None,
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
        self._ending = TurnEnding(pauses)
        self._nod = nod
        self._lock = threading.RLock()
        self._frames: Frames = []
        self._utterance: Utterance | None = None
        self._last_turn = self._last_nod = -np.inf
        self._may_go_on: tuple[UserTurn, VoicedSpan] | None = None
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
                self._react(self._detector.hear(score, self._echo_gate.robot_audible, hiss(frame)))

    def drop(self) -> None:
        """Give up the turn under way, if any, and give the floor back. It is still checked for a cry."""
        with self._lock:
            self._echo_gate.forget()
            self._may_go_on = None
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
        """The same, and forget how long this person pauses, unless their profile keeps that."""
        self.drop()
        self._ending.forget()

    def _react(self, change: Change | None) -> None:
        span = self._detector.span
        utterance = self._utterance
        if span is None:
            return
        if utterance is None:
            lead = LEAD_OVER_ROBOT if self._echo_gate.robot_audible else LEAD_FRAMES
            first = max(span.start - lead, self._detector.frames - len(self._frames))
            del self._frames[: first - self._detector.frames]
            span.over_robot = self.robot_speaking
            utterance = self._begin(first)
            if self._may_go_on and span.start - self._last_turn < _GOES_ON:
                utterance.first_part, first_span = self._may_go_on
                span.go_on_from(first_span)
        if change is Change.SPEAKING:
            utterance.turn = UserTurn(new_id())
            utterance.in_story = False
            self._publish(utterance.turn)
        elif change is Change.FINISHED:
            self._finish(utterance)
        elif change is Change.PAUSED or (
            not self._detector.paused and self._worker.idle and utterance.is_due_a_reading(self._frames)
        ):
            self._recognise(utterance, span)
        else:
            self._listen_on(utterance)

    def _listen_on(self, utterance: Utterance) -> None:
        detector = self._detector
        if detector.silence >= _CRY_STANDS:
            utterance.cry.standing(utterance.turn)
        is_long_pause = utterance.in_story and detector.silence >= _NOD_AFTER
        if is_long_pause and detector.frames - self._last_nod >= _BETWEEN_NODS:
            self._last_nod = detector.frames
            self._nod()

    def _recognise(self, utterance: Utterance, span: VoicedSpan) -> None:
        """Work on the audio so far. If the person goes on meanwhile, the result is only the next guess."""
        frames = list(self._frames)
        turn = utterance.turn
        paused = self._detector.paused
        pauses = [(pause - utterance.first_frame) * FRAME_SAMPLES for pause in span.pauses]

        def work() -> None:
            watch = Stopwatch()
            audio = samples_of(frames)
            read = utterance.recogniser.ending if paused else utterance.recogniser
            transcript = read(audio, pauses)
            utterance.read = max(utterance.read, len(frames))
            text = words_of(transcript, frames)
            if not paused or utterance.turn is not turn:
                self._talk_goes_on(utterance, text, len(frames))
            elif not text or (span.over_robot and is_murmur(text, self._manager.state.history)):
                self._drafted(utterance, turn, turn, Wait(0.3 if span.over_robot else IN_DOUBT))
            else:
                heard = replace(turn, text=text, confidence=transcript.confidence, timings=watch.lap("stt"))
                draft = propose(self._manager, heard, utterance.first_part)
                if draft.alert:
                    utterance.cry.unfinished(draft.text)
                watch = Stopwatch()
                tone = partial(self._smart_turn, audio)
                wait = self._ending.wait(draft, transcript, span, self._manager.state, tone)
                if least := self._manager.attention.least_wait(draft):  # It may be a television.
                    wait = Wait(max(wait.seconds, least))
                draft = replace(draft, timings=draft.timings | watch.lap("turn_end"))
                self._drafted(utterance, turn, draft, wait)

        def failed() -> None:
            utterance.read = max(utterance.read, min(utterance.kept, len(frames)))
            if paused:
                self._drafted(utterance, turn, self._manager.propose_apology(turn), Wait(IN_DOUBT))
            else:
                self._cut_if_overdue(utterance, "", len(frames))

        utterance.job.cancel()
        # Without a reading that is kept, talk with many short pauses would never be read at all. With
        # more than one, a slow computer would still be working through them when the turn ends.
        is_overdue = len(frames) - utterance.read > _LONGEST_UNREAD
        is_kept = is_overdue and utterance.read >= utterance.kept and self._worker.backlog <= 2
        if is_kept:
            utterance.kept = len(frames)
        job = self._worker.submit(work, failed)
        if not is_kept:
            utterance.job = job

    def _drafted(self, utterance: Utterance, turn: UserTurn, draft: UserTurn, wait: Wait) -> None:
        with self._lock:
            if utterance is self._utterance and utterance.turn is turn:
                utterance.turn = draft
                utterance.in_story = wait.in_story
                if draft.text:
                    self._publish(draft)
                self._react(self._detector.wait(wait.seconds, self._settings().patience))

    def _finish(self, utterance: Utterance) -> None:
        turn = utterance.turn
        detector = self._detector
        if turn.alert:
            utterance.cry.standing(turn)
        elif utterance.cry.raised and turn.text:  # The last reading lost the cry, but its reply is owed.
            turn = self._manager.propose_alert(turn, utterance.cry.raised)
        if turn.has_words and (span := detector.span):
            since_last_turn = (span.start - self._last_turn) * FRAME
            if save := self._ending.learn(span, self._manager.state.person, since_last_turn):
                self._worker.submit(save, timed=False)
            self._last_turn = detector.frames
            self._may_go_on = (turn, span) if can_go_on(turn) else None
        timings = turn.timings | {"wait": round(detector.silence * 1000, 1)}
        utterance.job.cancel()
        detector.clear()
        self._utterance = None
        self._publish(replace(turn, final=True, timings=timings))

    def _talk_goes_on(self, utterance: Utterance, text: str, frames: int) -> None:
        if utterance is self._utterance:
            utterance.cry.unfinished(text)
            if self._manager.attention.is_called_over_talk(text):
                utterance.longest = min(utterance.longest, frames + _AFTER_ALERT)
            self._cut_if_overdue(utterance, text, frames)

    def _cut_if_overdue(self, utterance: Utterance, text: str, frames: int) -> None:
        """End the turn with `text`, the reading of its first `frames`. The rest begins the next turn."""
        if frames < utterance.longest:
            return
        turn = UserTurn(new_id(), text, final=True, cut=True)  # Whoever is still talking needs no reply.
        if utterance.cry.raised:
            turn = self._manager.propose_alert(turn, utterance.cry.raised)
        elif self._manager.attention.is_called_over_talk(text):
            turn = self._manager.propose(turn)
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

    def _begin(self, first_frame: int) -> Utterance:
        def raise_alert(detail: str, text: str, person: Person) -> None:
            utterance.longest = len(self._frames) + _AFTER_ALERT
            self._alert(detail, text, person)

        cry = CryWatch(self._alerts, self._manager.state, raise_alert)
        utterance = self._utterance = Utterance(IncrementalRecogniser(self._recogniser), first_frame, cry)
        return utterance

    def _read_dropped(self, utterance: Utterance, frames: Frames) -> None:
        def work() -> None:
            utterance.cry.dropped_words(words_of(utterance.recogniser.ending(samples_of(frames), []), frames))

        self._worker.submit(work)


def load_speech_input(
    settings: Callable[[], Settings],
    manager: DialogueManager,
    alerts: Alerts,
    worker: Worker,
    publish: Callable[[UserTurn], None],
    alert: RaiseAlert,
    nod: Callable[[], None] = lambda: None,
    pauses: PauseStore | None = None,
) -> SpeechInput:
    recognition = load_recogniser(settings(), lambda: known_names(manager))
    smart_turn = SmartTurn(download(choose(settings().turn_model)))
    sample = read_audio(CONFIG / "sample.ogg")[: 30 * FRAME_SAMPLES]
    recognition.recogniser(sample)  # The first run of each is slow.
    smart_turn(sample)
    return SpeechInput(
        recognition, smart_turn, manager, alerts, worker, settings, publish, alert, nod, pauses
    )
