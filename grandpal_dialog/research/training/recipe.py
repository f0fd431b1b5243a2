"""Everything that decides the outcome of a training run."""

import math
from dataclasses import Field, dataclass, field, fields
from pathlib import Path
from typing import Any

from grandpal_dialog import CONFIG, UserError
from grandpal_dialog.generation.related.config import ARCHITECTURES
from grandpal_dialog.tables import read_yaml

PRECISIONS = ("auto", "bf16", "fp16", "fp32")
RECIPES = {path.stem: path for path in sorted((CONFIG / "recipes").glob("*.yaml"))}


def _setting(default: Any, meaning: str, **limits: Any) -> Any:
    return field(default=default, metadata={"help": meaning, **limits})


@dataclass(frozen=True)
class Recipe:
    """The settings of one training run."""

    data: tuple[str, ...] = _setting((), "corpora: dailydialog, topical-chat, files or folders")
    translate: bool = _setting(False, "translate English dialogues into Portuguese first, for System 2")
    base: str = _setting("microsoft/DialoGPT-small", "hub id or folder of the model to start from")
    architecture: str = _setting(
        "causal",
        "the base's own, or a related work's, whose base is a BERT",
        choices=("causal", *ARCHITECTURES),
    )
    hidden_size: int = _setting(384, "width of the GRU architectures", least=8)
    latent_acts: int = _setting(20, "PLATO's number of latent acts", least=2)
    reverse: bool = _setting(False, "learn each turn from its reply, for mutual-information ranking")
    context: int = _setting(7, "most turns before a reply", least=1)
    max_tokens: int = _setting(512, "most tokens in a row", least=16)
    epochs: int = _setting(3, "passes over the training split", least=1)
    max_steps: int = _setting(0, "end after this many updates; 0 for no limit. May change on resuming")
    batch_size: int = _setting(8, "rows in a forward pass, in each process", least=1)
    accumulation: int = _setting(2, "forward passes in an update", least=1)
    learning_rate: float = _setting(2e-4, "peak rate of AdamW, which then falls linearly to 0", least=1e-9)
    warmup: int = _setting(200, "updates over which the rate rises; at most a tenth of the run")
    freeze_layers: int = _setting(0, "leave the embeddings and this many early layers as they are")
    adapter_rank: int = _setting(0, "train a LoRA adapter of this rank, and not the model's own weights")
    persona: str = _setting("", "a chat model's system prompt. With one, only the second speaker is learnt")
    dropout: bool = _setting(True, "keep the base model's dropout")
    precision: str = _setting("auto", "mixed precision", choices=PRECISIONS)
    validate_every: int = _setting(200, "updates between validations", least=1)
    validation_dialogues: int = _setting(500, "most dialogues in a validation", least=1)
    patience: int = _setting(3, "stop after this many validations without a gain; 0 never stops")
    seed: int = _setting(0, "seed of the order of the data and of dropout")


def load_recipe(name: str | None, **overrides: Any) -> Recipe:
    """A shipped recipe or a YAML file, with the `overrides` that are not None."""
    values: dict[str, Any] = {}
    if name:
        path = RECIPES.get(name, Path(name))
        if not path.is_file():
            raise UserError(f"{name} is neither a YAML file nor a recipe ({', '.join(RECIPES)}).")
        if not isinstance(content := read_yaml(path), dict):
            raise UserError(
                f"{path} is not a recipe. Write one `setting: value` a line; give data with --data."
            )
        values = {str(key).lower().replace("-", "_"): value for key, value in content.items()}
        if name in RECIPES:  # These may name a corpus that ships beside them.
            values["data"] = [str(CONFIG / s) if (CONFIG / s).is_file() else s for s in values["data"]]
    values |= {key: value for key, value in overrides.items() if value is not None}
    settings = {setting.name: setting for setting in fields(Recipe)}
    if unknown := values.keys() - settings.keys():
        raise UserError(f"{name}: no setting is called {min(unknown)!r}. Use {', '.join(settings)}.")
    return Recipe(**{key: _checked(settings[key], value) for key, value in values.items()})


def _checked(setting: Field, value: Any) -> Any:
    kind: type = type(setting.default)
    least = setting.metadata.get("least", 0)
    if kind is tuple:
        return tuple(map(str, value if isinstance(value, list | tuple) else [value]))
    if kind is bool:
        valid = isinstance(value, bool)
        wanted = "true or false"
    elif kind is str:
        choices = setting.metadata.get("choices")
        valid = value in choices if choices else isinstance(value, str)
        wanted = " or ".join(choices or ["text"])
    else:
        noun = "a whole number" if kind is int else "a number"
        wanted = f"{noun} of at least {least}"
        try:
            value = kind(str(value))  # YAML reads 5e-5 as text.
            valid = least <= value < math.inf
        except ValueError:
            valid = False
    if not valid:
        raise UserError(f"{setting.name} is {value!r}, and must be {wanted}.")
    return value
