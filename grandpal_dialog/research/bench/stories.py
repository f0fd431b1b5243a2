"""How often the robot ends a story early, and how long it waits at real ends of turns, in simulated time.

The recogniser reads only at pauses long enough to end a turn, and takes no simulated time.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Protocol

import numpy as np

from grandpal_dialog.asr.incremental import IncrementalRecogniser
from grandpal_dialog.asr.recognition import LEAD_FRAMES, Recognition
from grandpal_dialog.asr.transcript import Transcript
from grandpal_dialog.audio.echo_gate import EchoGate
from grandpal_dialog.audio.voice_activity import FRAME_SAMPLES
from grandpal_dialog.dialogue.history import History
from grandpal_dialog.dialogue.manager import DialogueManager
from grandpal_dialog.inputs.turn_ending import TurnEnding
from grandpal_dialog.inputs.utterance import Frames, hiss, samples_of, words_of
from grandpal_dialog.portuguese.sentences import split_sentences
from grandpal_dialog.research.bench.conversations import STORY, Stretch
from grandpal_dialog.research.bench.report import median
from grandpal_dialog.research.evaluation.bootstrap import percent
from grandpal_dialog.turns.end_of_turn import IN_DOUBT
from grandpal_dialog.turns.records import ReplySentence, SpokenSentence, UserTurn
from grandpal_dialog.turns.turn_detector import FRAME, Change, TurnDetector, VoicedSpan

TRAILING_QUIET = 7.0
"""Seconds after each stretch: more than the robot ever waits."""
SHORT_TURN = 4.0


class Hearing(Protocol):
    """One stretch as the robot's models perceive it."""

    frames: list[tuple[float, float]]
    """Each frame's voice score and power, until `TRAILING_QUIET` is over."""

    def transcript(self, span: VoicedSpan) -> Transcript:
        """Of the span up to its latest pause."""

    def tone(self, span: VoicedSpan) -> float: ...


class Recorded:
    """The real models on a recording, which includes the quiet after the stretch."""

    def __init__(
        self, audio: np.ndarray, recognition: Recognition, smart_turn: Callable[[np.ndarray], float]
    ) -> None:
        self._recogniser, self._smart_turn = recognition.recogniser, smart_turn
        self._transcripts: dict[int, Transcript] = {}
        recognition.voice_activity.reset()
        gate = EchoGate(recognition.voice_activity)
        self._scored = list(gate.frames(audio, robot_speaking=False, barge_in=True))
        self.frames = [(score, hiss(frame)) for frame, score in self._scored]

    def transcript(self, span: VoicedSpan) -> Transcript:
        if (last := span.pauses[-1]) not in self._transcripts:
            frames = self._up_to_pause(span)
            pauses = [(pause - last + len(frames)) * FRAME_SAMPLES for pause in span.pauses]
            transcript = IncrementalRecogniser(self._recogniser)(samples_of(frames), pauses)
            self._transcripts[last] = replace(transcript, text=words_of(transcript, frames))
        return self._transcripts[last]

    def tone(self, span: VoicedSpan) -> float:
        return self._smart_turn(samples_of(self._up_to_pause(span)))

    def _up_to_pause(self, span: VoicedSpan) -> Frames:
        return self._scored[max(0, span.start - LEAD_FRAMES) : span.pauses[-1]]


class Transcribed:
    """With no recording, a row is all voice and its punctuation stands for both models. That flatters."""

    def __init__(self, stretch: Stretch) -> None:
        self._stretch = stretch
        times = np.arange(stretch.start, stretch.start + stretch.seconds + TRAILING_QUIET, FRAME)
        self.frames = [(float(any(row.start <= t < row.end for row in stretch.rows)), 0.0) for t in times]

    def transcript(self, span: VoicedSpan) -> Transcript:
        now = self._stretch.start + span.end * FRAME
        text = " ".join(row.text for row in self._stretch.rows if row.start < now).strip()
        ends = 0.95 if text.endswith((".", "?", "!")) and not text.endswith("...") else 0.05
        return Transcript(text, p_full_stop=ends, p_end_of_turn=ends)

    def tone(self, span: VoicedSpan) -> float:
        return self.transcript(span).p_end_of_turn


@dataclass(frozen=True)
class _Ending:
    """In which pause of a stretch, counted from 0, the robot ended the turn, and after how many seconds."""

    pause: int
    silence: float


@dataclass(frozen=True)
class Outcome:
    """What became of one stretch."""

    stretch: Stretch
    cut_off: bool
    cut_off_afresh: bool
    """The same if the robot has heard nothing of the turn before this stretch."""
    delay: float
    """The seconds of silence after its last word that ended the turn, if the listener really spoke next."""
    longest_pause: float
    """Any shorter silence time-out would have ended it early."""


class Listener:
    """The robot's turn rules, which learn one person's pauses from stretch to stretch."""

    def __init__(self, manager: DialogueManager) -> None:
        self._manager = manager
        self._ending = TurnEnding()

    def hear(self, stretch: Stretch, hearing: Hearing) -> Outcome | None:
        """None if no voice was heard."""
        history = History()
        for sentence in split_sentences(stretch.prompt)[-1:]:
            history = history.with_spoken(SpokenSentence(ReplySentence("", 0, sentence)))
        self._manager.update(history=history)
        whole = TurnDetector()
        for score, power in hearing.frames:
            whole.hear(score, power=power)
        if (span := whole.span) is None:
            return None
        endings = list(self._endings(hearing, span, stretch.earlier, stretch.ends_turn))
        afresh = any(self._endings(hearing, span, 0.0, ends_turn=False))
        delay = endings.pop().silence if stretch.ends_turn else math.nan
        goes_on_after = span.silences[endings[0].pause] - endings[0].silence if endings else math.inf
        self._ending.learn(span, self._manager.state.person, goes_on_after)
        return Outcome(stretch, bool(endings), afresh, delay, max(span.silences, default=0.0))

    def _endings(
        self, hearing: Hearing, whole: VoicedSpan, earlier: float, ends_turn: bool
    ) -> Iterator[_Ending]:
        """The first early ending, if there is one, and then the real one if the stretch `ends_turn`."""
        detector, person = TurnDetector(), self._manager.state.person
        has_decided = has_cut_off = False
        for score, power in hearing.frames:
            change = detector.hear(score, power=power)
            if (span := detector.span) is None:
                continue
            span.earlier = earlier
            is_last_pause = span.end == whole.end
            if (is_last_pause and not ends_turn) or (has_cut_off and not is_last_pause):
                continue
            if change is Change.PAUSED:
                has_decided = False
            elif not has_decided and detector.silence >= self._ending.least_wait(span, person):
                has_decided = True
                change = detector.wait(self._wait(span, hearing))
            if change is Change.FINISHED:
                yield _Ending(len(span.silences), detector.silence)
                if is_last_pause:
                    return
                has_cut_off = True

    def _wait(self, span: VoicedSpan, hearing: Hearing) -> float:
        transcript = hearing.transcript(span)
        if not transcript.text:
            return IN_DOUBT
        draft = self._manager.propose(UserTurn("", transcript.text, confidence=transcript.confidence))
        tone = partial(hearing.tone, span)
        return self._ending.wait(draft, transcript, span, self._manager.state, tone).seconds


def story_figures(outcomes: Sequence[Outcome]) -> dict[str, Any]:
    """The time-out is the shortest that ends no more stories early than the robot did."""
    stories = [outcome for outcome in outcomes if outcome.stretch.seconds >= STORY]
    others = [outcome for outcome in outcomes if outcome.stretch.seconds < STORY]
    ends = [outcome for outcome in outcomes if outcome.stretch.ends_turn]
    delays = [1000 * end.delay for end in ends]
    early = sum(story.cut_off for story in stories)
    pauses = sorted((story.longest_pause for story in stories), reverse=True)
    time_out = 1000 * pauses[early] if early < len(pauses) else None
    return {
        "stories": len(stories),
        "stories_ended_early": early,
        "stories_ended_early_percent": percent([story.cut_off for story in stories], 1),
        "the_same_afresh_percent": percent([story.cut_off_afresh for story in stories], 1),
        "shorter_stretches": len(others),
        "shorter_ended_early_percent": percent([other.cut_off for other in others], 1),
        "real_ends": len(ends),
        "mean_delay_ms": round(float(np.mean(delays))) if delays else None,
        "median_delay_ms": median(delays),
        "short_turns_delay_ms": median([1000 * e.delay for e in ends if e.stretch.seconds < SHORT_TURN]),
        "equal_time_out_ms": None if time_out is None else round(time_out),
        "mean_delay_over_time_out": round(float(np.mean(delays)) / time_out, 2)
        if delays and time_out
        else None,
    }
