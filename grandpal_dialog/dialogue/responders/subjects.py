"""The responders that take up what a turn is about."""

from grandpal_dialog.bank.listening import Listening
from grandpal_dialog.bank.lookup import tidy_turn
from grandpal_dialog.dialogue.occasion import APT_FOR_A_QUESTION, Occasion, situation_reply
from grandpal_dialog.dialogue.responders import Responder
from grandpal_dialog.dialogue.responders.chat import SUGGESTIONS, Lookup
from grandpal_dialog.dialogue.state import DialogueState
from grandpal_dialog.turns.records import Intent, Reply, UserTurn

NAME = "subject"


class SubjectResponder(Responder):
    """Reacts in a few words, and asks something on the subject that has been neither asked nor told.

    A generator that writes questions of its own is asked first. So this responder stands both before and
    `after_the_generator`, and answers in only one of the two places.
    """

    def __init__(self, listening: Listening, lookup: Lookup, after_the_generator: bool = False) -> None:
        self._listening, self._lookup, self._after_the_generator = listening, lookup, after_the_generator

    def propose(self, state: DialogueState, turn: UserTurn) -> Reply | None:
        if self._after_the_generator != state.generator_writes_freely:
            return None
        match = self._lookup(turn.text)
        if not (sentences := Occasion(self._listening, state, tidy_turn(turn.text), match).reply()):
            return None
        suggestions = (" ".join(sentences), *match.replies)[:SUGGESTIONS]
        return Reply(Intent.CHAT, NAME, sentences, suggestions=suggestions)


class SituationResponder(Responder):
    """Answers only with a situation's reply. It is for a question that would otherwise get "Não sei"."""

    def __init__(self, listening: Listening) -> None:
        self._listening = listening

    def propose(self, state: DialogueState, turn: UserTurn) -> Reply | None:
        for choice in self._listening.ranked(turn.text):
            sentences = situation_reply(choice.subject, state)
            if sentences and choice.aptness >= APT_FOR_A_QUESTION:
                return Reply(Intent.CHAT, NAME, sentences)
        return None
