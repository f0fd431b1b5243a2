"""The reply to each turn: scripted, or generated and gathered as it arrives."""

from dataclasses import replace
from typing import Protocol

from grandpal_dialog.core.records import Line
from grandpal_dialog.core.speech import Speech

_BUFFERED_TURNS = 16


class Script(Protocol):
    """The replies that need no generator."""

    def reply(self, heard: Line) -> list[str]: ...
    def obey(self, heard: Line) -> None: ...
    def remember(self, speech: Speech) -> None: ...


class Replies:
    def __init__(self, script: Script) -> None:
        self._script = script
        self._generated: dict[str, Speech] = {}

    def add(self, line: Line, keep: tuple[str, ...]) -> None:
        """Kept whatever its turn: it may have overtaken the `heard` line that it answers."""
        self._buffer(line.turn).add(line)
        for old in list(self._generated)[:-_BUFFERED_TURNS]:
            if old not in keep:
                del self._generated[old]

    def to(self, heard: Line) -> Speech:
        """A generated reply is the same object each time, and goes on growing."""
        return Speech.of(heard.turn, self._script.reply(heard)) if heard.intent else self._buffer(heard.turn)

    def or_fallback(self, reply: Speech, heard: Line) -> Speech:
        """Something is said even when the generator had nothing, or broke."""
        if heard.intent or reply.sentences or not reply.complete:
            return reply
        texts = self._script.reply(replace(heard, intent="failed" if reply.problem else "bank"))
        return replace(Speech.of(heard.turn, texts), problem=reply.problem, timings=reply.timings)

    def _buffer(self, turn: str) -> Speech:
        return self._generated.setdefault(turn, Speech(turn))
