"""The responders for ordinary talk."""

from collections.abc import Callable

from grandpal_dialog.bank.exchanges import FOLDER
from grandpal_dialog.bank.lookup import Match
from grandpal_dialog.dialogue.responders import Responder
from grandpal_dialog.dialogue.state import DialogueState
from grandpal_dialog.tables import read_yaml
from grandpal_dialog.turns.records import Intent, Reply, UserTurn

Lookup = Callable[[str], Match]
"""`Bank.lookup`."""
SUGGESTIONS = 4


class BankResponder(Responder):
    """Replies from the phrase bank: to any turn or, with `close_only`, where it holds all that was said."""

    def __init__(self, lookup: Lookup, close_only: bool = False) -> None:
        self._lookup, self._close_only = lookup, close_only

    def propose(self, state: DialogueState, turn: UserTurn) -> Reply | None:
        match = self._lookup(turn.text)
        # The bank knows no context, so it would take "Muda as agulhas" for an order and not an answer.
        is_an_answer = state.generator_follows_the_talk and state.history.robot_asked
        if self._close_only and (not match.close or (is_an_answer and not match.stands_alone)):
            return None
        sentences = state.history.least_recent(match.replies)
        return Reply(Intent.CHAT, "bank", sentences, suggestions=match.replies[:SUGGESTIONS])


class GeneratorResponder(Responder):
    """Leaves the turn to the generator, and tells it whether the news is good or bad."""

    def __init__(self, lookup: Lookup) -> None:
        self._lookup = lookup
        self._reactions: dict[str, list[str]] = read_yaml(FOLDER / "reactions.yaml")

    def propose(self, state: DialogueState, turn: UserTurn) -> Reply | None:
        match = self._lookup(turn.text)
        mood = match.mood
        reaction = self._reaction(state, turn, mood) if state.generator_is_slow and not turn.typed else ""
        example = "" if match.close else match.example  # A close match was passed over as out of context.
        return Reply(Intent.CHAT, generated=True, mood=mood, example=example, reaction=reaction)

    def _reaction(self, state: DialogueState, turn: UserTurn, mood: str) -> str:
        """Of those that suit the turn, the one that was said longest ago."""
        if turn.text.endswith("?"):
            kind = "question"
        elif mood in ("bad", "uneasy"):
            kind = "trouble"
        else:
            kind = "other"
        last_said = {exchange.reaction: place for place, exchange in enumerate(state.history.exchanges)}
        return min(self._reactions[kind], key=lambda reaction: last_said.get(reaction, -1))
