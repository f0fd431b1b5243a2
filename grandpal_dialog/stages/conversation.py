"""The robot's stages in one thread, for text: what `grandpal chat` and the web console talk to."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from grandpal_dialog import UserError
from grandpal_dialog.care.alerts import RecentWords
from grandpal_dialog.care.phrases import Phrases
from grandpal_dialog.core.gate import Gate
from grandpal_dialog.core.history import History
from grandpal_dialog.core.records import ALERTS, MAX_TURN, Line, new_id
from grandpal_dialog.settings import Settings
from grandpal_dialog.stages.dialogue import load_dialogue
from grandpal_dialog.stages.script import Script
from grandpal_dialog.stages.translation import load_translation
from grandpal_dialog.stages.understanding import Understanding


class Chain:
    """The loaded models, which any number of conversations may share on the thread that loaded them."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        translated = settings.system == "system1"
        self.pt_en = load_translation(settings, "en") if translated else None
        self.dialogue = load_dialogue(settings)
        self.en_pt = load_translation(settings, "pt") if translated else None
        self.understanding = Understanding(settings)
        if self.understanding.problems:
            raise UserError(" ".join(self.understanding.problems))
        self.phrases = Phrases(settings.phrases_path)


@dataclass
class Reply:
    heard: Line
    english: str = ""
    sentences: list[Line] = field(default_factory=list)
    timings: dict[str, float] = field(default_factory=dict)

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.sentences)

    @property
    def alert(self) -> str | None:
        return self.heard.intent if self.heard.intent in ALERTS else None


class Conversation:
    def __init__(self, chain: Chain, adjust: Callable[[str, float], None] = lambda *_: None) -> None:
        self._chain, self._history, self._recent = chain, History(), RecentWords()
        self._gate = Gate(Script(chain.phrases, adjust), self._record)

    def reply(self, text: str, confidence: float = 1.0) -> Reply:
        """The robot's reply to a turn. It is empty if the turn has no words, or asks for silence."""
        chain, gate = self._chain, self._gate
        if len(text) > MAX_TURN and not chain.understanding.alerts.detect(text):
            raise UserError(f"A turn may have at most {MAX_TURN} characters.")
        heard = Line(new_id(), " ".join(text.split()), final=True)
        if not any(map(str.isalnum, text)):
            return Reply(heard)
        heard = chain.understanding(heard, confidence, self._recent.text)
        if heard.intent in ALERTS:
            self._recent.clear()
        else:
            self._recent.add(heard.text)
        prompt = chain.pt_en.line(heard) if chain.pt_en else heard
        self._reply = Reply(heard, prompt.text if chain.pt_en else "")
        self._history.heard(prompt)
        gate.heard(heard)
        for line in () if prompt.intent else chain.dialogue.lines(prompt, self._history.turns(prompt)):
            gate.generated(chain.en_pt.line(line) if chain.en_pt else line)
        gate.elapse(0, generating=False)
        while gate.current:
            gate.started()
            gate.finished()
        return self._reply

    def _record(self, topic: str, value: Any) -> None:
        if topic == "dialog/spoken":
            self._reply.sentences.append(value)
            self._history.spoken(self._chain.pt_en.spoken(value) if self._chain.pt_en else value)
        elif topic == "dialog/events":
            self._reply.timings = value["timings"]
