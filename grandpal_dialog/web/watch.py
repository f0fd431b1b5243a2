"""What a running robot is doing, pieced together from its topics."""

import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from functools import partial
from typing import Any, Protocol

from grandpal_dialog.codec import read_record
from grandpal_dialog.people.participants import Talk
from grandpal_dialog.people.person import Person
from grandpal_dialog.turns.json_text import parse_object
from grandpal_dialog.turns.records import (
    Action,
    ReplyEnd,
    ReplyPart,
    ReplyRequest,
    ReplySentence,
    Reset,
    SpokenSentence,
    UserTurn,
    new_id,
)
from grandpal_dialog.web.corpus import gesture_note
from grandpal_dialog.web.robots import ABSENT, Robots
from grandpal_dialog.web.writer import Writer

SHOWN = 30
QUIET = 900.0
"""Seconds without a word after which the participant is taken to have left."""
_RESET_WITHIN = 10.0


class Link(Protocol):
    """`nodes.console.Console` is the one over ROS."""

    def on(self, topic: str, callback: Callable[[Any], object]) -> None: ...
    def take_over(self, taken: bool) -> None: ...
    def say(self, text: str, priority: float | str = 0, wait: bool = True) -> Any: ...
    def gesture(self, name: str) -> bool: ...
    def stop(self) -> None: ...
    def start_afresh(self) -> str: ...


@dataclass
class Turn:
    """The person's words and what came of them; or, with nothing heard, a request on `say`."""

    id: str
    heard: str = ""
    draft: bool = False
    english: str = ""
    intent: str = ""
    bank: list[str] = field(default_factory=list)
    generated: dict[int, str] = field(default_factory=dict)
    said: list[str] = field(default_factory=list)
    said_english: list[str] = field(default_factory=list)
    by_operator: bool = False
    outcome: str = ""
    timings: dict[str, float] = field(default_factory=dict)


class Watch:
    """Topics overtake each other, so whichever record of a turn comes first creates it."""

    def __init__(self, writer: Writer, link: Link | None, robots: Robots) -> None:
        self._writer = writer
        self._robots = robots
        self.link = link
        self._lock = threading.Condition()
        self._seating = threading.Lock()
        self._turns: dict[str, Turn] = {}
        self._dictated: deque[str] = deque(maxlen=SHOWN)
        self._resets: deque[str] = deque(maxlen=SHOWN)
        self.version = 0
        self.talk = Talk(None, "robot")
        self._last_words = 0.0
        if link is not None:
            handlers: dict[str, Callable[[Any], None]] = {
                "heard": self._heard,
                "prompt": self._prompt,
                "speech": self._speech,
                "spoken": self._spoken,
            }
            for name, handle in handlers.items():
                topic = f"dialog/{name}"
                link.on(topic, partial(self._receive, partial(read_record, topic), handle))
            link.on("dialog/events", partial(self._receive, parse_object, self._event))

    @property
    def has_robot(self) -> bool:
        return self._robots.watched.state != ABSENT

    def view(self) -> dict[str, Any]:
        with self._lock:
            self._notice_absence()
            turns = [turn for turn in self._turns.values() if turn.heard or turn.said or turn.draft]
            latest = next((turn for turn in reversed(turns) if turn.heard), Turn(""))
            generated = " ".join(text for _, text in sorted(latest.generated.items()))
            suggestions = [{"text": text, "from": "phrase bank"} for text in latest.bank]
            # The model's comes last, as it does in time: no other changes its number under the finger.
            if generated:
                suggestions.append({"text": generated, "from": "model"})
            return {
                "state": self._robots.watched.state,
                "participant": self.talk.participant,
                "turns": [asdict(turn) for turn in turns[-SHOWN:]],
                "suggestions": suggestions,
            }

    def seat(self, person: Person) -> None:
        """Start a talk, or end one with nobody known. The robot forgets the last talk first."""
        with self._seating:
            self.begin(None)
            # A robot that has only just fallen silent may return, with the last talk still in mind.
            awaited = person.number and self._robots.watched.person is not None
            if self.link and (self.has_robot or awaited):
                self._robots.switch_person(person.id)
                # Every earlier turn and reset arrives before this one, so none can enter or end the new talk.
                reset = self.link.start_afresh()
                with self._lock:
                    if not self._lock.wait_for(lambda: reset in self._resets, _RESET_WITHIN):
                        raise TimeoutError("it did not start a new conversation")
            else:
                self._robots.tell_person(person.id)
            self.begin(person.number)

    def begin(self, participant: int | None) -> None:
        """From now on the robot is talking with this participant, or with nobody known."""
        with self._lock:
            self.talk = Talk(participant, "robot")
            self._last_words = time.monotonic()
            self._turns.clear()
            self._dictated.clear()
            self.version += 1

    def forget(self, person: Person) -> None:
        """Reset the robot, unless it is with someone else, whose talk began with a reset."""
        with_another = self.talk.participant or self._robots.watched.person not in (person.id, "", None)
        if self.talk.participant == person.number or not with_another:
            self.seat(Person())

    def dictate(self, text: str) -> None:
        """Note that these words, once spoken, are the operator's."""
        with self._lock:
            self._dictated.append(text)

    def gesture(self, name: str) -> None:
        with self._lock:
            turn = self._turn(new_id())
            turn.said.append(gesture_note(name))
            turn.by_operator = True
            self._writer.record(self.talk, turn.id, "robot", turn.said[0], by_operator=True)
            self.version += 1

    def _receive(self, parse: Callable[[str], Any], handle: Callable[[Any], None], text: str) -> None:
        with self._lock:
            self._notice_absence()
            handle(parse(text))
            self.version += 1

    def _notice_absence(self) -> None:
        if self.talk.participant and time.monotonic() - self._last_words > QUIET:
            self._lapse()

    def _lapse(self) -> None:
        """The participant has left, so the robot must not take the next visitor for them."""
        if self.talk.participant:
            self._robots.tell_person("")
        self.begin(None)

    def _turn(self, identity: str) -> Turn:
        for old in list(self._turns)[: -4 * SHOWN]:
            del self._turns[old]
        return self._turns.setdefault(identity, Turn(identity))

    def _heard(self, record: UserTurn | Reset) -> None:
        if isinstance(record, Reset):
            # The next voice may be someone else's, who has not consented.
            if record.idle:
                self._lapse()
            else:
                self.begin(None)
            self._resets.append(record.id)
            self._lock.notify_all()
            return
        if record.text:
            self._last_words = time.monotonic()
        turn = self._turn(record.id)
        so_far = ""
        for earlier in [other for other in self._turns.values() if other.draft and other is not turn]:
            so_far = self._turns.pop(earlier.id).heard
        held_back = turn.said if turn.draft else []
        turn.heard = record.text or ("" if record.final else turn.heard or so_far)
        turn.draft = not record.final
        turn.intent = record.reply.name
        turn.bank = list(record.reply.suggestions)
        turn.timings |= record.timings
        if record.final:
            self._writer.record(self.talk, turn.id, "person", record.text)
            self._writer.record(self.talk, turn.id, "robot", " ".join(held_back))

    def _prompt(self, request: ReplyRequest | ReplyEnd) -> None:
        if isinstance(request, ReplyRequest) and request.action is Action.GENERATE:
            turn = self._turn(request.turn)
            turn.english = request.messages[-1].text
            turn.timings = turn.timings | request.timings

    def _speech(self, part: ReplyPart) -> None:
        turn = self._turn(part.turn)
        turn.timings = part.timings | turn.timings
        if isinstance(part, ReplySentence):
            turn.generated[part.index] = part.text

    def _spoken(self, record: SpokenSentence | Reset) -> None:
        if isinstance(record, Reset):
            return
        sentence = record.sentence
        turn = self._turn(sentence.turn)
        turn.said.append(sentence.text)
        if sentence.english:
            turn.said_english.append(sentence.english)
        turn.by_operator = not turn.heard and any(sentence.text in text for text in self._dictated)
        if not turn.draft:
            self._writer.record(self.talk, turn.id, "robot", sentence.text, turn.by_operator)

    def _event(self, event: dict[str, Any]) -> None:
        turn = self._turn(str(event["id"]))
        turn.outcome = event["event"]
        turn.timings = turn.timings | event.get("timings", {})
