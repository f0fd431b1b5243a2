"""The one place that decides what sounds, and when.

Everything upstream may work on drafts and guesses. Callers report what happened, then read `current`,
the sentence that should be sounding, and `upcoming`, those worth synthesising meanwhile.
"""

from collections.abc import Callable, Sequence
from typing import Any

from grandpal_dialog.turns.pending_requests import pending_key
from grandpal_dialog.turns.questions import FAILED, SILENCE, STOPPED, WaitingQuestion, no_answer
from grandpal_dialog.turns.records import (
    Intent,
    OpenQuestion,
    ReplyPart,
    ReplySentence,
    Reset,
    SpokenSentence,
    UserTurn,
    new_id,
)
from grandpal_dialog.turns.replies import ReplyBuffer, add_fallback, add_reaction
from grandpal_dialog.turns.requests import PRIORITIES, Request
from grandpal_dialog.turns.speech import Speech

MAX_QUEUE = 100
LONGEST_HOLD = 20.0
"""Seconds for which talk, such as a television's, may keep a request waiting; half that from `high` up."""

Emit = Callable[[str, Any], None]
"""Takes a topic's name and what to publish on it."""


class SpeechScheduler:
    """Gives the floor to the person, to the reply to their last turn, or to a behaviour's request."""

    def __init__(self, emit: Emit, reply_timeout: float = 8.0) -> None:
        self._emit = emit
        self._replies = ReplyBuffer()
        self.reply_timeout = reply_timeout
        """Seconds to wait for a generated sentence."""
        self.takeover = 0.0
        """Seconds for which an operator has taken over: ordinary talk gets no reply but what they `say`."""
        self.cannot_hear = ""
        """`muted` or `failed`, while the robot could not hear an answer."""
        self._turn = UserTurn("", final=True)
        self._reply: Speech | None = None
        self._replying_to = self._turn
        self._request: Speech | None = None
        self._queue: list[Speech] = []
        self._question: WaitingQuestion | None = None
        self._waited_for_sentence = 0.0

    @property
    def speech(self) -> Speech | None:
        """What has the floor, or is waiting for the person to yield it."""
        return self._request or self._reply

    @property
    def current(self) -> ReplySentence | None:
        return self.speech.next if self.speech and self.state != "listening" else None

    @property
    def state(self) -> str:
        speech = self.speech
        if speech is None or not (self._turn.final or speech.insistent):
            return "listening"
        return "speaking" if speech.started else "thinking"

    @property
    def upcoming(self) -> list[str]:
        speech = self.speech
        if speech is None and self._turn.has_words and not self._turn.final:
            speech = self._replies.reply_to(self._turn)
            add_fallback(speech, self._turn)
            if self._turn.reply.reaction and not speech.sentences:
                return [self._turn.reply.reaction]
        return [sentence.text for sentence in speech.sentences[speech.finished :][:2]] if speech else []

    @property
    def open_question(self) -> OpenQuestion:
        if self._request and self._request.question and self._request.started:
            return self._request.as_open_question
        return self._question.record if self._question else OpenQuestion()

    @property
    def pending(self) -> list[str]:
        """The events and answers that behaviours are still waiting for."""
        requests = [speech.request for speech in (self._request, *self._queue) if speech and speech.request]
        waiting = [self._question.request] if self._question else []
        questions = [asked for asked in (*requests, *waiting) if asked.timeout is not None]
        events = [pending_key("dialog/events", request.id) for request in requests]
        return events + [pending_key("answer", question.id) for question in questions]

    def heard(self, turn: UserTurn) -> None:
        self._turn = turn
        if turn.has_words:
            if self._reply and _gives_way(self._reply, turn):
                self._close(self._reply, "interrupted")
            if self._request and _gives_way(self._request, turn):
                self._yield_request()
            if turn.final:
                self._take_turn(turn)
        self._advance()

    def reset(self, reset: Reset) -> None:
        self._turn = UserTurn(reset.id, final=True)
        if reset.idle:
            self._close(self._reply, "interrupted")
        else:
            self.stop()
        self._emit("dialog/spoken", reset)
        self._advance()

    def generated(self, part: ReplyPart) -> None:
        self._replies.add(part, keep=(self._turn.id, self._replying_to.id))
        self._advance()

    def request(self, request: Request, sentences: Sequence[str]) -> str:
        """Queue a request, or refuse it and return why."""
        speech = Speech.of(new_id(), sentences, request)
        if request.problem or not sentences:
            speech.fail(request.problem or "it has no words")
        elif len(self._queue) >= (2 * MAX_QUEUE if speech.urgent else MAX_QUEUE):
            speech.fail("the queue is full")
        if speech.problem:
            self._close(speech)
        else:
            self._queue.append(speech)
            self._advance()
        return speech.problem

    def started(self) -> None:
        """`current` has begun to sound. Saying so again, after a pause, changes nothing."""
        speech, sentence = self.speech, self.current
        if speech and sentence and speech.started == speech.finished:
            rest = () if sentence.index else tuple(later.text for later in speech.own_sentences[1:])
            speech.started += 1
            self._emit("dialog/spoken", SpokenSentence(sentence, rest))
            self._emit("robot_utterance", sentence.text)

    def finished(self) -> None:
        if self.speech:
            self.speech.finished += 1
            self._advance()

    def failed(self, problem: str) -> None:
        """`current` cannot be played."""
        if speech := self.speech:
            speech.fail(problem)
            self._close(speech)
            self._advance()

    def unheard(self, problem: str) -> None:
        """The text goes on, for whoever shows it, but its event must not say that it was spoken."""
        if self.speech:
            self.speech.problem = problem

    def stop(self, problem: str = "") -> None:
        for speech in (self._request, self._reply, *self._queue):
            if speech and problem:
                speech.fail(problem)
            self._close(speech, "interrupted")
        self._queue = []
        self._give_up(FAILED if problem else STOPPED)

    def cancel(self, identity: str) -> None:
        """End the request with this id, whether it is queued, sounding or waiting for its answer."""
        for speech in (self._request, *self._queue):
            if speech and speech.request and speech.request.has_id(identity):
                self._queue = [other for other in self._queue if other is not speech]
                self._close(speech, "interrupted")
        if self._question and self._question.request.has_id(identity):
            if self._replying_to.intent is Intent.REPAIR:  # The question is being repeated.
                self._close(self._reply, "interrupted")
            self._give_up(STOPPED)
        self._advance()

    def release(self) -> None:
        """The recogniser is gone, so the turn that it had begun will never end."""
        if not self._turn.final:
            self.heard(UserTurn(self._turn.id, final=True))

    def elapse(self, seconds: float, generating: bool = True) -> None:
        """Let time pass. `generating` is false when a stage is known to be down."""
        self.takeover = max(0.0, self.takeover - seconds)
        if self._reply and not self._reply.complete:
            self._wait_for_sentence(self._reply, seconds, generating)
        if not self._turn.final:
            self._hold_requests(seconds)
        elif self._question and not self.speech:
            self._question.waited += seconds
            if self._question.has_expired:
                self._give_up(self.cannot_hear or SILENCE)
        self._advance()

    def _wait_for_sentence(self, reply: Speech, seconds: float, generating: bool) -> None:
        self._waited_for_sentence = 0.0 if reply.next else self._waited_for_sentence + seconds
        if not generating:
            reply.fail("a stage is down")
        elif self._waited_for_sentence > self.reply_timeout:
            reply.fail("no reply in time")

    def _hold_requests(self, seconds: float) -> None:
        for speech in filter(None, (self._request, *self._queue)):
            speech.held += seconds
            limit = LONGEST_HOLD / 2 if speech.priority >= PRIORITIES["high"] else LONGEST_HOLD
            speech.overdue = speech.held >= limit

    def _take_turn(self, turn: UserTurn) -> None:
        """The manager may not yet know that a question has just begun or ended, so that is settled here."""
        self._waited_for_sentence = 0.0
        meant_as_answer = "question" in turn.reply.slots and turn.intent in (Intent.ANSWER, Intent.REPAIR)
        question = self._question
        if question is None:
            if not meant_as_answer:
                self._reply_to(turn)
        elif turn.intent is Intent.REPAIR and not meant_as_answer:
            question.waited = 0.0
            self._reply_to(turn)
        elif question.needs_asking_again(turn):
            self._reply_to(question.ask_again(turn))
        else:
            self._emit("answer", question.answer(turn))
            self._question = None
            if turn.intent in (Intent.ALERT, Intent.CARE):
                self._reply_to(turn)

    def _reply_to(self, turn: UserTurn) -> None:
        if self._reply or (self.takeover > 0 and turn.intent is Intent.CHAT):
            return
        self._reply = self._replies.reply_to(turn)
        self._replying_to = turn
        self._reply.timings |= turn.timings
        add_reaction(self._reply, turn)
        self._reply.overdue = turn.cut and turn.intent is Intent.ALERT

    def _yield_request(self) -> None:
        """A request that has not begun goes back to the head of the queue: nobody has heard it yet."""
        if self._request and not self._request.started:
            self._queue.insert(0, self._request)
            self._request = None
        elif speech := self._request:
            self._close(speech, "interrupted", still_asking=True)

    def _advance(self) -> None:
        if self._reply:
            add_fallback(self._reply, self._replying_to)
        for speech in (self._request, self._reply):
            if speech and speech.over:
                self._close(speech, still_asking=True)
        if not self._queue:
            return
        first = max(self._queue, key=lambda waiting: waiting.priority)
        if self._cuts_in(first):
            if self._reply and self._reply.started:
                self._close(self._reply, "interrupted")
            self._yield_request()
        elif self.speech or self._question or not self._turn.final:
            return
        self._queue.remove(first)
        self._request = first

    def _cuts_in(self, waiting: Speech) -> bool:
        if waiting.urgent:
            return not (self._request and self._request.urgent)
        floor_is_taken = self._turn.final or (self.speech and self.speech.insistent)
        return waiting.overdue and not floor_is_taken and not (waiting.question and self._question)

    def _close(self, speech: Speech | None, outcome: str = "done", still_asking: bool = False) -> None:
        if speech is None:
            return
        if speech is self._reply:
            self._reply = None
        if speech is self._request:
            self._request = None
        self._emit("dialog/events", speech.event(outcome))
        if speech.question and still_asking and not speech.problem:
            self._give_up(STOPPED)
            self._question = WaitingQuestion(speech.question, speech.as_open_question)
        elif speech.question:
            self._emit("answer", no_answer(speech.question.id, FAILED if speech.problem else STOPPED))

    def _give_up(self, reason: str) -> None:
        if self._question:
            self._emit("answer", no_answer(self._question.request.id, reason))
            self._question = None


def _gives_way(speech: Speech, turn: UserTurn) -> bool:
    """What insists is cut short by "stop", by the answer that it asks for or, unless urgent, by a cry."""
    answered = bool(speech.question and speech.started and turn.final)
    cry = turn.final and turn.intent is Intent.ALERT and not speech.urgent
    return not speech.insistent or turn.intent is Intent.STOP or answered or cry
