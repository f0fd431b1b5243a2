"""What a person may need staff for."""

from dataclasses import dataclass

EMERGENCY, SOON = "emergency", "soon"
DETAILS = {
    "self_harm": ("self_harm", EMERGENCY),
    "fire": ("help", EMERGENCY),
    "fall": ("fall", EMERGENCY),
    "medical": ("medical", EMERGENCY),
    "help": ("help", EMERGENCY),
    "leaving": ("help", EMERGENCY),
    "mistreatment": ("help", SOON),
    "pain": ("medical", SOON),
    "toilet": ("help", SOON),
    "thirst": ("help", SOON),
    "nurse": ("help", SOON),
}
"""The kind and the urgency of each. When a turn shows several, the first is reported."""


def kind_of(detail: str) -> str:
    return DETAILS[detail][0]


def urgency_of(detail: str) -> str:
    return DETAILS[detail][1]


@dataclass(frozen=True)
class Cry:
    """A call for help or a need, and the words that show it."""

    detail: str
    passage: str
    is_clear: bool
    """If not, the robot asks before it raises the alert."""
