"""Passes on the requests that an integrator has declared, and asks for what they lack."""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any

from grandpal_dialog.dialogue.responders import Responder
from grandpal_dialog.dialogue.state import DialogueState
from grandpal_dialog.intents import FOLDER
from grandpal_dialog.intents.follow_ups import amended, corrects, gives_up
from grandpal_dialog.intents.requests import Intents, Request
from grandpal_dialog.intents.schema import Slot
from grandpal_dialog.portuguese.sentences import split_sentences
from grandpal_dialog.tables import read_yaml
from grandpal_dialog.turns.records import Intent, Reply, UserTurn

COMPLETE, ASKING, ASKING_AGAIN, DROPPED = "intent", "intent_ask", "intent_ask_again", "intent_dropped"
"""The names of its replies."""
OPEN_FOR = timedelta(minutes=2)
"""How long a request may still be answered or corrected."""
_SPOKEN_VALUES = 6
_SLOT = "slot:"


class IntentResponder(Responder):
    """`publish` gets each complete request, once its turn is final.

    `Reply.slots` holds the request between turns: `intent`, the `text` that made it, and `slot:NAME`.
    """

    def __init__(self, intents: Intents, publish: Callable[[dict[str, Any]], None]) -> None:
        self._intents, self._publish = intents, publish
        self._phrases: dict[str, str] = read_yaml(FOLDER / "replies.yaml")
        self._last_turn_at: datetime | None = None

    def propose(self, state: DialogueState, turn: UserTurn) -> Reply | None:
        last, new = self._last_reply(state), self._intents.recognise(turn.text)
        old = self.request_of(last)
        if old is None or not (old.missing or corrects(turn.text)):
            return self._reply(new, turn.text) if new else None
        if changed := amended(self._intents, old, new, turn.text):
            if changed.missing and changed.slots.items() <= old.slots.items():
                return self._ask_again(changed, changed.missing, last)
            return self._reply(changed, last.slots["text"])
        if old.missing and gives_up(turn.text) and not (new and new.schema != old.schema):
            return Reply(Intent.COMMAND, DROPPED, (self._phrases["given_up"],))
        return self._reply(new, turn.text) if new else None

    def begin(self, state: DialogueState) -> None:
        self._last_turn_at = None

    def commit(self, state: DialogueState, turn: UserTurn) -> None:
        self._last_turn_at = state.clock()
        if turn.reply.name == COMPLETE and (request := self.request_of(turn.reply)):
            first = turn.reply.slots["text"]
            text = first if first == turn.text else f"{first} {turn.text}"
            name, slots = request.schema.name, dict(request.slots)
            self._publish({"name": name, "slots": slots, "text": text, "person": state.person.id})

    def _last_reply(self, state: DialogueState) -> Reply:
        """To the person's last turn. A behaviour may have spoken since, to say that it is on its way."""
        if self._last_turn_at is None or state.clock() - self._last_turn_at > OPEN_FOR:
            return Reply()
        exchanges = reversed(state.history.exchanges)
        return next((e.reply for e in exchanges if e.heard and e.intent is not Intent.REPAIR), Reply())

    def request_of(self, reply: Reply) -> Request | None:
        """What one of its replies holds, or None for any other reply."""
        if reply.name not in (COMPLETE, ASKING, ASKING_AGAIN):
            return None
        slots = {
            key.removeprefix(_SLOT): value for key, value in reply.slots.items() if key.startswith(_SLOT)
        }
        return Request(self._intents.schemas[reply.slots["intent"]], slots)

    def _reply(self, request: Request, text: str, apology: str = "") -> Reply:
        held = {_SLOT + name: value for name, value in request.slots.items()}
        name, said = COMPLETE, request.schema.reply
        if request.missing:
            name, said = ASKING_AGAIN if apology else ASKING, f"{apology} {request.missing.ask}"
        slots = {"intent": request.schema.name, "text": text, **held}
        return Reply(Intent.COMMAND, name, tuple(split_sentences(said)), slots)

    def _ask_again(self, request: Request, slot: Slot, last: Reply) -> Reply:
        if last.name == ASKING_AGAIN:
            return Reply(Intent.COMMAND, DROPPED, (self._phrases["cannot"],))
        return self._reply(request, last.slots["text"], self._choices(slot))

    def _choices(self, slot: Slot) -> str:
        *others, last = slot.values
        if not 0 < len(others) < _SPOKEN_VALUES:
            return self._phrases["not_listed_among_many"]
        return self._phrases["not_listed"].format(values=f"{', '.join(others)} e {last}")
