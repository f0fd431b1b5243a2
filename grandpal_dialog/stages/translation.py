"""Translation a sentence at a time, inside the variety layer."""

import re
import textwrap
from dataclasses import replace
from functools import lru_cache

from grandpal_dialog.care.filter import unfit
from grandpal_dialog.core.records import Line
from grandpal_dialog.models.loaders import Translator, choose, open_translator
from grandpal_dialog.portuguese.sentences import split_sentences
from grandpal_dialog.portuguese.variety import Variety
from grandpal_dialog.settings import Settings
from grandpal_dialog.stages.timing import Stopwatch

_LONGEST_SENTENCE = 400
_LOOP = re.compile(r"\b(\w+(?:\W+\w+){0,3}?)(?:\W+\1\b){4,}|([^\W\d]{2,12}?)\2{5,}", re.I)


class Translation:
    def __init__(self, translator: Translator, to: str, settings: Settings, model: str = "") -> None:
        self.model, self.runtime, self._to = model, translator.runtime, to
        # Successive drafts of a turn share all but their last sentence.
        self._translate = lru_cache(16 if to == "en" else 0)(translator)
        self.configure(settings)

    def configure(self, settings: Settings) -> None:
        self._variety = Variety(settings.person_name, settings.person_gender) if settings.variety else None

    def __call__(self, text: str) -> str:
        return " ".join(filter(None, self._parts(text)))

    def _parts(self, text: str) -> list[str]:
        """The translation of each sentence, empty where there is none."""
        sentences = (
            s for sentence in split_sentences(text) for s in textwrap.wrap(sentence, _LONGEST_SENTENCE)
        )
        return [self._sentence(sentence) for sentence in sentences]

    def line(self, line: Line) -> Line:
        """A prompt for the dialogue model, or one of its sentences made fit to speak."""
        if not line.text:
            return line
        watch = Stopwatch()
        parts = self._parts(line.text)
        text = " ".join(filter(None, parts))
        if self._to == "pt" and (not all(parts) or not text or unfit(text, "pt")):
            return replace(line, text="", final=True)  # The reply ends here, or it would have a gap.
        intent = line.intent or ("failed" if self._to == "en" and not text else "")
        timings = line.timings | watch.lap("pt_en" if self._to == "en" else "en_pt")
        return replace(line, text=text, source=line.text, intent=intent, replies=[], timings=timings)

    def spoken(self, line: Line) -> Line:
        """What the robot said, in English. Generated sentences still carry theirs."""
        return replace(line, text=line.source or self(line.text), source=line.text)

    def _sentence(self, source: str) -> str:
        variety = self._variety
        text = self._translate(variety.inbound(source) if variety and self._to == "en" else source)
        if _LOOP.search(text) and not _LOOP.search(source):
            return ""
        return variety.outbound(text, source) if variety and self._to == "pt" else text


def load_translation(settings: Settings, to: str) -> Translation:
    model = choose(settings.en_pt_model if to == "pt" else settings.pt_en_model)
    translation = Translation(
        open_translator(model, to, settings.device, settings.translation_beams), to, settings, model
    )
    translation("Good morning." if to == "pt" else "Bom dia.")
    return translation
