"""Opens each kind of model. The engine follows from the model's files."""

import logging
from contextlib import suppress
from typing import Protocol

from grandpal_dialog.engines.transcript import Recogniser
from grandpal_dialog.engines.voices import Espeak, Piper, Voice
from grandpal_dialog.models import cache
from grandpal_dialog.models.networks import choose_device, load_network, model_type
from grandpal_dialog.models.store import ModelUnavailable, download

ESPEAK = "espeak-ng"
log = logging.getLogger(__name__)


class Translator(Protocol):
    """Translates one sentence."""

    runtime: str

    def __call__(self, sentence: str) -> str: ...


def choose(spec: str, retry: bool = False) -> str:
    """The first of "A | B" that can be had. A refusal is remembered, so that later starts stay offline."""
    *preferred, last = (name.strip() for name in spec.split("|"))
    for name in preferred:
        refused = cache.entry("refused", name)
        try:
            download(name, online=retry or not refused.exists())
        except ModelUnavailable as error:
            with suppress(OSError):  # The cache may be read-only.
                refused.mkdir(parents=True, exist_ok=True)
            log.warning("%s Using %s instead.", error, last)
        else:
            return name
    return last


def open_recogniser(spec: str, device: str) -> Recogniser:
    folder = download(spec)
    if model_type(folder) == "whisper":
        from grandpal_dialog.engines.whisper import Whisper

        return Whisper(*load_network(spec, device))
    # Small old models, the Portuguese one among them, have no am/ folder.
    if (folder / "am" / "final.mdl").exists() or (folder / "final.mdl").exists():
        from grandpal_dialog.engines.kaldi import Vosk

        return Vosk(folder)
    if (folder / "model.bin").exists():
        from grandpal_dialog.engines.ct2_whisper import FasterWhisper

        return FasterWhisper(folder, choose_device(device))
    raise ModelUnavailable(f"{spec} is neither a Whisper nor a Vosk model. Give the folder of one.")


def open_translator(spec: str, to: str, device: str, beams: int = 1) -> Translator:
    from grandpal_dialog.engines.bergamot import Bergamot, is_bergamot
    from grandpal_dialog.engines.marian import Marian

    folder = download(spec)
    if is_bergamot(folder):
        return Bergamot(folder)
    if model_type(folder) == "marian":
        return Marian(*load_network(spec, device), to, beams)
    raise ModelUnavailable(f"{spec} is neither an OPUS-MT nor a Bergamot model. Give the folder of one.")


def open_voice(spec: str) -> Voice:
    return Espeak() if spec == ESPEAK else Piper(download(spec))
