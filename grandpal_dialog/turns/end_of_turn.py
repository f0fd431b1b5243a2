"""How long to wait, at a pause, before taking the turn for finished."""

import math
import re
from dataclasses import dataclass, replace

AFTER_SENTENCE = 0.5
LIKELY = 1.0
IN_DOUBT = 1.8
MID_SENTENCE = 2.4
_SURE, _PROBABLE = 3.6, 3.2
_SHORT_ANSWER = 3
_RESUMED_WITHIN = 1.0
_MOST_LEARNT = 2.5
_DANGLING = re.compile(
    r"(?:\.\.\.|…|[,;:-]|(?<![\w-])(?:[dn]?(?:[oa]s?|uma|uns|umas)|num|ao?s?|às?|de|em|com|sem|por|pel[oa]s?|para|entre|e|ou"
    r"|mas|que|porque|se|nem|meu|minha|meus|minhas|seu|sua|hum+|a+h+|e+h+)[.!]?)$",
    re.I,
)


@dataclass(frozen=True)
class Cues:
    """What is known at a pause about whether the person has finished."""

    text: str
    tone: float
    """From the sound alone, the probability that they have finished."""
    p_full_stop: float | None
    """The recogniser's probability of a full stop here, if it has one."""
    last_word: float = 1.0
    """How sure the recogniser is of the last word, from 0 to 1."""
    p_end_of_turn: float = 0.0
    """The recogniser's probability that its text ends here, with a full stop or without."""
    familiar: bool = False
    """The words are a whole command, call for help or short everyday phrase."""
    asked: bool = False
    """The robot's last sentence was a question."""

    @property
    def tone_matters(self) -> bool:
        return _seconds(replace(self, tone=0.0)) != _seconds(replace(self, tone=1.0))


def _evidence(cues: Cues) -> float:
    """That the sentence is finished. The weights are from a logistic regression: see docs/turn-taking.md."""
    if cues.p_full_stop is None:
        return _log_odds(cues.tone) + 1.8
    return _log_odds(cues.p_full_stop) + 1.5 * cues.last_word + cues.tone


def _log_odds(probability: float) -> float:
    return math.log(max(probability, 0.01) / max(1 - probability, 0.01))


def _seconds(cues: Cues) -> float:
    p_full_stop = cues.tone if cues.p_full_stop is None else cues.p_full_stop
    if _DANGLING.search(cues.text) and not (cues.familiar and p_full_stop > 0.5):
        return MID_SENTENCE if p_full_stop < 0.5 or cues.tone < 0.5 else IN_DOUBT
    if _evidence(cues) > _SURE or (cues.familiar and p_full_stop > 0.4):
        return AFTER_SENTENCE
    # "Azul" answers a question, though it is no sentence and seldom gets a full stop.
    answer = cues.familiar or (cues.asked and len(cues.text.split()) <= _SHORT_ANSWER)
    finished_answer = answer and cues.p_end_of_turn > 0.9 and cues.tone > 0.5
    if _evidence(cues) > _PROBABLE or finished_answer:
        return LIKELY
    return IN_DOUBT if p_full_stop > 0.1 or cues.tone > 0.5 else MID_SENTENCE


class EndOfTurnWait:
    """Learns to wait longer for a person whom the robot has cut off."""

    def __init__(self) -> None:
        self._learnt = 1.0

    def seconds(self, cues: Cues) -> float:
        return _seconds(cues) * self._learnt

    def began(self, since_last_turn: float) -> None:
        """Words that come hard on the end of a turn show that it had not ended."""
        factor = 1.25 if since_last_turn < _RESUMED_WITHIN else 0.97
        self._learnt = min(_MOST_LEARNT, max(1.0, self._learnt * factor))
