"""What behaviours send on `say` and `ask`."""

import json
from dataclasses import dataclass
from typing import Any

from grandpal_dialog.turns.json_text import parse_object
from grandpal_dialog.turns.records import Choices, new_id

URGENT = 100
PRIORITIES = {"low": -10, "normal": 0, "high": 10, "urgent": URGENT}
MAX_TEXT = 10_000
MAX_ID = 200
MAX_TIMEOUT = 3600
DEFAULT_TIMEOUT = 15.0
KINDS_OF_CHOICES = ("yes_no", "number", "time")
MAX_CHOICES = 100
MAX_CHOICE = 200
"""Characters."""


@dataclass(frozen=True)
class Request:
    """A behaviour's request to say or ask something."""

    id: Any
    """The caller's own, given back unchanged."""
    text: str = ""
    priority: float = 0
    timeout: float | None = None
    """Seconds to wait for an answer, if this is a question."""
    problem: str = ""
    """Why it must be refused."""
    choices: Choices = ""

    def has_id(self, text: str) -> bool:
        """Whether `text` is its id, as plain text or as JSON."""
        return text in (str(self.id), json.dumps(self.id, ensure_ascii=False))


def parse_request(message: str, question: bool = False) -> Request:
    """Never raises: a bad request still needs its closing event."""
    identity = new_id()
    timeout = DEFAULT_TIMEOUT if question else None
    try:
        values = parse_object(message) if message.lstrip().startswith("{") else {"text": message}
        if values.get("id") is not None:
            if len(str(values["id"])) > MAX_ID:
                raise ValueError(f"its id is longer than {MAX_ID} characters")
            identity = values["id"]
        text = values.get("text")
        priority = values.get("priority") or 0
        if not isinstance(text, str) or len(text) > MAX_TEXT:
            raise ValueError(f"its text must be a string of at most {MAX_TEXT} characters")
        if "\0" in text:  # ROS would end the string there.
            raise ValueError("its text has a NUL character")
        priority = _number(PRIORITIES.get(str(priority).lower(), priority), "priority", -1e6, 1e6)
        if question and values.get("timeout") is not None:
            timeout = _number(values["timeout"], "timeout", 0, MAX_TIMEOUT)
        choices = _choices(values.get("choices")) if question else ""
    except ValueError as error:
        return Request(identity, timeout=timeout, problem=str(error))
    return Request(identity, text, priority, timeout, choices=choices)


def _choices(value: Any) -> Choices:
    if value in (None, "", *KINDS_OF_CHOICES):
        return value or ""
    if not isinstance(value, list) or not 1 <= len(value) <= MAX_CHOICES:
        kinds = ", ".join(KINDS_OF_CHOICES)
        raise ValueError(f"its choices must be {kinds} or a list of 1 to {MAX_CHOICES} texts")
    for text in value:
        if not isinstance(text, str) or len(text) > MAX_CHOICE or not any(map(str.isalnum, text)):
            raise ValueError(f"each of its choices must be words, of at most {MAX_CHOICE} characters")
        if "\0" in text:
            raise ValueError("one of its choices has a NUL character")
    return tuple(dict.fromkeys(value))


def _number(value: Any, name: str, low: float, high: float) -> float:
    if not isinstance(value, int | float) or not low <= value <= high:
        raise ValueError(f"its {name} must be a number from {low:g} to {high:g}")
    return value
