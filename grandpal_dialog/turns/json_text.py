"""JSON objects in the text of a ROS message."""

import json
from typing import Any


def write_object(values: dict[str, Any] | list[Any]) -> str:
    return json.dumps(values, ensure_ascii=False)


def parse_object(text: str) -> dict[str, Any]:
    """Raises `ValueError`, with a message that never quotes the text."""
    try:
        value = json.loads(text)
        write_object(value).encode()  # A lone surrogate parses, but could never be sent on.
    except (ValueError, RecursionError):
        raise ValueError("it is not valid JSON") from None
    if not isinstance(value, dict):
        raise ValueError("it is not a JSON object")
    return value
