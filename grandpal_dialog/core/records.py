"""The JSON records that travel in `std_msgs/String`, and their one codec."""

import json
import uuid
from dataclasses import asdict, dataclass, field, fields
from typing import Any, TypeVar, get_args, get_origin

MAX_RECORD = 100_000
MAX_TURN = 4_000
ALERTS = ("help", "fall", "medical", "self_harm")
RESETS = ("reset", "idle")
"""The intents that end a conversation. Only `reset` also drops what behaviours have asked for."""


def new_id() -> str:
    return uuid.uuid4().hex[:12]


@dataclass(frozen=True)
class Line:
    """A turn of the person's, or a sentence of the robot's. docs/architecture.md has the protocol."""

    turn: str
    text: str = ""
    final: bool = False
    """The person has finished; or, from the robot, this is the empty line that closes the reply."""
    index: int = 0
    attempt: str = ""
    """Tells apart two replies to one turn, of which a restart can leave a piece each."""
    source: str = ""
    """The text before translation."""
    intent: str = ""
    """Empty for talk that the dialogue model should answer; otherwise why it need not."""
    mood: str = ""
    """Whether the person's news is `good`, `neutral`, `uneasy` or `bad`."""
    replies: list[str] = field(default_factory=list)
    """From the phrase bank, best first."""
    timings: dict[str, float] = field(default_factory=dict)
    """Milliseconds spent by each stage so far."""
    cut: bool = False
    """The turn was ended for the speaker, who is still talking."""

    def supersedes(self, other: "Line") -> bool:
        """Whether work on `other` is now useless. A mere sound, perhaps a cough, spares a finished turn."""
        return self.turn != other.turn and bool(self.text or self.intent or not other.final)


@dataclass(frozen=True)
class Health:
    node: str
    state: str
    """`loading`, `ready`, `muted`, `inactive` or `error`."""
    age: float = field(default=0.0, compare=False)
    """Seconds since the node started."""
    owed: list[str] = field(default_factory=list)
    """From the speech node: see `core/debts.py`."""
    impaired: str = ""
    """Why the node, though it works, cannot hear or cannot speak."""
    all_working: bool = False
    """From the speech node: every node is doing its job, whatever the microphone and speaker do."""
    errors_shown: int = 0
    """From the listening node: how often it has shown `error` in place of the speech node."""
    sent: dict[str, int] = field(default_factory=dict, compare=False)
    received: dict[str, int] = field(default_factory=dict, compare=False)
    """Like `sent`: see `core/links.py`."""

    @property
    def working(self) -> bool:
        return self.state in ("ready", "muted")


def closing_event(identity: Any, outcome: str = "done", problem: str = "", **details: Any) -> dict[str, Any]:
    event = {"id": identity, "event": "failed" if problem else outcome, "text": "", "timings": {}, **details}
    return event | ({"reason": problem} if problem else {})


Record = TypeVar("Record", Line, Health)


def encode(record: Any) -> str:
    return json.dumps(record if isinstance(record, dict) else asdict(record), ensure_ascii=False)


def parse_object(text: str) -> dict[str, Any]:
    """Raises `ValueError`, with a message that never quotes the text."""
    try:
        value = json.loads(text)
        encode(value if isinstance(value, dict) else {}).encode()
    except (ValueError, RecursionError):  # A lone surrogate parses, but could never be sent on.
        raise ValueError("it is not valid JSON") from None
    if not isinstance(value, dict):
        raise ValueError("it is not a JSON object")
    return value


def decode(kind: type[Record], text: str) -> Record:
    if len(text) > MAX_RECORD:
        raise ValueError(f"it is longer than {MAX_RECORD} characters")
    values = parse_object(text)
    types: dict[str, Any] = {item.name: item.type for item in fields(kind)}
    try:
        if all(_fits(value, types[name]) for name, value in values.items()):
            return kind(**values)
    except (KeyError, TypeError):
        pass
    raise ValueError(f"it is not a {kind.__name__} record")


def _fits(value: Any, kind: Any) -> bool:
    if container := get_origin(kind):
        items = value.values() if isinstance(value, dict) else value
        return isinstance(value, container) and all(_fits(item, get_args(kind)[-1]) for item in items)
    return isinstance(value, int | float if kind is float else kind)
