"""The responder for what staff have written down about the home."""

from dataclasses import replace

from grandpal_dialog.bank import Match
from grandpal_dialog.dialogue.responders import Responder
from grandpal_dialog.dialogue.responders.chat import Lookup
from grandpal_dialog.dialogue.state import DialogueState
from grandpal_dialog.home import Home
from grandpal_dialog.turns.records import Intent, Reply, UserTurn

NAME = "home"
_SUGGESTIONS = 4


class HomeResponder(Responder):
    """Answers from staff's sheets, grids and notes."""

    def __init__(self, home: Home) -> None:
        self._home = home

    def propose(self, state: DialogueState, turn: UserTurn) -> Reply | None:
        last = state.history.last_reply
        answer = self._home.answer(turn.text, state.clock(), last.slots if last.name == NAME else {})
        if answer is None:
            return None
        sentences = state.history.least_recent(answer.replies)
        return Reply(Intent.CHAT, NAME, sentences, answer.slots, suggestions=answer.replies[:_SUGGESTIONS])

    def names(self) -> tuple[str, ...]:
        return self._home.names

    def refresh(self, state: DialogueState) -> None:
        self._home.refresh()


def with_staff_examples(lookup: Lookup, home: Home) -> Lookup:
    """`lookup`, with staff's reply to a similar remark as the generator's example where the bank has none."""

    def looked_up(text: str) -> Match:
        match = lookup(text)
        return match if match.example else replace(match, example=home.example(text))

    return looked_up
