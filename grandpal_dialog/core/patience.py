"""How long to wait, at a pause, before taking the turn for finished."""

import re
from dataclasses import dataclass

AFTER_SENTENCE = 0.5
LIKELY = 1.0
IN_DOUBT = 1.8
MID_SENTENCE = 2.4
_SURE = 0.88
_RESUMED_WITHIN = 1.0
_MOST_LEARNT = 2.5
_DANGLING = re.compile(
    r"(?:\.\.\.|…|[,;:-]|(?<![\w-])(?:[dn]?(?:[oa]s?|uma|uns|umas)|num|ao?s?|às?|de|em|com|sem|por|pel[oa]s?|para|entre|e|ou"
    r"|mas|que|porque|se|nem|meu|minha|meus|minhas|seu|sua|hum+|a+h+|e+h+)[.!]?)$",
    re.I,
)


@dataclass(frozen=True)
class Cues:
    text: str
    tone: float
    """From the sound alone, the probability that they have finished."""
    closed: float | None
    """The recogniser's probability of a full stop here, if it has one."""
    familiar: bool = False
    """The words are a whole command, call for help or short everyday phrase."""


def words_suffice(text: str, closed: float | None) -> bool:
    """Whether the sentence is so surely finished that no tone of voice would change the wait."""
    return (closed or 0) > _SURE and not _DANGLING.search(text)


class Patience:
    """Learns to wait longer for a person whom the robot has cut off."""

    def __init__(self) -> None:
        self._learnt = 1.0

    def wait(self, cues: Cues) -> float:
        closed = cues.tone if cues.closed is None else cues.closed
        if _DANGLING.search(cues.text) and not (cues.familiar and closed > 0.5):
            seconds = MID_SENTENCE if closed < 0.5 or cues.tone < 0.5 else IN_DOUBT
        elif closed > (0.4 if cues.familiar else 0.8 if cues.tone > 0.85 else _SURE):
            seconds = AFTER_SENTENCE
        elif closed > 0.8:
            seconds = LIKELY
        else:
            seconds = IN_DOUBT if closed > 0.1 or cues.tone > 0.5 else MID_SENTENCE
        return seconds * self._learnt

    def began(self, since_last_turn: float) -> None:
        """Words that come hard on the end of a turn show that it had not ended."""
        factor = 1.25 if since_last_turn < _RESUMED_WITHIN else 0.97
        self._learnt = min(_MOST_LEARNT, max(1.0, self._learnt * factor))
