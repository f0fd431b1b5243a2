"""Sets, lists, changes and cancels reminders by voice."""

import unicodedata
from datetime import datetime, timedelta

from grandpal_dialog.dialogue.responders import Responder
from grandpal_dialog.dialogue.state import DialogueState
from grandpal_dialog.portuguese.sentences import split_sentences
from grandpal_dialog.reminders.requests import Requests, asks_advice
from grandpal_dialog.reminders.steps import carry_out
from grandpal_dialog.reminders.store import ReminderBook
from grandpal_dialog.reminders.talk import next_step
from grandpal_dialog.turns.records import Intent, Reply, UserTurn

PREFIX = "reminder_"
"""Of the names of its replies."""
_ALIKE = ("time", "day", "date", "dose")
_FOLLOWS_WITHIN = timedelta(minutes=3)
"""After this, a "não" is no longer about the reminder."""


class ReminderResponder(Responder):
    """Conversations share `requests`. Each has a `book` of its own, which its `Announcer` reads too."""

    def __init__(self, requests: Requests, book: ReminderBook) -> None:
        self._requests, self._book = requests, book

    def propose(self, state: DialogueState, turn: UserTurn) -> Reply | None:
        now, person, last = state.clock(), state.person.number, state.history.last_reply
        if (
            not last.name.startswith(PREFIX)
            or now - datetime.fromisoformat(last.slots["at"]) > _FOLLOWS_WITHIN
        ):
            last = Reply()
        text = unicodedata.normalize("NFC", turn.text).strip()
        request = self._requests.detect(text)
        if not (request or last.name):
            return None
        reminders = self._book.store_for(person).of(person)
        step = next_step(text, request, last.name.removeprefix(PREFIX), last.slots, person, reminders, now)
        if step is None:
            return None
        slots = step.slots | {"at": now.isoformat(), "person": str(person)}
        return Reply(Intent.COMMAND, PREFIX + step.name, tuple(split_sentences(step.text)), slots)

    def commit(self, state: DialogueState, turn: UserTurn) -> None:
        person, reply = state.person.number, turn.reply
        # The person may have changed since the reply was proposed.
        if reply.name.startswith(PREFIX) and reply.slots["person"] == str(person):
            carry_out(reply.slots, self._book.store_for(person), person)


class CommandsBesideReminders(Responder):
    """The commands, less the turns that only sound like one: "cinco horas", "de tomar dois comprimidos"."""

    def __init__(self, commands: Responder, reminders: ReminderResponder) -> None:
        self._commands, self._reminders = commands, reminders

    def propose(self, state: DialogueState, turn: UserTurn) -> Reply | None:
        reply = self._commands.propose(state, turn)
        if reply is None or reply.name not in _ALIKE or asks_advice(turn.text):
            return reply
        return None if self._reminders.propose(state, turn) else reply
