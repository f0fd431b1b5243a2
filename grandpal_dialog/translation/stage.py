"""Translation a sentence at a time, whichever model does it."""

import re
import textwrap
from dataclasses import replace
from functools import lru_cache
from typing import Protocol

from grandpal_dialog.portuguese.sentences import split_sentences
from grandpal_dialog.portuguese.variety import Variety
from grandpal_dialog.runtime.networks import load_network, model_type
from grandpal_dialog.runtime.store import ModelUnavailable, choose, download
from grandpal_dialog.runtime.timing import Stopwatch
from grandpal_dialog.settings import Settings
from grandpal_dialog.translation.bergamot import Bergamot, is_bergamot
from grandpal_dialog.translation.marian import Marian
from grandpal_dialog.turns.records import Action, Message, ReplyEnd, ReplyPart, ReplyRequest

_LONGEST_SENTENCE = 400
_REMEMBERED_SENTENCES = 256
_LOOP = re.compile(r"\b(\w+(?:\W+\w+){0,3}?)(?:\W+\1\b){4,}|([^\W\d]{2,12}?)\2{5,}", re.I)


class Translator(Protocol):
    """A model that translates one sentence."""

    runtime: str

    def __call__(self, sentence: str) -> str: ...


class Translation:
    """One direction. Portuguese is reworded on its way in, so that the translator reads it rightly."""

    def __init__(self, translator: Translator, to: str, settings: Settings, model: str = "") -> None:
        self.model = model
        self.runtime = translator.runtime
        self._to = to
        self._translator = translator
        self._variety = Variety(settings.person_name, settings.person_gender) if settings.variety else None
        # Each request repeats the conversation, and each draft all but its last sentence.
        self._sentence = lru_cache(_REMEMBERED_SENTENCES if to == "en" else 0)(self._translate)

    def __call__(self, text: str) -> str:
        """The translation as the robot would read it or say it, for tools that use this stage alone."""
        translated = []
        for sentence in _sentences(text):
            target = self._sentence(sentence)
            if target and self._variety and self._to == "pt":
                target = self._variety.outbound(target, sentence)
            translated.append(target)
        return " ".join(filter(None, translated))

    def translate_request(self, request: ReplyRequest) -> ReplyRequest | ReplyEnd:
        """The request in English, or the failure of its reply if the person's turn gives no English."""
        watch = Stopwatch()
        messages = [Message(said.speaker, said.english or self(said.text)) for said in request.messages]
        if request.action is Action.GENERATE and not messages[-1].text:
            return ReplyEnd(request.turn, failed=True)
        translated = tuple(message for message in messages if message.text)
        return replace(request, messages=translated, timings=request.timings | watch.lap("pt_en"))

    def translate_part(self, part: ReplyPart) -> ReplyPart:
        """A generated sentence in the translator's own Portuguese: blank, if any of it is lost."""
        if isinstance(part, ReplyEnd):
            return part
        watch = Stopwatch()
        pieces = [self._sentence(sentence) for sentence in _sentences(part.text)]
        text = " ".join(pieces) if all(pieces) else ""
        return replace(part, text=text, english=part.text, timings=part.timings | watch.lap("en_pt"))

    def _translate(self, source: str) -> str:
        reworded = self._variety.inbound(source) if self._variety and self._to == "en" else source
        text = self._translator(reworded)
        return "" if _LOOP.search(text) and not _LOOP.search(source) else text


def _sentences(text: str) -> list[str]:
    return [
        piece for sentence in split_sentences(text) for piece in textwrap.wrap(sentence, _LONGEST_SENTENCE)
    ]


def open_translator(spec: str, to: str, device: str, beams: int = 1) -> Translator:
    """The engine follows from the model's files."""
    folder = download(spec)
    if is_bergamot(folder):
        return Bergamot(folder)
    if model_type(folder) == "marian":
        return Marian(*load_network(spec, device), to, beams)
    raise ModelUnavailable(f"{spec} is neither an OPUS-MT nor a Bergamot model. Give the folder of one.")


def load_translation(settings: Settings, to: str) -> Translation:
    model = choose(settings.en_pt_model if to == "pt" else settings.pt_en_model)
    translator = open_translator(model, to, settings.device, settings.translation_beams)
    translation = Translation(translator, to, settings, model)
    translation("Good morning." if to == "pt" else "Bom dia.")  # The first run is slow.
    return translation
