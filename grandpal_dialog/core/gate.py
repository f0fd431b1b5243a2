"""The one place that decides what the robot says, and when.

Everything upstream may work on drafts and guesses. Callers report what happened, then read `current`,
the sentence that should be sounding, and `upcoming`, those worth synthesising meanwhile.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from grandpal_dialog.core.debts import debt
from grandpal_dialog.core.records import ALERTS, RESETS, Line, new_id
from grandpal_dialog.core.replies import Replies, Script
from grandpal_dialog.core.requests import PRIORITIES, Request
from grandpal_dialog.core.speech import Speech

MAX_QUEUE = 100
LONGEST_HOLD = 20.0
"""Seconds for which talk, such as a television's, may keep a request waiting; half that from `high` up."""
_NOT_AN_ANSWER = ("repeat", "slower", "faster", "louder", "quieter", "unsure", "failed")

Emit = Callable[[str, Any], None]
"""Takes a topic's name and what to publish on it."""


class Gate:
    def __init__(self, script: Script, emit: Emit, patience: float = 8.0) -> None:
        self._script, self._replies, self._emit = script, Replies(script), emit
        self.patience = patience
        """Seconds to wait for a generated sentence."""
        self.operator = 0.0
        """Seconds for which an operator has taken over: ordinary talk gets no reply but what they `say`."""
        self._heard = Line("", final=True)
        self._reply: Speech | None = None
        self._answered = self._heard
        self._request: Speech | None = None
        self._queue: list[Speech] = []
        self._question: Request | None = None
        self._waited = self._starved = 0.0

    @property
    def speech(self) -> Speech | None:
        """What has the floor, or is waiting for the person to yield it."""
        return self._request or self._reply

    @property
    def current(self) -> Line | None:
        return self.speech.next if self.speech and self.state != "listening" else None

    @property
    def state(self) -> str:
        speech = self.speech
        if speech is None or not (self._heard.final or speech.insistent):
            return "listening"
        return "speaking" if speech.started else "thinking"

    @property
    def upcoming(self) -> list[str]:
        speech = self.speech
        if speech is None and self._heard.text and not self._heard.final:
            speech = self._replies.or_fallback(self._replies.to(self._heard), self._heard)
        return [line.text for line in speech.sentences[speech.finished :][:2]] if speech else []

    @property
    def owed(self) -> list[str]:
        """The events and answers that behaviours are still waiting for."""
        requests = [speech.request for speech in (self._request, *self._queue) if speech and speech.request]
        questions = [r for r in (*requests, self._question) if r and r.timeout is not None]
        return [debt("dialog/events", r.id) for r in requests] + [debt("answer", r.id) for r in questions]

    def heard(self, line: Line) -> None:
        self._heard = line
        if line.intent in RESETS:
            if line.intent == "reset":
                self.stop()
            self._script.obey(line)
            self._emit("dialog/spoken", line)  # Marks where the old conversation ends on that topic too.
        elif line.text or line.intent:
            if self._reply and self._gives_way(self._reply, line):
                self._close(self._reply, "interrupted")
            if self._request and self._gives_way(self._request, line):
                self._yield_request()
            if line.final:
                self._take_turn(line)
        self._advance()

    def generated(self, line: Line) -> None:
        self._replies.add(line, keep=(self._heard.turn, self._answered.turn))
        self._advance()

    def request(self, request: Request, sentences: list[str]) -> str:
        """Queue a request, or refuse it and return why."""
        speech = Speech.of(new_id(), sentences, request)
        if request.problem or not sentences:
            speech.fail(request.problem or "it has no words")
        elif len(self._queue) >= MAX_QUEUE * (1 + speech.urgent):
            speech.fail("the queue is full")
        if speech.problem:
            self._close(speech)
        else:
            self._queue.append(speech)
            self._advance()
        return speech.problem

    def started(self) -> None:
        """`current` has begun to sound. Saying so again, after a pause, changes nothing."""
        speech, line = self.speech, self.current
        if speech and line and speech.started == speech.finished:
            speech.started += 1
            self._emit("robot_utterance", line.text)
            self._emit("dialog/spoken", replace(line, final=True))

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
        self._answer(None)

    def release(self) -> None:
        """The recogniser is gone, so the turn that it had begun will never end."""
        if not self._heard.final:
            self.heard(Line(self._heard.turn, final=True))

    def elapse(self, seconds: float, generating: bool = True) -> None:
        """Let time pass. `generating` is false when a stage is known to be down."""
        reply = self._reply
        self.operator = max(0.0, self.operator - seconds)
        self._starved = self._starved + seconds if reply and not reply.next and not reply.complete else 0.0
        if reply and not reply.complete and (self._starved > self.patience or not generating):
            reply.fail("no reply in time" if generating else "a stage is down")
        if not self._heard.final:
            self._hold_requests(seconds)
        if self._question and self._heard.final and not self.speech:
            self._waited += seconds
            if self._waited >= (self._question.timeout or 0):
                self._answer(None)
        self._advance()

    def _hold_requests(self, seconds: float) -> None:
        for speech in filter(None, (self._request, *self._queue)):
            speech.held += seconds
            limit = LONGEST_HOLD / 2 if speech.priority >= PRIORITIES["high"] else LONGEST_HOLD
            speech.overdue = speech.held >= limit

    @staticmethod
    def _gives_way(speech: Speech, line: Line) -> bool:
        """What insists is cut short by "stop", by the answer that it asks for or, unless urgent, by a cry."""
        answered = bool(speech.question and speech.started and line.final)
        cry = line.final and line.intent in ALERTS and not speech.urgent
        return not speech.insistent or line.intent == "stop" or answered or cry

    def _take_turn(self, line: Line) -> None:
        self._script.obey(line)
        self._waited = self._starved = 0.0
        if self._question and line.intent not in _NOT_AN_ANSWER:
            self._answer(line.text)
            if line.intent not in (*ALERTS, "dose", "leaving", "reminder"):
                return
        if self._reply or (self.operator > 0 and line.intent in ("", "bank")):
            return
        self._reply, self._answered = self._replies.to(line), line
        self._reply.timings |= line.timings
        self._reply.overdue = line.cut and line.intent in ALERTS

    def _yield_request(self) -> None:
        """A request that has not begun goes back to the head of the queue: nobody has heard it yet."""
        if self._request and not self._request.started:
            self._queue.insert(0, self._request)
            self._request = None
        elif speech := self._request:
            self._close(speech, "interrupted", still_asking=True)

    def _advance(self) -> None:
        if self._reply:
            self._reply = self._replies.or_fallback(self._reply, self._answered)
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
        elif self.speech or self._question or not self._heard.final:
            return
        self._queue.remove(first)
        self._request = first

    def _cuts_in(self, waiting: Speech) -> bool:
        if waiting.urgent:
            return not (self._request and self._request.urgent)
        floor_is_taken = self._heard.final or (self.speech and self.speech.insistent)
        return waiting.overdue and not floor_is_taken and not (waiting.question and self._question)

    def _close(self, speech: Speech | None, outcome: str = "done", still_asking: bool = False) -> None:
        if speech is None:
            return
        self._reply, self._request = (None if s is speech else s for s in (self._reply, self._request))
        if speech.started:
            self._script.remember(speech)
        self._emit("dialog/events", speech.event(outcome))
        if speech.question and still_asking and not speech.problem:
            self._answer(None)
            self._question, self._waited = speech.question, 0.0
        elif speech.question:
            self._emit("answer", {"id": speech.question.id, "text": None})

    def _answer(self, text: str | None) -> None:
        if self._question:
            self._emit("answer", {"id": self._question.id, "text": text})
            self._question = None
