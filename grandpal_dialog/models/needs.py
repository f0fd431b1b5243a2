"""Which models the nodes of a system need, and getting them all before anything starts."""

from collections.abc import Iterable

from grandpal_dialog.engines import embedder
from grandpal_dialog.models.loaders import ESPEAK, choose
from grandpal_dialog.models.networks import convert, model_type
from grandpal_dialog.models.store import ModelUnavailable, download
from grandpal_dialog.settings import Settings


def needs(settings: Settings, node: str) -> dict[str, str]:
    """Each model that `node` loads, by the name of its setting."""
    names = {
        "stt": ("stt_model", "vad_model", "turn_model") * (settings.audio_in != "none"),
        "pt_en": ("pt_en_model",),
        "dialog": ("dialog_model", "ranker"),
        "en_pt": ("en_pt_model",),
        "tts": ("voice",) * (settings.audio_out != "none"),
    }.get(node, ())
    models = {name: spec for name in names if (spec := getattr(settings, name))}
    return models | ({"embeddings": embedder.MODEL} if node == "stt" else {})


def get_all(wanted: Iterable[tuple[Settings, str]], retry: bool = False) -> None:
    """Download everything, then convert it. One error names every model that cannot be had."""
    missing, checkpoints = [], []
    for name, spec in (item for settings, node in wanted for item in needs(settings, node).items()):
        try:
            chosen = choose(spec, retry)
            if chosen != ESPEAK and model_type(download(chosen)) and name != "ranker":
                checkpoints.append(chosen)
        except ModelUnavailable as error:
            missing.append(f"{name}: {error}")
    if missing:
        raise ModelUnavailable("\n".join(missing))
    for checkpoint in checkpoints:
        convert(checkpoint)
