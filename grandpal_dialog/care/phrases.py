"""The fixed replies: to alerts, to commands, and about the clock."""

import re
from datetime import datetime
from pathlib import Path

from grandpal_dialog import UserError
from grandpal_dialog.care.clock import clock_words
from grandpal_dialog.care.rules import CARE
from grandpal_dialog.tables import heading_key, read_yaml

MAX_PHRASE = 1000  # characters
_FIELD = re.compile(rf"\{{({'|'.join(clock_words(datetime.min))})\}}")


class Phrases:
    """The shipped phrases, with those of the operator's file, if any, in their place."""

    def __init__(self, path: Path | None = None) -> None:
        self._phrases: dict[str, str] = read_yaml(CARE / "phrases.yaml")
        self.own_wording = self._checked(read_yaml(path) or {}, str(path)) if path else {}

    @classmethod
    def with_wording(cls, wording: object) -> "Phrases":
        """From the `own_wording` of another, which may be on another computer."""
        phrases = cls()
        phrases.own_wording = phrases._checked(wording, "The shared phrases")
        return phrases

    def say(self, name: str, now: datetime) -> str:
        words = clock_words(now)
        # A home's own answer to `help` tells its way of getting help, which serves for a fire too.
        own = self.own_wording.get(name) or (name == "fire" and self.own_wording.get("help"))
        return _FIELD.sub(lambda field: words[field[1]], own or self._phrases[name])

    def _checked(self, content: object, path: str) -> dict[str, str]:
        if not isinstance(content, dict):
            raise UserError(f'{path} must have one phrase a line, such as: fall: "Ligue para o 112."')
        intents = {heading_key(intent): intent for intent in self._phrases}
        phrases = {}
        for name, text in content.items():
            intent = intents.get(heading_key(str(name)))
            if intent is None:
                raise UserError(f"{path}: no phrase is called '{name}'. Use {', '.join(self._phrases)}.")
            phrases[intent] = _checked_text(text, f"{path}: '{name}'")
        return phrases


def _checked_text(text: object, where: str) -> str:
    if not isinstance(text, str) or not re.search(r"\w", text):
        raise UserError(f"{where} needs one text to say, in quotes. Remove the line to keep the default.")
    if len(text) > MAX_PHRASE:
        raise UserError(f"{where} is longer than {MAX_PHRASE} characters. Shorten it.")
    if re.search("[{}]", _FIELD.sub("", text)):
        fields = ", ".join(f"{{{field}}}" for field in clock_words(datetime.min))
        raise UserError(f"{where} may use braces only for {fields}.")
    return " ".join(text.split())
