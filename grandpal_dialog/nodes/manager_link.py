"""Connects the dialogue manager to the other nodes. It runs in the listening node's process."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from grandpal_dialog import UserError
from grandpal_dialog.attention.tracker import OVERHEARD
from grandpal_dialog.care.phrases import Phrases
from grandpal_dialog.dialogue.manager import DialogueManager
from grandpal_dialog.dialogue.responders import Responder
from grandpal_dialog.nodes.base import BaseNode
from grandpal_dialog.people.person import Person
from grandpal_dialog.settings import Settings, check
from grandpal_dialog.turns.records import (
    Announcement,
    OpenQuestion,
    ReplyPart,
    Reset,
    SharedSettings,
    SpokenSentence,
    UserTurn,
)


class ManagerLink:
    """Passes records to and from the manager, one at a time. `on_spoken` sees each of the speech node's."""

    def __init__(self, node: BaseNode, on_spoken: Callable[[SpokenSentence | Reset], None]) -> None:
        self._node = node
        self._on_spoken = on_spoken
        self._lock = threading.RLock()
        self._last_shared: dict[tuple[str, str], Any] = {}
        # It has no responders until the node has loaded them.
        self.manager = DialogueManager(
            [], node.settings, lambda request: node.emit("dialog/request", request)
        )
        node.publishes("dialog/heard", "dialog/request", "dialog/speech", readers=1)
        node.on_record("dialog/spoken", self._spoken)
        node.on_record("dialog/generated", self._generated)
        node.on_record("dialog/question", self._question, when_inactive=True)
        node.on_record("dialog/settings", self.take_settings, when_inactive=True)
        node.on("dialog/attention", self._hold_attention)
        self.manager.attention.hold(node.saved.values.get("attention_held", False))

    def heard(self, turn: UserTurn) -> None:
        """Words that are not for the robot stay in this process."""
        with self._lock:
            # While others are talking, a mere sound must not keep the robot from speaking.
            if turn.final or turn.has_words or not self.manager.attention.others_are_talking:
                self._node.emit("dialog/heard", replace(turn, text="") if turn.reply == OVERHEARD else turn)
            self.manager.heard(turn)

    def robot_speaking(self, is_speaking: bool) -> None:
        with self._lock:
            self.manager.attention.robot_speaking(is_speaking)

    def announce(self, announcement: Announcement, person: Person) -> bool:
        """Have it said, unless `person` has gone."""
        with self._lock:
            if is_there := person.number == self.manager.state.person.number:
                self._node.emit("dialog/heard", announcement)
                self.manager.attention.invite()
            return is_there

    def meet(self, person: Person) -> None:
        with self._lock:
            self.manager.meet(person)

    def start(self, responders: Sequence[Responder]) -> None:
        with self._lock:
            self.manager.responders = responders
            self.manager.begin()

    def reset(self, reset: Reset, person: Person | None = None) -> None:
        """With the `person` who comes next, if that changes."""
        with self._lock:
            if person:
                self.manager.meet(person)
            self.manager.reset(reset)
            self._node.emit("dialog/heard", reset)

    def take_settings(self, shared: SharedSettings) -> None:
        """Two nodes may have the same parameter. The one that was changed last wins."""
        with self._lock:
            for name, value in shared.values.items():
                if value != self._last_shared.get((shared.node, name), getattr(Settings, name, None)):
                    try:
                        self._apply(name, value)
                    except UserError:
                        raise ValueError("it holds a setting that is not allowed") from None
                    self._last_shared[shared.node, name] = value

    def _apply(self, name: str, value: Any) -> None:
        if name == "phrases":
            self.manager.update(phrases=Phrases.with_wording(value))
        elif name in ("person_name", "person_gender"):
            self.manager.update(**{name: check(name, value)})
        elif name in ("generator_is_slow", "generator_follows_the_talk", "generator_writes_freely"):
            self.manager.update(**{name: bool(value)})
        elif name in ("variety", "context"):
            setattr(self.manager, name, check(name, value))

    def _hold_attention(self, is_held: bool) -> None:
        with self._lock:
            self.manager.attention.hold(is_held)
        if is_held != self._node.saved.values.get("attention_held", False):
            self._node.saved.update(attention_held=is_held)

    def _question(self, question: OpenQuestion) -> None:
        with self._lock:
            self.manager.update(open_question=question if question.id else None)

    def _generated(self, part: ReplyPart) -> None:
        self._node.emit("dialog/speech", self.manager.output(part))

    def _spoken(self, record: SpokenSentence | Reset) -> None:
        with self._lock:
            if isinstance(record, Reset):
                self.manager.confirm_reset(record)
            else:
                self.manager.commit(record)
        self._on_spoken(record)
