"""The replies that need no generator: care, commands, the clock and the phrase bank."""

from collections import deque
from collections.abc import Callable
from datetime import datetime

from grandpal_dialog.care.phrases import Phrases
from grandpal_dialog.core.records import RESETS, Line
from grandpal_dialog.core.speech import Speech
from grandpal_dialog.portuguese.sentences import split_sentences

ADJUSTMENTS = {
    "slower": ("speaking_rate", 0.85),
    "faster": ("speaking_rate", 1 / 0.85),
    "louder": ("volume", 1.4),
    "quieter": ("volume", 1 / 1.4),
}
_REMEMBERED = 23


class Script:
    """`adjust` is called with a setting's name and the factor by which the person asked to change it."""

    def __init__(self, phrases: Phrases, adjust: Callable[[str, float], None] = lambda *_: None) -> None:
        self._phrases = phrases
        self._adjust = adjust
        self._recent: deque[list[str]] = deque(maxlen=_REMEMBERED)
        self._asides = {
            s for intent in (*ADJUSTMENTS, "unsure", "nothing_to_repeat") for s in self._phrase(intent)
        }

    def reply(self, heard: Line) -> list[str]:
        last = self._recent[-1] if self._recent else []
        if heard.intent == "stop":
            return []
        if heard.intent == "repeat":
            return last or self._phrase("nothing_to_repeat")
        if heard.intent == "bank" and heard.replies:
            return min(map(split_sentences, heard.replies), key=self._last_said)
        # Whoever asks for slower or louder speech has missed what was said.
        return self._phrase(heard.intent) + (last if heard.intent in ("slower", "louder") else [])

    def obey(self, heard: Line) -> None:
        if heard.intent in RESETS:
            self._recent.clear()
        elif heard.intent in ADJUSTMENTS:
            self._adjust(*ADJUSTMENTS[heard.intent])

    def remember(self, speech: Speech) -> None:
        said = [line.text for line in speech.sentences if line.text not in self._asides]
        if said and not (self._recent and self._recent[-1] == said):
            self._recent.append(said)

    def _last_said(self, reply: list[str]) -> int:
        """Lowest for what was not said lately. Staff's answers have no follow-ups, so they come round."""
        return max((place for place, said in enumerate(self._recent) if said == reply), default=-1)

    def _phrase(self, intent: str) -> list[str]:
        try:
            return split_sentences(self._phrases.say(intent, datetime.now()))
        except KeyError:
            return self._phrase("failed")
