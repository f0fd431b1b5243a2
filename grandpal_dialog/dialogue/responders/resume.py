"""The responder for "Pode continuar", after the person has stopped the robot."""

from itertools import dropwhile

from grandpal_dialog.care.rules import Rules
from grandpal_dialog.dialogue.history import History
from grandpal_dialog.dialogue.responders import Responder
from grandpal_dialog.dialogue.state import DialogueState
from grandpal_dialog.portuguese.text import plain
from grandpal_dialog.turns.records import Intent, Reply, UserTurn


class ResumeResponder(Responder):
    """Takes up what the robot was saying, from the start of the sentence that was cut short."""

    def __init__(self) -> None:
        rules = Rules("resume.yaml")
        self._padding = rules.pattern("padding")
        self._go_on = rules.pattern("go_on")

    def propose(self, state: DialogueState, turn: UserTurn) -> Reply | None:
        if not (unsaid := _unsaid(state.history)):
            return None
        words = plain(turn.text)
        if not self._go_on.search(words) or self._padding.sub("", self._go_on.sub("", words)).strip():
            return None
        return Reply(Intent.REPAIR, "resume", unsaid)


def _unsaid(history: History) -> tuple[str, ...]:
    """Empty unless the last thing that happened is that the robot was stopped."""
    if not history.exchanges or history.exchanges[-1].intent is not Intent.STOP:
        return ()
    earlier = dropwhile(lambda exchange: exchange.intent is Intent.STOP, reversed(history.exchanges))
    if (stopped := next(earlier, None)) is None:
        return ()
    return stopped.meant[len(stopped.spoken) - 1 :] if stopped.spoken else stopped.reply.sentences
