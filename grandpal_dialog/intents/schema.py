"""What an intents file declares."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Slot:
    """A detail of a request, which takes one of a list of values."""

    name: str
    values: tuple[str, ...]
    ask: str = ""
    """The question for when it is missing. Without one, the slot may stay empty."""


@dataclass(frozen=True)
class IntentSchema:
    """Something that people may ask for."""

    name: str
    examples: tuple[str, ...] = ()
    slots: tuple[Slot, ...] = ()
    reply: str = ""
