"""The responder for what staff have written down about the home."""

from dataclasses import replace

from grandpal_dialog.bank import Match
from grandpal_dialog.dialogue.responders import Responder
from grandpal_dialog.dialogue.responders.chat import Lookup
from grandpal_dialog.dialogue.state import DialogueState
from grandpal_dialog.home import Home
from grandpal_dialog.portuguese.sentences import split_sentences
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
        # Staff's wordings come round in turn.
        last_said = {speech: place for place, speech in enumerate(state.history.speeches)}
        wordings = (tuple(split_sentences(reply)) for reply in answer.replies)
        sentences = min(wordings, key=lambda wording: last_said.get(wording, -1))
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
