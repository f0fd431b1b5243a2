"""What goes with a fine-tuned dialogue model: the model that its adapter needs, and its own persona."""

import json
from dataclasses import replace
from pathlib import Path

from grandpal_dialog import CONFIG
from grandpal_dialog.generation.interface import language
from grandpal_dialog.runtime.store import ModelUnavailable, local_path
from grandpal_dialog.settings import CHAT_MODEL, Settings, is_adapter
from grandpal_dialog.tables import read_text

LISTENER = CONFIG / "listener"
"""The adapter that `CHAT_MODEL` gets in Portuguese. `grandpal train listener` makes it."""
PERSONA_FILE = "persona.txt"


def base_and_adapter(spec: str, settings: Settings) -> tuple[str, Path | None]:
    """The model to load for `spec`, and the folder of the adapter to lay over it, if any."""
    if spec == CHAT_MODEL and language(settings) == "pt":
        return spec, LISTENER
    if not (is_adapter(spec) and (folder := local_path(spec))):
        return spec, None
    try:
        return json.loads((folder / "adapter_config.json").read_bytes())["base_model_name_or_path"], folder
    except (ValueError, KeyError):
        raise ModelUnavailable(f"The adapter_config.json in {folder} is damaged. Copy it again.") from None


def with_own_persona(spec: str, settings: Settings) -> Settings:
    """With the persona that the model was trained with, unless the user has given one."""
    folder = base_and_adapter(spec, settings)[1] or local_path(spec)
    if folder and (folder / PERSONA_FILE).is_file() and settings.persona == Settings.persona:
        return replace(settings, persona=read_text(folder / PERSONA_FILE).strip())
    return settings
