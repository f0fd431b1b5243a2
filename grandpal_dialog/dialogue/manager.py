"""The one owner of the conversation. The nodes, `grandpal chat` and the web console all run it."""

import logging
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from grandpal_dialog.care.phrases import Phrases
from grandpal_dialog.dialogue.history import History
from grandpal_dialog.dialogue.output import prepare_output
from grandpal_dialog.dialogue.responders import Responder
from grandpal_dialog.dialogue.responders.alerts import alert_reply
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
        self._working_on = UserTurn("")
        self._unconfirmed_resets: deque[str] = deque(maxlen=100)

    def warm_up(self) -> None:
        """Read the word lists and compile the rules, which the first turn would otherwise wait for."""
        self.propose(UserTurn("", "Hoje acordei cedo."))
        self.output(ReplySentence("", 0, "Você está bem?"))

    def propose(self, turn: UserTurn) -> UserTurn:
        """`turn` with the reply that it would get."""
        watch, state = Stopwatch(), self.state
        proposals = filter(None, (responder.propose(state, turn) for responder in self.responders))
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
        return replace(turn, reply=Reply(Intent.REPAIR, "failed", self.state.phrase("failed")))

    def output(self, part: ReplyPart) -> ReplyPart:
        return prepare_output(part, self.state, self.variety)

    def heard(self, turn: UserTurn) -> None:
        """Follow a turn from its start. The generator begins on the draft; only a final turn is history."""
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

    def _tell_responders(self, tell: Callable[[Responder], None]) -> None:
        for responder in self.responders:
            try:
                tell(responder)
            except Exception as error:  # A full disk must not stop the others, nor the conversation.
                log.error("%s", discreetly(error))

    def _work_on(self, turn: UserTurn) -> None:
        if turn.reply.generated:
            messages = (
                *self._earlier_messages(),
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
