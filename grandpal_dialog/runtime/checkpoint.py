"""Loads a checkpoint with plain transformers."""

import inspect
from pathlib import Path
from typing import Any

import torch
import transformers
from safetensors import SafetensorError
from safetensors.torch import load_file

from grandpal_dialog import UserError

_LOADERS = {"bert": "AutoModel", "marian": "AutoModelForSeq2SeqLM", "whisper": "AutoModelForSpeechSeq2Seq"}
_MARIAN_EMBEDDINGS = ("model.shared", "model.decoder.embed_tokens", "model.encoder.embed_tokens", "lm_head")


def load_config(folder: Path) -> Any:
    try:
        return transformers.AutoConfig.from_pretrained(folder)
    except (OSError, ValueError) as error:
        raise UserError(f"{folder} is not a folder that `save_pretrained` wrote: {_cause(error)}") from None


def load_checkpoint(folder: Path, device: str = "cpu", dtype: Any = torch.float32, kind: Any = None) -> Any:
    """The model, frozen. `kind` is an Auto class of transformers; by default the family decides."""
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    config = load_config(folder)
    kind = kind or getattr(transformers, _LOADERS.get(config.model_type, "AutoModelForCausalLM"))
    try:
        # By default, transformers would download GPU kernels from the hub and run them.
        model, loading = kind.from_pretrained(
            folder, config=config, dtype=dtype, output_loading_info=True, use_kernels=False
        )
    except ValueError as error:
        raise UserError(f"{folder} holds the wrong kind of model: {_cause(error)}") from None
    except SafetensorError as error:
        raise UserError(f"The weights in {folder} are damaged ({error!r}). Copy the model again.") from None
    model.eval().requires_grad_(False)
    missing = {name for name in loading["missing_keys"] if not name.startswith("pooler.")}
    shared = getattr(config, "share_encoder_decoder_embeddings", False)
    if config.model_type == "marian" and shared and config.tie_word_embeddings:
        _tie_marian(model, folder)
        missing -= {f"{name}.weight" for name in _MARIAN_EMBEDDINGS}
    if missing:  # transformers fills them at random.
        raise UserError(
            f"{folder} lacks weights, such as {min(missing)}: it is incomplete or the wrong kind."
        )
    return model.to(device)


def precision(folder: Path, device: str) -> Any:
    """The number format to run in. A model trained in bf16 keeps it if it can: fp16 may overflow."""
    if device != "cuda":
        return torch.float32
    if load_config(folder).dtype == torch.bfloat16 and torch.cuda.is_bf16_supported(
        including_emulation=False
    ):
        return torch.bfloat16
    return torch.float16


def takes(model: Any, keyword: str) -> bool:
    """Whether the model reads this argument. It ignores, without a word, any that it does not know."""
    return keyword in inspect.signature(model.forward).parameters


def cache_keyword(model: Any) -> str:
    """The argument that takes the model's cache. transformers renamed it within version 5."""
    for keyword in ("cache", "past_key_values", "cache_params"):
        if takes(model, keyword):
            return keyword
    raise UserError(f"Models of the {model.config.model_type} family cannot be used. Choose another model.")


def _cause(error: Exception) -> str:
    return str(error).partition("\n")[0]


def _tie_marian(model: Any, folder: Path) -> None:
    """Give every embedding the one matrix that Marian trained.

    Several tc-big checkpoints also hold an untrained `lm_head`. Depending on its version, transformers
    keeps that or copies it over the good matrix, and the model loads cleanly and talks nonsense.
    """
    safe = folder / "model.safetensors"
    stored = (
        load_file(safe)
        if safe.exists()
        else torch.load(folder / "pytorch_model.bin", "cpu", weights_only=True)
    )
    trained = next(stored[f"{name}.weight"] for name in _MARIAN_EMBEDDINGS if f"{name}.weight" in stored)
    for name in _MARIAN_EMBEDDINGS:
        model.get_submodule(name).weight.copy_(trained)
