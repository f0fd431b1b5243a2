"""Tells a story from an answer, and how long a storyteller may pause. docs/turn-taking.md has the method."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

_ANSWER, _STORY = 2.5, 4.0
"""Talk of up to the first number of seconds is an answer, and from the second on it is a story."""
_HEAD_START = 1.5
"""Seconds by which an invitation, or a word of narration, brings that forward."""
_FEW_WORDS = 3
_WINDING_UP = 0.7
"""The share of the wait that is left when the words hand the turn over."""

_SHORTEST_PAUSE, _LONGEST_PAUSE = 0.3, 2.5
_REMEMBERED_PAUSES = 50
_MARGIN, _TIMES_AVERAGE = 0.5, 1.8
"""A person seldom pauses for longer than these seconds, plus so many times their average pause."""
_LONGEST_WAIT = 2.2

_INVITATION = re.compile(
    r"\b(como (é que |que )?(foi|foram|era|eram)|cont(e|a|ar)|fal(e|a|ar)|lembra\w*|recorda\w*|saber mais"
    r"|porqu[eê]|por que|o que)\b",
    re.I,
)
_NARRATION = re.compile(
    r"\b((?!gostava|estava|precisava)\w{2,}(ava|avam|ávamos)|eram?|éramos|tinham?|tínhamos|havia|iam?|íamos"
    r"|quando|naquel[ea]|antigamente|aí|depois|então)\b",
    re.I,
)
_CLOSING = re.compile(r"\b((é|foi|era) (isso|assim)( mesmo)?|pronto|só isso|mais nada)[.!]$", re.I)
_TAG_QUESTION = re.compile(
    r"\b(né|não (é|foi|era)( verdade)?|sabes?|percebes?|percebeu|entendeu?|(es)?tás? a ver|viu|tá)\?$", re.I
)


@dataclass(frozen=True)
class PauseHabit:
    """How long a person pauses when they mean to go on. It starts from a typical storyteller's."""

    average: float = 0.75
    """Seconds."""
    pauses: int = 10
    """How many the average stands for. Older ones fade."""

    def after(self, silences: Iterable[float]) -> "PauseHabit":
        """The habit, having heard them go on after each of these silences."""
        average, pauses = self.average, self.pauses
        for silence in silences:
            if silence >= _SHORTEST_PAUSE:
                pauses = min(pauses + 1, _REMEMBERED_PAUSES)
                average += (min(silence, _LONGEST_PAUSE) - average) / pauses
        return PauseHabit(average, pauses)

    @property
    def long_pause(self) -> float:
        return min(_MARGIN + _TIMES_AVERAGE * self.average, _LONGEST_WAIT)


def story_wait(text: str, spoken: float, prompt: str, habit: PauseHabit) -> float:
    """The seconds of silence to allow after `text`, which took `spoken` seconds. 0 for a short answer.

    `prompt` is the robot's last sentence.
    """
    signs = bool(_INVITATION.search(prompt)) + bool(_NARRATION.search(text))
    if len(text.split()) <= _FEW_WORDS:
        signs = 0
    asks = text.endswith("?") and not _TAG_QUESTION.search(text)
    if asks or _CLOSING.search(text):
        return least_story_wait(spoken, habit)
    return _share_of_story(spoken + _HEAD_START * signs) * habit.long_pause


def least_story_wait(spoken: float, habit: PauseHabit) -> float:
    """What `story_wait` allows whatever the words are."""
    return _WINDING_UP * _share_of_story(spoken) * habit.long_pause


def _share_of_story(seconds: float) -> float:
    return min(max((seconds - _ANSWER) / (_STORY - _ANSWER), 0.0), 1.0)
