"""The responder that remembers what the person tells, answers from it, brings it up, and forgets it."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import replace

from grandpal_dialog.dialogue.responders import Responder
from grandpal_dialog.dialogue.state import DialogueState
from grandpal_dialog.memory.labels import Labeller
from grandpal_dialog.memory.listener import Listener
from grandpal_dialog.memory.notebook import Notebook
from grandpal_dialog.memory.replies import (
    CONFIRM,
    CORRECTED,
    FORGET,
    FORGET_ALL,
    KEEP,
    NOT_TOLD,
    OPENER,
    QUESTIONS,
    Moment,
    Proposal,
    propose,
)
from grandpal_dialog.memory.store import Memory, MemoryStore
from grandpal_dialog.memory.wording import say
from grandpal_dialog.portuguese.sentences import split_sentences
from grandpal_dialog.turns.records import Intent, Reply, UserTurn

YesNo = Callable[[str, str], str | None]
"""`answers.yes_no.YesNo`."""
_COMMANDS = (CONFIRM, FORGET, FORGET_ALL, KEEP)


class MemoryResponder(Responder):
    """Without a `store`, it remembers only within a conversation.

    The `others` are asked before it says that it was never told: "És a minha irmã?" has a better answer.
    """

    def __init__(
        self,
        labeller: Labeller,
        yes_no: YesNo,
        store: MemoryStore | None = None,
        *others: Responder,
    ) -> None:
        self._labeller, self._yes_no, self._store = labeller, yes_no, store
        self._others = others
        self._listener: Listener | None = None
        self._writing = threading.RLock()

    def begin(self, state: DialogueState) -> None:
        with self._writing:
            self._listener = None  # Should the database fail, nothing of the last person remains.
            notebook = Notebook(state.person, self._store, self._labeller, state.clock())
            self._listener = Listener(notebook, self._labeller)

    def refresh(self, state: DialogueState) -> None:
        with self._writing:  # The person may have changed since `state` was read.
            if self._listener and self._listener.notebook.person.number == state.person.number:
                self._listener.notebook.refresh(state.person, state.clock())

    def propose(self, state: DialogueState, turn: UserTurn) -> Reply | None:
        listener = self._listener
        if not listener or listener.notebook.person.number != state.person.number:
            return None
        person = replace(
            state.person,
            name=state.person_name or state.person.name,
            gender=state.person_gender or state.person.gender,
        )
        notebook, last = listener.notebook, state.history.last_reply
        may_open = not any(exchange.reply.name == OPENER for exchange in state.history.exchanges)
        moment = Moment(
            notebook.known,
            person,
            state.clock(),
            listener.context,
            listener.recent,
            notebook.is_kept,
            may_open,
        )
        proposal = self._confirmation(turn.text) if last.name == CONFIRM else None
        proposal = proposal or propose(self._labeller, moment, turn.text)
        if not proposal and listener.corrects(_as_told(state, turn)):
            proposal = Proposal(CORRECTED, say("corrected"))
        if not proposal:
            return None
        replies = (other.propose(state, turn) for other in self._others)
        if proposal.name == NOT_TOLD and (better := next(filter(None, replies), None)):
            return better
        intent = Intent.COMMAND if proposal.name in _COMMANDS else Intent.CHAT
        return Reply(
            intent, proposal.name, tuple(split_sentences(proposal.text)), {"keys": " ".join(proposal.keys)}
        )

    def commit(self, state: DialogueState, turn: UserTurn) -> None:
        with self._writing:
            self._take_in(state, turn)

    def _take_in(self, state: DialogueState, turn: UserTurn) -> None:
        listener, name = self._listening_to(state), turn.reply.name
        keys: Sequence[str] = turn.reply.slots.get("keys", "").split()
        if name == FORGET:
            listener.forget(keys)
        elif name == FORGET_ALL:
            listener.forget_all()
        elif name == OPENER:
            listener.brought_up(keys[0], state.clock().date())
        elif name in QUESTIONS:
            listener.recalled(keys)
        elif turn.intent is Intent.CHAT and not state.open_question:
            listener.told(_as_told(state, turn))

    def _listening_to(self, state: DialogueState) -> Listener:
        if not self._listener or self._listener.notebook.person.number != state.person.number:
            self.begin(state)
        assert self._listener
        return self._listener

    def _confirmation(self, text: str) -> Proposal | None:
        answer = self._yes_no(say("confirm_forget_all"), text)
        if answer == "yes":
            return Proposal(FORGET_ALL, say("forgotten_all"))
        return Proposal(KEEP, say("kept_all")) if answer else None


def _as_told(state: DialogueState, turn: UserTurn) -> Memory:
    """The turn, with the question that the robot has just asked."""
    history = state.history
    asked = history.last_speech[-1] if history.robot_asked and history.last_reply.name != OPENER else ""
    name = state.person_name or state.person.name
    return Memory(turn.text, state.clock(), asked.replace(f", {name}", "") if name else asked)
