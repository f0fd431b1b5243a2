"""The responders for commands, and for words that were not heard well."""

import re

from grandpal_dialog.care.commands import REFUSALS, Commands
from grandpal_dialog.dialogue.responders import Responder
from grandpal_dialog.dialogue.state import DialogueState
from grandpal_dialog.portuguese.text import plain
from grandpal_dialog.turns.records import Intent, Reply, UserTurn

UNSURE = 0.4
"""Below this confidence the robot asks again."""
_OF_THE_VOICE = re.compile(r"\b(?:mais|menos|tao|demais|fal[ae]s?|diga|diz|voz|som|volume|ouco|oico)\b")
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
        if name is None or (name in _ADJUSTMENTS and _answers_how(state, turn.text)):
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


def _answers_how(state: DialogueState, text: str) -> bool:
    """Asked how the hours passed, someone who says "Devagar" is not asking for a slower voice."""
    history = state.history
    asked_how = history.robot_asked and "como" in plain("".join(history.last_speech[-1:])).split()
    return asked_how and not _OF_THE_VOICE.search(plain(text))


class UnsureResponder(Responder):
    """Asks again when the recogniser doubts its own words."""

    def propose(self, state: DialogueState, turn: UserTurn) -> Reply | None:
        return Reply(Intent.REPAIR, "unsure", state.phrase("unsure")) if turn.confidence < UNSURE else None
