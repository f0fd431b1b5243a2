"""What every generator offers, whatever runs behind it."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Protocol

from grandpal_dialog.settings import Settings
from grandpal_dialog.turns.records import Message


class SentenceCheck(Protocol):
    """The caller's rules for one reply. A generator has none of its own."""

    has_fallback: bool
    """Whether something else is said if the generator has no sentence."""
    mood: str
    """Of the person's news: see `Reply.mood`."""

    def allows(self, sentence: str, earlier: Sequence[str] = ()) -> bool:
        """Whether `sentence` may follow the `earlier` sentences of the reply."""
        ...

    def tolerates(self, sentence: str) -> bool:
        """Whether it is better than no reply at all."""
        ...

    def rejects_prefix(self, beginning: str, earlier: Sequence[str] = ()) -> bool:
        """Whether a sentence that begins so is not worth finishing."""
        ...


class Generator(Protocol):
    """A dialogue model. It keeps no conversation: each call is given the messages."""

    settings: Settings

    @property
    def model(self) -> str: ...

    @property
    def runtime(self) -> str: ...

    @property
    def problem(self) -> str:
        """Why it is giving no replies, or empty."""
        ...

    @property
    def is_slow(self) -> bool:
        """Whether its first sentence usually takes over a second."""
        ...

    @property
    def follows_the_talk(self) -> bool:
        """Whether it can take "Em Viseu" as the answer to its own question."""
        ...

    @property
    def writes_freely(self) -> bool:
        """Whether it makes up its own questions, and so should be asked before the prepared ones."""
        ...

    def prepare(self, messages: Sequence[Message]) -> None:
        """Read what has been said, so that little is left to read."""
        ...

    def stream(self, messages: Sequence[Message], check: SentenceCheck) -> Iterator[str]:
        """The reply to the last message, a sentence at a time. None, if `check` refuses every attempt."""
        ...


def language(settings: Settings) -> str:
    """The language that the generator reads and writes."""
    return "en" if settings.system == "system1" else "pt"


def utterances(messages: Sequence[Message]) -> list[str]:
    """The texts, with all that one speaker says in a row joined, so that the speakers alternate."""
    runs = groupby(messages, lambda message: message.speaker)
    return [" ".join(message.text for message in run).strip() for _, run in runs]
