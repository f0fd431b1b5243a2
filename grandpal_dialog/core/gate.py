"""The one place that decides what the robot says, and when.

Everything upstream may work on drafts and guesses. Callers report what happened, then read `current`,
the sentence that should be sounding, and `upcoming`, those worth synthesising meanwhile.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Protocol

from grandpal_dialog.core.records import ALERTS, Line, new_id
from grandpal_dialog.core.requests import Request
from grandpal_dialog.core.speech import Speech

MAX_QUEUE = 100
_BUFFERED_TURNS = 8
_NOT_AN_ANSWER = ("repeat", "slower", "faster", "louder", "quieter", "unsure", "failed")

Emit = Callable[[str, Any], None]
"""Takes a topic's name and what to publish on it."""


class Script(Protocol):
    """The replies that need no generator."""

    def reply(self, heard: Line) -> list[str]: ...
    def obey(self, heard: Line) -> None: ...
    def remember(self, speech: Speech) -> None: ...


class Gate:
    def __init__(self, script: Script, emit: Emit, patience: float = 8.0) -> None:
        self._script, self._emit = script, emit
        self.patience = patience
        """Seconds to wait for a generated sentence."""
        self.operator = 0.0
        """Seconds for which an operator has taken over: ordinary talk gets no reply but what they `say`."""
        self._heard = Line("", final=True)
        self._generated: dict[str, Speech] = {}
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
        if speech is None or not (self._heard.final or speech.urgent):
            return "listening"
        return "speaking" if speech.started else "thinking"

    @property
    def upcoming(self) -> list[str]:
        speech = self.speech
        if speech is None and self._heard.text and not self._heard.final:
            speech = self._or_fallback(self._reply_to(self._heard), self._heard)
        return [line.text for line in speech.sentences[speech.finished :][:2]] if speech else []

    def heard(self, line: Line) -> None:
        self._heard = line
        if line.intent == "reset":
            self.stop()
        elif line.text or line.intent:
            self._close(self._reply, "interrupted")
            if self._request and (not self._request.urgent or line.intent == "stop"):
                self._yield_request()
        if line.final and (line.text or line.intent):
            self._script.obey(line)
            if line.intent != "reset":
                self._take_turn(line)
        self._advance()

    def generated(self, line: Line) -> None:
        """Kept whatever its turn: it may have overtaken the `heard` line that it answers."""
        self._buffer(line.turn).add(line)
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
            self._queue.sort(key=lambda waiting: -waiting.request.priority if waiting.request else 0)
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
        if self._question and self._heard.final and not self.speech:
            self._waited += seconds
            if self._waited >= (self._question.timeout or 0):
                self._answer(None)
        self._advance()

    def _buffer(self, turn: str) -> Speech:
        speech = self._generated.setdefault(turn, Speech(turn))
        for old in list(self._generated)[:-_BUFFERED_TURNS]:
            if old not in (self._heard.turn, self._answered.turn):
                del self._generated[old]
        return speech

    def _reply_to(self, line: Line) -> Speech:
        return Speech.of(line.turn, self._script.reply(line)) if line.intent else self._buffer(line.turn)

    def _or_fallback(self, reply: Speech, line: Line) -> Speech:
        """Something is said even when the generator had nothing, or broke."""
        if line.intent or reply.sentences or not reply.complete:
            return reply
        texts = self._script.reply(replace(line, intent="failed" if reply.problem else "bank"))
        return replace(Speech.of(line.turn, texts), problem=reply.problem, timings=reply.timings)

    def _take_turn(self, line: Line) -> None:
        self._waited = self._starved = 0.0
        if self._question and line.intent not in _NOT_AN_ANSWER:
            self._answer(line.text)
            if line.intent not in ALERTS:
                return
        if self.operator > 0 and line.intent in ("", "bank"):
            return
        self._reply, self._answered = self._reply_to(line), line
        self._reply.timings |= line.timings

    def _yield_request(self) -> None:
        """A request that has not begun goes back to the head of the queue: nobody has heard it yet."""
        if self._request and not self._request.started:
            self._queue.insert(0, self._request)
            self._request = None
        elif speech := self._request:
            self._close(speech, "interrupted", still_asking=True)

    def _advance(self) -> None:
        if self._reply:
            self._reply = self._or_fallback(self._reply, self._answered)
        for speech in (self._request, self._reply):
            if speech and speech.over:
                self._close(speech, still_asking=True)
        if not self._queue:
            return
        urgent = next((speech for speech in self._queue if speech.urgent), None)
        if urgent and not (self._request and self._request.urgent):
            if self._reply and self._reply.started:
                self._close(self._reply, "interrupted")
            self._queue.remove(urgent)
            self._yield_request()
            self._request = urgent
        elif self._heard.final and not self.speech and not self._question:
            self._request = self._queue.pop(0)

    def _close(self, speech: Speech | None, outcome: str = "done", still_asking: bool = False) -> None:
        if speech is None:
            return
        self._reply, self._request = (None if s is speech else s for s in (self._reply, self._request))
        if speech.started:
            self._script.remember(speech)
        event = {
            "id": speech.request.id if speech.request else speech.turn,
            "event": "failed" if speech.problem else outcome,
            "text": " ".join(line.text for line in speech.sentences[: speech.started]),
            "timings": speech.timings,
        }
        self._emit("dialog/events", event | ({"reason": speech.problem} if speech.problem else {}))
        if speech.request and speech.request.timeout is not None:
            if still_asking and not speech.problem:
                self._answer(None)
                self._question, self._waited = speech.request, 0.0
            else:
                self._emit("answer", {"id": speech.request.id, "text": None})

    def _answer(self, text: str | None) -> None:
        if self._question:
            self._emit("answer", {"id": self._question.id, "text": text})
            self._question = None
