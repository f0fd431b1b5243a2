"""Replies that state nothing: an invitation to say more about something that the person has named.

A model of 3 billion weights finds the subject of a turn well. Left to itself, though, it loses who did what,
and agrees with whatever a confused person believes. So it is given the beginning of each sentence.
"""

import re
import zlib
from collections.abc import Callable, Iterator, Sequence

from grandpal_dialog.generation.fine_tuned import LISTENER
from grandpal_dialog.generation.interface import SentenceCheck
from grandpal_dialog.portuguese.sentences import punctuate, without_tags
from grandpal_dialog.portuguese.text import plain
from grandpal_dialog.portuguese.verbs import readings
from grandpal_dialog.tables import read_yaml
from grandpal_dialog.turns.records import Message, Speaker

Complete = Callable[[Sequence[str], str], str]
"""Takes the reply's earlier sentences and the beginning of the next, and gives that sentence whole."""

STORY_WORDS = 8
"""From this length on, a turn says more than any exchange of the phrase bank."""
_ATTEMPTS = 2
_RECENT = 8
"""Sentences of the robot's within which a beginning is not used again."""
_STEM = 4  # letters
_POINTING = re.compile(
    r"(?:[dn]?(?:ess|est|aquel|iss|ist|el)[aeo]s?|seus?|suas?|[dn][ao]s|pel[ao]s?|com|para)"
)


class Invitations:
    """Has nothing to say to a question, nor where the phrase bank has a fitting reply to a short turn."""

    def __init__(self) -> None:
        self._beginnings = read_yaml(LISTENER / "invitations.yaml")

    def reply(self, messages: Sequence[Message], check: SentenceCheck, complete: Complete) -> Iterator[str]:
        turn = messages[-1]
        is_story = len(turn.text.split()) >= STORY_WORDS
        if without_tags(punctuate(turn.text)).endswith("?") or (turn.example and not is_story):
            return
        robot_said = [message.text for message in messages if message.speaker is Speaker.ROBOT]
        # A short turn may only answer the robot, and then its subject was named before.
        named = _stems(" ".join(message.text for message in messages[-1 if is_story else -4 :]))
        said_lately = " ".join(robot_said[-_RECENT:])
        sympathy = sorted(self._beginnings["sympathy"], key=said_lately.rfind)[:1]
        said = sympathy if check.mood == "bad" else []
        for beginning in self._suiting(turn.text, said_lately)[:_ATTEMPTS]:
            sentence = complete(said, beginning)
            subject = _stems(sentence.removeprefix(beginning))
            is_new = not subject <= _stems("".join(robot_said[-1:])) or subject <= _stems(turn.text)
            if subject and subject <= named and is_new and check.allows(sentence, said):
                yield from (*said, sentence)
                return

    def _suiting(self, turn: str, said_lately: str) -> list[str]:
        """Those not said lately come first, in an order that varies with the turn."""
        beginnings = self._beginnings["any"] + (self._beginnings["past"] if _is_of_the_past(turn) else [])
        return sorted(
            beginnings, key=lambda text: (text in said_lately, zlib.crc32(f"{turn}{text}".encode()))
        )


def _stems(text: str) -> set[str]:
    """Of the words that name something."""
    return {word[:_STEM] for word in plain(text).split() if len(word) > 2 and not _POINTING.fullmatch(word)}


def _is_of_the_past(turn: str) -> bool:
    verbs = [forms for word in plain(turn).split() if (forms := readings(word))]
    return any(all(form.tense in ("preterite", "imperfect") for form in forms) for forms in verbs)
