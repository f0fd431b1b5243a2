"""The one codec of the records that travel between the nodes, as JSON in a `std_msgs/String`."""

from typing import Any

import msgspec

from grandpal_dialog.turns.json_text import parse_object, write_object
from grandpal_dialog.turns.records import (
    Announcement,
    Health,
    OpenQuestion,
    PersonalVoice,
    ReplyEnd,
    ReplyRequest,
    ReplySentence,
    Reset,
    SharedSettings,
    SpokenSentence,
    UserTurn,
)

MAX_RECORD = 100_000
"""Characters."""
TURN_TOPICS: dict[str, tuple[type, ...]] = {
    "dialog/heard": (UserTurn, Reset, Announcement),
    "dialog/request": (ReplyRequest,),
    "dialog/prompt": (ReplyRequest, ReplyEnd),
    "dialog/reply": (ReplySentence, ReplyEnd),
    "dialog/generated": (ReplySentence, ReplyEnd),
    "dialog/speech": (ReplySentence, ReplyEnd),
    "dialog/spoken": (SpokenSentence, Reset),
}
"""The topics that a turn and its reply travel on, with the records that each carries."""
_RECORDS = TURN_TOPICS | {
    "dialog/health": (Health,),
    "dialog/question": (OpenQuestion,),
    "dialog/settings": (SharedSettings,),
    "dialog/voice": (PersonalVoice,),
}


def encode(record: Any) -> str:
    return write_object({"type": type(record).__name__, **msgspec.to_builtins(record)})


def read_record(topic: str, text: str) -> Any:
    """The record in a message on `topic`. Raises `ValueError`, with a reason that never quotes the text."""
    kinds = _RECORDS[topic]
    if len(text) > MAX_RECORD:
        raise ValueError(f"it is longer than {MAX_RECORD} characters")
    values = parse_object(text)
    for kind in kinds:
        if values.get("type") == kind.__name__:
            try:
                return msgspec.convert(values, kind)
            except msgspec.ValidationError:
                break
    raise ValueError(f"it is not a {' or '.join(kind.__name__ for kind in kinds)} record")
