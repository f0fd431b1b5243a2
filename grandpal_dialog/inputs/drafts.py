"""What the words heard so far amount to: a murmur, a turn, or the rest of one that was ended too soon."""

import re
from dataclasses import replace

from grandpal_dialog.care.commands import is_backchannel
from grandpal_dialog.dialogue.history import History
from grandpal_dialog.dialogue.manager import DialogueManager
from grandpal_dialog.turns.records import MAX_TURN, Intent, UserTurn

_YES = re.compile(r"\W*(sim|claro|quero|está bem)\b", re.I)


def is_murmur(text: str, history: History) -> bool:
    """ "Sim", said over the robot, only shows attention, unless the robot is asking something."""
    return is_backchannel(text) and not (history.robot_asked and _YES.match(text))


def can_go_on(turn: UserTurn) -> bool:
    """Only ordinary talk is joined. Anything else has been acted on, and would be acted on twice."""
    return turn.intent is Intent.CHAT and not turn.reply.slots


def propose(manager: DialogueManager, heard: UserTurn, first_part: UserTurn | None) -> UserTurn:
    """`heard` with its reply. After a `first_part`, ordinary talk makes one turn with it."""
    alone = manager.propose(heard)
    if first_part is None or not can_go_on(alone):
        return alone
    # Without the robot's name, or a television that runs on would call it again in each part.
    earlier = manager.attention.address(first_part, is_asking=False)
    text = f"{earlier.request or earlier.text} {heard.text}"[-MAX_TURN:]
    return manager.propose(replace(heard, text=text, continues=first_part.id))
