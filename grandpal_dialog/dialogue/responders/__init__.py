"""The robot's abilities. Each is a responder, and the first that has a reply for a turn gives it."""

from typing import Protocol

from grandpal_dialog.dialogue.state import DialogueState
from grandpal_dialog.turns.records import Reply, UserTurn


class Responder(Protocol):
    """One ability of the robot."""

    def propose(self, state: DialogueState, turn: UserTurn) -> Reply | None:
        """The reply, or None to leave the turn to the next responder.

        It must change nothing. The turn may be a draft, and its reply may never be spoken.
        """
        ...
