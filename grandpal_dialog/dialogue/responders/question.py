"""The responder for the answer to a behaviour's question."""

from collections.abc import Callable
from datetime import datetime

from grandpal_dialog.answers.asking_again import asking_again
from grandpal_dialog.dialogue.responders import Responder
from grandpal_dialog.dialogue.state import DialogueState
from grandpal_dialog.turns.records import Choices, Intent, Reply, UserTurn

Choose = Callable[[str, Choices, str, datetime], str | None]
"""Takes the question, its choices, the answer and the time. `answers.chooser.Chooser` is one."""


class OpenQuestionResponder(Responder):
    """Leaves the answer to the behaviour, with the choice made in it. If there is none, asks again once."""

    def __init__(self, choose: Choose) -> None:
        self._choose = choose

    def propose(self, state: DialogueState, turn: UserTurn) -> Reply | None:
        if not (question := state.open_question):
            return None
        slots = {"question": question.id}
        if question.choices:
            choice = self._choose(" ".join(question.sentences), question.choices, turn.text, state.clock())
            if choice is not None:
                slots["choice"] = choice
            elif not question.asked_again:
                return Reply(Intent.REPAIR, "ask_again", asking_again(question), slots)
        return Reply(Intent.ANSWER, "answer", slots=slots)
