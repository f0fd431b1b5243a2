"""The one owner of the conversation. The nodes, `grandpal chat` and the web console all run it."""

import logging
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from grandpal_dialog.attention.tracker import OVERHEARD, Address, Attention
from grandpal_dialog.care.phrases import Phrases
from grandpal_dialog.dialogue.history import History
from grandpal_dialog.dialogue.output import prepare_output
from grandpal_dialog.dialogue.responders import Responder
from grandpal_dialog.dialogue.responders.alerts import AlertResponder, WaitingResponder, alert_reply
from grandpal_dialog.dialogue.state import DialogueState
from grandpal_dialog.people.person import Person
from grandpal_dialog.runtime.timing import Stopwatch
from grandpal_dialog.runtime.worker import discreetly
from grandpal_dialog.settings import Settings
from grandpal_dialog.turns.records import (
    Action,
    Intent,
    Message,
    Reply,
    ReplyPart,
    ReplyRequest,
    ReplySentence,
    Reset,
    Speaker,
    SpokenSentence,
    UserTurn,
)

log = logging.getLogger(__name__)
_NEED_NO_NAME = (WaitingResponder, AlertResponder)
"""The responders that hear all the talk in the room."""


class DialogueManager:
    """Holds the state, and asks the responders for replies. `request` sends to the generator.

    Any thread may call `refresh`, and `propose` and `output`, which change nothing.
    The rest write, one at a time.
    """

    def __init__(
        self,
        responders: Sequence[Responder],
        settings: Settings,
        request: Callable[[ReplyRequest], None],
        phrases: Phrases | None = None,
    ) -> None:
        self.responders, self._request = responders, request
        self.state = DialogueState(
            phrases or Phrases(), person_name=settings.person_name, person_gender=settings.person_gender
        )
        self.variety, self.context = settings.variety, settings.context
        self.attention = Attention(settings)
        self._working_on = UserTurn("")
        self._unconfirmed_resets: deque[str] = deque(maxlen=100)

    def warm_up(self) -> None:
        """Read the word lists and compile the rules, which the first turn would otherwise wait for."""
        turn = UserTurn("", "Hoje acordei cedo.")
        self.propose(turn)
        next(self._proposals(self.state, turn, Address(True, turn.text, turn.text)), None)
        self.output(ReplySentence("", 0, "Você está bem?"))

    def propose(self, turn: UserTurn) -> UserTurn:
        """`turn` with the reply that it would get."""
        watch, state = Stopwatch(), self.state
        proposals = self._proposals(state, turn, self._address(turn))
        apology = Reply(Intent.CHAT, "failed", state.phrase("failed"))
        reply = next(proposals, apology)
        if reply.generated:  # The next responder's reply is said if the generator has none.
            fallback = next(proposals, apology)
            reply = replace(
                reply,
                sentences=fallback.sentences,
                suggestions=fallback.suggestions,
                apology=apology.sentences,
            )
        return replace(turn, reply=reply, timings=turn.timings | watch.lap("understand"))

    def propose_alert(self, turn: UserTurn, detail: str) -> UserTurn:
        """The same for a turn that has already raised an alert."""
        return replace(turn, reply=alert_reply(self.state, detail))

    def propose_apology(self, turn: UserTurn) -> UserTurn:
        """The same for a turn that the recogniser failed on."""
        if not self._address(turn).is_for_robot:
            return replace(turn, reply=OVERHEARD)
        return replace(turn, reply=Reply(Intent.REPAIR, "failed", self.state.phrase("failed")))

    def output(self, part: ReplyPart) -> ReplyPart:
        return prepare_output(part, self.state, self.variety)

    def screen(self, turn: UserTurn) -> UserTurn:
        """A turn that was cut has had no proposal. This marks it, if it is not for the robot."""
        is_overheard = turn.text and not (turn.has_words or self._address(turn).is_for_robot)
        return replace(turn, reply=OVERHEARD) if is_overheard else turn

    def heard(self, turn: UserTurn) -> None:
        """Follow a turn from its start. The generator begins on the draft; only a final turn is history."""
        turn = self.screen(turn)
        address = self._address(turn)
        if not self.attention.has_just_overheard:  # Talk that has ended must not cast doubt on a cry.
            self.update(history=self.state.history.without_overheard())
        if turn.final:
            self.attention.turn_ended(turn, address)
        else:
            self.attention.sound_began()
        if turn.reply == OVERHEARD:
            if turn.final:
                self.update(history=self.state.history.with_overheard(turn.text))
            turn = replace(turn, text="")
        else:
            turn = replace(turn, text=address.request or address.text)
        self._follow(turn)

    def _follow(self, turn: UserTurn) -> None:
        earlier = self._working_on
        if turn.id == earlier.id and earlier.has_words:
            self._working_on = turn  # The draft, confirmed: its reply is made already.
        elif turn.has_words or not earlier.final:  # A mere sound, perhaps a cough, spares a finished turn.
            self._work_on(turn)
        if turn.final and turn.text:
            before = self.state
            self.update(history=before.history.with_turn(turn))
            self._tell_responders(lambda responder: responder.commit(before, turn))
        elif not (turn.final or turn.has_words):
            self._prepare()

    def commit(self, spoken: SpokenSentence) -> None:
        """Write down a sentence that has begun to sound."""
        self.update(history=self.state.history.with_spoken(spoken))
        self._prepare()

    def reset(self, reset: Reset) -> None:
        self._work_on(UserTurn(reset.id, final=True))
        self._unconfirmed_resets.append(reset.id)
        self.update(history=History())
        self.attention.reset()
        self.begin()

    def meet(self, person: Person) -> None:
        """Take on a profile. If it is another person's, `reset` must follow."""
        self.update(person=person, person_name=person.name, person_gender=person.gender)

    def begin(self) -> None:
        """Start the conversation with the person that the state now names."""
        self._tell_responders(lambda responder: responder.begin(self.state))

    def refresh(self) -> None:
        self._tell_responders(lambda responder: responder.refresh(self.state))

    def confirm_reset(self, reset: Reset) -> None:
        """The speech node has reset too. Whatever it reported until now was for the last person."""
        if reset.id in self._unconfirmed_resets:
            self._unconfirmed_resets.remove(reset.id)
            self.update(history=self.state.history.without_robot())

    def update(self, **fields: Any) -> None:
        """Change fields of the state."""
        self.state = replace(self.state, **fields)

    def _address(self, turn: UserTurn) -> Address:
        return self.attention.address(turn, is_asking=self.state.open_question is not None)

    def _proposals(self, state: DialogueState, turn: UserTurn, address: Address) -> Iterator[Reply]:
        """Each responder's, in order. None of them sees the robot's name."""
        whole, request = replace(turn, text=address.text), replace(turn, text=address.request)
        is_name_alone = address.is_call and not address.request
        for responder in self.responders:
            if isinstance(responder, _NEED_NO_NAME):
                reply = responder.propose(state, whole)
            elif address.is_for_robot and not is_name_alone:
                reply = responder.propose(state, request)
            else:
                continue
            if reply:
                yield reply
        if is_name_alone:
            yield Reply(Intent.REPAIR, "called", state.phrase("called"))
        elif not address.is_for_robot:
            yield OVERHEARD

    def _tell_responders(self, tell: Callable[[Responder], None]) -> None:
        for responder in self.responders:
            try:
                tell(responder)
            except Exception as error:  # A full disk must not stop the others, nor the conversation.
                log.error("%s", discreetly(error))

    def _work_on(self, turn: UserTurn) -> None:
        if turn.reply.generated:
            messages = (
                *self.state.history.without(turn.continues).messages(self.context),
                Message(Speaker.PERSON, turn.text, example=turn.reply.example),
            )
            self._request(ReplyRequest(Action.GENERATE, turn.id, messages, turn.reply.mood, turn.timings))
        elif self._working_on.reply.generated:
            self._request(ReplyRequest(Action.CANCEL))
        self._working_on = turn

    def _prepare(self) -> None:
        self._request(ReplyRequest(Action.PREPARE, messages=self._earlier_messages()))

    def _earlier_messages(self) -> tuple[Message, ...]:
        # An unanswered turn at their end joins the new one, so it does not count.
        return self.state.history.messages(self.context)
