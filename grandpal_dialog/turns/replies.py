"""The reply to each turn: planned whole, or generated and gathered as it arrives."""

from grandpal_dialog.turns.records import ReplyPart, ReplySentence, UserTurn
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


def add_reaction(speech: Speech, turn: UserTurn) -> None:
    """Fill the wait, if the turn has ended and the generator's first sentence has not come."""
    if turn.reply.reaction and not (speech.sentences or speech.complete):
        speech.sentences.append(ReplySentence(turn.id, 0, turn.reply.reaction, is_reaction=True))


def add_fallback(speech: Speech, turn: UserTurn) -> None:
    """Something is said even when the generator had nothing to say, or broke."""
    if turn.reply.generated and speech.complete and not speech.own_sentences:
        texts = turn.reply.apology if speech.problem else turn.reply.sentences
        speech.sentences += Speech.of(turn.id, texts).sentences
