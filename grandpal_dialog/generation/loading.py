"""Opens the dialogue model that the settings name."""

from grandpal_dialog.generation.dialogue_format import DialogueFormat
from grandpal_dialog.generation.interface import Generator, language
from grandpal_dialog.generation.local import LocalGenerator
from grandpal_dialog.runtime.networks import choose_device, load_network, model_type
from grandpal_dialog.runtime.store import ModelUnavailable, choose, download
from grandpal_dialog.settings import Settings


def load_generator(settings: Settings) -> Generator:
    model = choose(settings.dialog_model)
    if model_type(download(model)) in ("bert", "marian", "whisper"):
        raise ModelUnavailable(f"{model} is not a causal language model. Give one as dialog_model.")
    network, folder = load_network(model, settings.device)
    ranker = None
    if settings.ranker:
        from grandpal_dialog.generation.ranker import load_ranker

        ranker = load_ranker(settings.ranker, choose_device(settings.device))
    persona = settings.persona
    if language(settings) == "pt" and persona == Settings.persona:  # Its examples are in English.
        persona = persona.partition("\n")[0] + " Reply in European Portuguese."
    return LocalGenerator(
        network, DialogueFormat(folder, language(settings), persona), settings, ranker, model
    )
