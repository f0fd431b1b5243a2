"""The reply to each turn: planned whole, or generated and gathered as it arrives."""

from dataclasses import replace

from grandpal_dialog.turns.records import ReplyPart, UserTurn
from grandpal_dialog.turns.speech import Speech

_BUFFERED_TURNS = 16


class ReplyBuffer:
    """Generated sentences by turn. They may overtake the turn that they answer, which is on another topic."""

    def __init__(self) -> None:
        self._generated: dict[str, Speech] = {}

    def add(self, part: ReplyPart, keep: tuple[str, ...]) -> None:
        """The oldest replies are dropped, except those to the turns in `keep`."""
        self._buffer(part.turn).add(part)
        for old in list(self._generated)[:-_BUFFERED_TURNS]:
            if old not in keep:
                del self._generated[old]

    def reply_to(self, turn: UserTurn) -> Speech:
        """A generated reply is the same object each time, and goes on growing."""
        if turn.reply.generated:
            return self._buffer(turn.id)
        return Speech.of(turn.id, turn.reply.sentences)

    def _buffer(self, turn: str) -> Speech:
        return self._generated.setdefault(turn, Speech(turn))


def or_fallback(speech: Speech, turn: UserTurn) -> Speech:
    """`speech`, unless the generator had nothing to say or broke. Something is said even then."""
    if not turn.reply.generated or speech.sentences or not speech.complete:
        return speech
    texts = turn.reply.apology if speech.problem else turn.reply.sentences
    return replace(Speech.of(turn.id, texts), problem=speech.problem, timings=speech.timings)
