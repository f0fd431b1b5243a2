"""The responder for things to do together."""

from grandpal_dialog.activities.deck import Deck
from grandpal_dialog.activities.game import Game
from grandpal_dialog.activities.library import Library
from grandpal_dialog.activities.script import Script, Stage, Step
from grandpal_dialog.activities.understanding import offered_kind
from grandpal_dialog.dialogue.history import History
from grandpal_dialog.dialogue.responders import Responder
from grandpal_dialog.dialogue.state import DialogueState
from grandpal_dialog.people.database import Database
from grandpal_dialog.people.person import Person
from grandpal_dialog.turns.records import Intent, Reply, UserTurn

NAME = "activity"
_REACH = 3
"""How many exchanges back an activity can still be taken up again."""


class ActivityResponder(Responder):
    """Plays riddles, proverbs and a quiz, tells stories, and asks about the person's life."""

    def __init__(self, library: Library, database: Database | None = None) -> None:
        self._library, self._database = library, database
        self._deck = Deck(library.groups, Person(), None, "")

    def begin(self, state: DialogueState) -> None:
        self._deck = Deck(self._library.groups, state.person, self._database, state.clock().isoformat())
        self._deck.load()

    def propose(self, state: DialogueState, turn: UserTurn) -> Reply | None:
        last, interrupted = self._last_step(state.history)
        game = Game(self._library, self._deck, Script(self._deck.uses), state.person.avoid)
        if (step := game.play(turn.text, last, interrupted)) is None:
            return None
        slots = {"stage": step.stage.value, "kind": step.kind, "told": str(step.told)}
        slots["item"] = step.item.key if step.item else ""
        # A repair leaves the last step standing, so "Repita" still brings back the riddle.
        intent = Intent.REPAIR if step.stage is Stage.THINKING else Intent.COMMAND
        return Reply(intent, NAME, step.sentences, slots)

    def commit(self, state: DialogueState, turn: UserTurn) -> None:
        if turn.reply.name == NAME and (key := turn.reply.slots["item"]):
            self._deck.use(key)

    def _last_step(self, history: History) -> tuple[Step | None, bool]:
        """The latest step or offer, and whether anything else has been said since."""
        speech = history.last_speech
        if history.last_reply.name != NAME and (kind := offered_kind(" ".join(speech))):
            return Step(Stage.ANOTHER, speech, kind), False
        replies = [exchange.reply for exchange in history.exchanges if exchange.intent is not Intent.REPAIR]
        for since, reply in enumerate(reversed(replies[-_REACH:])):
            if reply.intent is Intent.ALERT:
                break
            if reply.name == NAME:
                slots = reply.slots
                item = self._library.items.get(slots["item"])
                step = Step(Stage(slots["stage"]), reply.sentences, slots["kind"], item, int(slots["told"]))
                return step, since > 0
        return None, False
