"""The robot's abilities. Each is a responder, and the first that has a reply for a turn gives it."""

from abc import ABC, abstractmethod

from grandpal_dialog.dialogue.state import DialogueState
from grandpal_dialog.turns.records import Reply, UserTurn


class Responder(ABC):
    """One ability of the robot. Each dialogue manager has responders of its own, which share their models."""

    @abstractmethod
    def propose(self, state: DialogueState, turn: UserTurn) -> Reply | None:
        """The reply, or None to leave the turn to the next responder.

        It must change nothing. The turn may be a draft, and its reply may never be spoken.
        """

    def begin(self, state: DialogueState) -> None:  # noqa: B027
        """A conversation begins, perhaps with another person. Nothing of the last one may remain."""

    def commit(self, state: DialogueState, turn: UserTurn) -> None:  # noqa: B027
        """The turn is final, and its reply, whoever proposed it, is on its way. `state` is from before it."""

    def names(self) -> tuple[str, ...]:
        """People and places that it knows of, which the recogniser should spell right."""
        return ()

    def refresh(self, state: DialogueState) -> None:  # noqa: B027
        """Take in what staff have changed in a file or the database.

        It is called about once a second, on a thread of its own, so it may run beside any other method.
        """
