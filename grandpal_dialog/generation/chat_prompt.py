"""The messages that a chat model is sent: the persona, its examples, and as much of the talk as fits."""

import re
from collections.abc import Sequence

from grandpal_dialog import CONFIG
from grandpal_dialog.generation.interface import language, utterances
from grandpal_dialog.settings import Settings
from grandpal_dialog.turns.records import Message, Speaker

_CHARACTERS_A_TOKEN = 3.3
_LONGEST_TURN = 600
"""Characters, from its end. Reading more would keep the person waiting."""
_MARKUP = re.compile(r"[<>\[\]|]")
"""Every model's control tokens are made with these, and the server would obey one in the person's words."""


def split_persona(persona: str) -> tuple[str, list[str], str]:
    """The system prompt, the example turns, and the text of a last "Person:" line that has no reply."""
    system, *examples = (part.strip() for part in re.split(r"\n(?:Person|Robot):", persona))
    unanswered = examples.pop() if len(examples) % 2 else ""
    return system, examples, unanswered


class ChatPrompt:
    """A server reads again whatever follows a change, so old turns are dropped seldom, and many at once."""

    def __init__(self, settings: Settings) -> None:
        persona = settings.persona
        if persona == Settings.persona:
            persona = (CONFIG / f"listener.{language(settings)}.txt").read_text("utf-8")
        # The opening marks where the examples end, so that their facts are not taken for this person's.
        self._system, self._examples, self._opening = split_persona(persona)
        self._oldest: list[str] = []

    def messages(
        self, talk: Sequence[Message], settings: Settings, ahead: bool = False
    ) -> list[dict[str, str]]:
        """`talk` ends in the person's turn. If it is read `ahead`, that turn may be missing."""
        if not talk or talk[-1].speaker is Speaker.ROBOT:
            talk = [*talk, Message(Speaker.PERSON, "")]
        *earlier, new = map(_as_plain_text, utterances(talk))
        if talk[-1].example:
            new += f" [Exemplo: {_as_plain_text(talk[-1].example)}]"
        if len(earlier) % 2:  # The robot spoke first, which many templates forbid.
            earlier.insert(0, "…")
        first, *rest = [*self._recent(earlier, settings, ahead), new]
        turns = [*self._examples, f"{self._opening} {first}".strip(), *rest]
        chat = [{"role": "system", "content": self._system}] if self._system else []
        for place, turn in enumerate(turns):
            chat.append({"role": "assistant" if place % 2 else "user", "content": turn})
        return chat

    def _recent(self, earlier: list[str], settings: Settings, ahead: bool) -> list[str]:
        starts = (start for start in range(0, len(earlier), 2) if earlier[start : start + 2] == self._oldest)
        kept = earlier[next(starts, 0) :]
        # It is cut a little early while reading ahead, so that nobody waits for the rest to be read again.
        if _fullness(kept, settings) > (0.85 if ahead else 1.0):
            while _fullness(kept, settings) > 0.3 and len(kept) > 2:
                kept = kept[2:]
            if _fullness(kept, settings) > 1.0:
                kept = []
        self._oldest = kept[:2]
        return kept


def _as_plain_text(text: str) -> str:
    return " ".join(_MARKUP.sub(" ", text).split())[-_LONGEST_TURN:]


def _fullness(turns: list[str], settings: Settings) -> float:
    """The share of the allowed history that `turns` take up."""
    tokens = sum(map(len, turns)) / _CHARACTERS_A_TOKEN
    return max(len(turns) / max(settings.context - 1, 0.1), tokens / max(settings.history_tokens, 0.1))
