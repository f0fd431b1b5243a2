"""What the nodes tell each other. docs/architecture.md has the protocol."""

import uuid
from dataclasses import dataclass, field
from enum import Enum
from typing import Any

MAX_TURN = 4_000
"""Characters."""

Timings = dict[str, float]
"""Milliseconds spent by each stage so far."""
Choices = str | tuple[str, ...]
"""The answers that a question takes: `yes_no`, `number`, `time`, a list of texts, or empty for anything."""


def new_id() -> str:
    return uuid.uuid4().hex[:12]


class Intent(Enum):
    """What a turn is, as far as taking turns goes."""

    NONE = "none"
    """A sound that has had no words so far."""
    ALERT = "alert"
    """A cry for help. Its reply is always spoken."""
    CARE = "care"
    """A refusal, or a word about an alert. It is spoken even if the turn answers a behaviour's question."""
    REPAIR = "repair"
    """One side did not hear the other. An open question stays open."""
    STOP = "stop"
    """The person wants silence. It ends even urgent speech."""
    COMMAND = "command"
    """A request that the robot serves by itself, even while an operator has taken over."""
    ANSWER = "answer"
    """The answer to a behaviour's question. The behaviour gets it, and the chatbot keeps quiet."""
    CHAT = "chat"
    """Ordinary talk."""


@dataclass(frozen=True)
class Reply:
    """What the dialogue manager means to do about a turn."""

    intent: Intent = Intent.NONE
    name: str = ""
    """More exactly what the turn is: an alert's detail, a command, or the source of the reply."""
    sentences: tuple[str, ...] = ()
    slots: dict[str, str] = field(default_factory=dict)
    """What its responder understood, to act on once the turn is final or to go on from at the next."""
    generated: bool = False
    """The generator writes the reply. `sentences` are then said only if it has nothing to say."""
    reaction: str = ""
    """Said at once, if the generator's first sentence is not ready when the turn ends."""
    apology: tuple[str, ...] = ()
    """Said if the generator fails."""
    mood: str = ""
    """For the generator: whether the person's news is `good`, `neutral`, `uneasy` or `bad`."""
    example: str = ""
    """For the generator: see `Message`."""
    adjustments: dict[str, float] = field(default_factory=dict)
    """The factors by which the person asked to change settings of the voice."""
    suggestions: tuple[str, ...] = ()
    """Other replies, for an operator to choose from."""


@dataclass(frozen=True)
class UserTurn:
    """A turn of the person's: first its start, then a draft at each pause, and last the final record."""

    id: str
    text: str = ""
    final: bool = False
    typed: bool = False
    confidence: float = 1.0
    """The recogniser's, from 0 to 1."""
    cut: bool = False
    """The turn was ended for the speaker, who is still talking."""
    reply: Reply = field(default_factory=Reply)
    timings: Timings = field(default_factory=dict)
    continues: str = ""
    """The id of a turn that the robot ended too soon. This one begins with its words, and replaces it."""

    @property
    def intent(self) -> Intent:
        return self.reply.intent

    @property
    def has_words(self) -> bool:
        """Also if the recogniser failed on them, which leaves no text."""
        return self.intent is not Intent.NONE

    @property
    def alert(self) -> str:
        """The alert's detail, or empty."""
        return self.reply.name if self.intent is Intent.ALERT else ""

    @property
    def possible_alert(self) -> str:
        """The detail of the alert that the reply asks about, or empty."""
        return self.reply.slots["detail"] if self.reply.name == "check" else ""


@dataclass(frozen=True)
class Reset:
    """The conversation is over. The speech node sends it back, to mark the end of what it had said."""

    id: str
    idle: bool = False
    """It merely lapsed, so what behaviours have asked for is kept."""


@dataclass(frozen=True)
class Announcement:
    """What the robot says of its own accord. It travels with the resets, so no next person hears it."""

    id: str
    text: str


class Speaker(Enum):
    """Who said a message."""

    PERSON = "person"
    ROBOT = "robot"


@dataclass(frozen=True)
class Message:
    """A turn of the person's, or a sentence of the robot's."""

    speaker: Speaker
    text: str
    english: str = ""
    """What the generator wrote, if `text` is its translation."""
    example: str = ""
    """With the turn to be answered: the phrase bank's reply to the most similar turn that it knows."""


class Action(Enum):
    """What a `ReplyRequest` asks of the generator."""

    GENERATE = "generate"
    """Reply to the last message, and abandon any earlier reply."""
    CANCEL = "cancel"
    """Abandon the reply under way."""
    PREPARE = "prepare"
    """Read the messages now, so that only the person's next words are left to read."""


@dataclass(frozen=True)
class ReplyRequest:
    """It holds the whole context, so the translators and the generator need remember nothing."""

    action: Action
    turn: str = ""
    messages: tuple[Message, ...] = ()
    mood: str = ""
    timings: Timings = field(default_factory=dict)


@dataclass(frozen=True)
class ReplySentence:
    """A sentence for the robot to say."""

    turn: str
    index: int
    text: str
    english: str = ""
    """What the generator wrote, if `text` is its translation."""
    timings: Timings = field(default_factory=dict)
    is_reaction: bool = False
    """It only fills the wait for the reply, and is no part of it."""


@dataclass(frozen=True)
class ReplyEnd:
    """A generated reply has no sentence from `index` on."""

    turn: str
    index: int = 0
    failed: bool = False
    timings: Timings = field(default_factory=dict)


ReplyPart = ReplySentence | ReplyEnd


@dataclass(frozen=True)
class SpokenSentence:
    """A sentence has begun to sound."""

    sentence: ReplySentence
    rest: tuple[str, ...] = ()
    """With a first sentence, those known to follow it."""


@dataclass(frozen=True)
class OpenQuestion:
    """The behaviour's question that the person's next turn will answer. It has no id if there is none."""

    id: str = ""
    """The speech node's own: behaviours may use one id for many questions."""
    sentences: tuple[str, ...] = ()
    choices: Choices = ""
    asked_again: bool = False

    @property
    def repetition(self) -> tuple[str, ...]:
        """Its sentences without those that only lead up to the question."""
        first = next((place for place, text in enumerate(self.sentences) if "?" in text), -1)
        return self.sentences[first:]


@dataclass(frozen=True)
class SharedSettings:
    """Settings that belong to another node, and that the dialogue manager needs."""

    node: str
    values: dict[str, Any]


@dataclass(frozen=True)
class PersonalVoice:
    """How the person who is there likes to be spoken to. None leaves the robot's own setting."""

    volume: float | None = None
    speaking_rate: float | None = None


@dataclass(frozen=True)
class Health:
    """A node's heartbeat."""

    node: str
    state: str
    """`loading`, `ready`, `muted`, `inactive` or `error`."""
    age: float = field(default=0.0, compare=False)
    """Seconds since the node started."""
    pending: list[str] = field(default_factory=list)
    """From the speech node: see `pending_requests.py`."""
    impaired: str = ""
    """Why the node, though it works, cannot hear or cannot speak."""
    all_working: bool = False
    """From the speech node: every node is doing its job, whatever the microphone and speaker do."""
    errors_shown: int = 0
    """From the listening node: how often it has shown `error` in place of the speech node."""
    sent: dict[str, int] = field(default_factory=dict, compare=False)
    received: dict[str, int] = field(default_factory=dict, compare=False)
    """Like `sent`: see `link_monitor.py`."""

    @property
    def working(self) -> bool:
        return self.state in ("ready", "muted")


def closing_event(identity: Any, outcome: str = "done", problem: str = "", **details: Any) -> dict[str, Any]:
    """A message for `dialog/events`."""
    event = {"id": identity, "event": outcome, "text": "", "timings": {}, **details}
    if problem:
        event |= {"event": "failed", "reason": problem}
    return event
