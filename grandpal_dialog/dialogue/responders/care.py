"""The responders for commands, and for words that were not heard well."""

from grandpal_dialog.care.commands import REFUSALS, Commands
from grandpal_dialog.dialogue.responders import Responder
from grandpal_dialog.dialogue.state import DialogueState
from grandpal_dialog.turns.records import Intent, Reply, UserTurn

UNSURE = 0.4
"""Below this confidence the robot asks again."""
_ADJUSTMENTS = {
    "slower": {"speaking_rate": 0.85},
    "faster": {"speaking_rate": 1 / 0.85},
    "louder": {"volume": 1.4},
    "quieter": {"volume": 1 / 1.4},
}


class CommandResponder(Responder):
    """Tells the time, repeats, changes the voice, falls silent, and declines what it must."""

    def __init__(self, commands: Commands) -> None:
        self._commands = commands

    def propose(self, state: DialogueState, turn: UserTurn) -> Reply | None:
        name = self._commands.detect(turn.text)
        if name is None:
            return None
        if name == "stop":
            return Reply(Intent.STOP, name)
        if name == "repeat":
            return Reply(Intent.REPAIR, name, state.history.last_speech or state.phrase("nothing_to_repeat"))
        sentences = state.phrase(name)
        if name in ("slower", "louder"):  # Whoever asks for that has missed what was said.
            sentences += state.history.last_speech
        if name in _ADJUSTMENTS:
            return Reply(Intent.REPAIR, name, sentences, adjustments=_ADJUSTMENTS[name])
        return Reply(Intent.CARE if name in REFUSALS else Intent.COMMAND, name, sentences)


class UnsureResponder(Responder):
    """Asks again when the recogniser doubts its own words."""

    def propose(self, state: DialogueState, turn: UserTurn) -> Reply | None:
        return Reply(Intent.REPAIR, "unsure", state.phrase("unsure")) if turn.confidence < UNSURE else None
