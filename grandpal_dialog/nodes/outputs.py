"""What the robot tells behaviours as JSON, read into records. Keys that they do not name are ignored."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import TypeVar

import msgspec

Output = TypeVar("Output")


@dataclass(frozen=True)
class Answer:
    """How a question ended."""

    text: str | None = None
    """The person's words, or None if there was no answer."""
    choice: str | int | float | None = None
    """One of "yes", "no", "unsure", a number, "HH:MM" or a listed text. None if none was understood."""
    reason: str | None = None
    """Why there was no answer."""


@dataclass(frozen=True)
class Alert:
    """The person may need help."""

    id: str
    kind: str
    time: datetime
    text: str = ""
    person: str | None = None
    urgency: str = "emergency"
    detail: str | None = None
    withdrawn: bool = False
    """In the list of open alerts: the person took it back."""


@dataclass(frozen=True)
class Intent:
    """The person asked for something that is in the intents file."""

    name: str
    slots: dict[str, str | int | float] = field(default_factory=dict)
    text: str = ""
    person: str | None = None


def read_output(kind: type[Output], text: str) -> Output:
    """Raises `ValueError`, with a reason that never quotes the text."""
    try:
        return msgspec.json.decode(text, type=kind)
    except (msgspec.DecodeError, RecursionError):
        raise ValueError("it is not the JSON that this topic carries") from None
