"""Opens the dialogue model that the settings name."""

import os

from grandpal_dialog import UserError
from grandpal_dialog.generation.chat import ChatGenerator
from grandpal_dialog.generation.chat_model import ArrivingGenerator, LlamaGenerator
from grandpal_dialog.generation.chat_server import ChatServer
from grandpal_dialog.generation.dialogue_format import DialogueFormat
from grandpal_dialog.generation.fine_tuned import with_own_persona
from grandpal_dialog.generation.interface import Generator, language
from grandpal_dialog.generation.local import LocalGenerator, Ranker
from grandpal_dialog.generation.related.config import is_related_model
from grandpal_dialog.runtime.networks import choose_device, load_network, model_type
from grandpal_dialog.runtime.store import ModelUnavailable, choose, download
from grandpal_dialog.settings import CHAT_MODEL, Settings, is_adapter, is_gguf, is_server

_LARGE = 3e9
"""Bytes of weights."""


def arrives_later(settings: Settings) -> bool:
    """Whether the robot starts without its dialogue model, and converses from the bank while it gets it."""
    return settings.system == "system2" and settings.bank and settings.dialog_model == CHAT_MODEL


def runs_in_llama_cpp(spec: str, settings: Settings) -> bool:
    """GGUF files, adapters and `CHAT_MODEL` do. So does any large chat model that would be slow without."""
    if is_gguf(spec) or is_adapter(spec) or spec == CHAT_MODEL:
        return True
    if settings.ranker or settings.beams > 1 or choose_device(settings.device) == "cuda":
        return False
    folder = download(spec)
    tokenizer = folder / "tokenizer_config.json"
    has_template = (folder / "chat_template.jinja").exists() or (
        tokenizer.exists() and b"role" in tokenizer.read_bytes()  # DialoGPT's template has no roles.
    )
    return has_template and sum(file.stat().st_size for file in folder.glob("*.safetensors")) > _LARGE


def load_generator(settings: Settings, wait: bool = False) -> Generator:
    """With `wait`, a model that would arrive later is got first."""
    if is_server(settings.dialog_model):
        server = ChatServer(settings.dialog_model, os.environ.get("GRANDPAL_API_KEY", ""))
        return ChatGenerator(server, settings, settings.dialog_model, "a server", shared=True)
    if arrives_later(settings) and not wait:
        return ArrivingGenerator(settings.dialog_model, settings)
    model = choose(settings.dialog_model)
    if not runs_in_llama_cpp(model, settings):
        return _load_local(model, with_own_persona(model, settings))
    if settings.ranker or settings.beams > 1:
        raise UserError(f"{model} runs in llama.cpp, which has no beams and no ranker here. Leave those out.")
    return LlamaGenerator(model, settings)


def _load_local(model: str, settings: Settings) -> Generator:
    if is_related_model(download(model)):
        return _load_related(model, settings)
    if model_type(download(model)) in ("bert", "marian", "whisper"):
        raise ModelUnavailable(f"{model} is not a causal language model. Give one as dialog_model.")
    network, folder = load_network(model, settings.device)
    ranker = _load_ranker(settings)
    persona = settings.persona
    if language(settings) == "pt" and persona == Settings.persona:  # Its examples are in English.
        persona = persona.partition("\n")[0] + " Reply in European Portuguese."
    return LocalGenerator(
        network, DialogueFormat(folder, language(settings), persona), settings, ranker, model
    )


def _load_related(model: str, settings: Settings) -> Generator:
    from grandpal_dialog.generation.ranker import PlatoSelector
    from grandpal_dialog.generation.related.generator import RelatedGenerator
    from grandpal_dialog.generation.related.model import RelatedModel

    if settings.beams > 1:
        raise UserError(f"{model} has no beam search. Leave `beams` out.")
    related = RelatedModel.load(download(model), choose_device(settings.device))
    if related.config.language != language(settings):
        raise UserError(
            f"{model} was trained on {related.config.language!r}, and {settings.system} needs "
            f"{language(settings)!r}. Use it in the other system."
        )
    own_selector = PlatoSelector(related) if related.config.latent_acts else None
    return RelatedGenerator(related, settings, _load_ranker(settings) or own_selector, model)


def _load_ranker(settings: Settings) -> Ranker | None:
    if not settings.ranker:
        return None
    from grandpal_dialog.generation.ranker import load_ranker

    return load_ranker(settings.ranker, choose_device(settings.device))
