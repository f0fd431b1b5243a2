"""Loads a checkpoint with plain transformers."""

from pathlib import Path
from typing import Any

import torch
import transformers
from safetensors.torch import load_file

from grandpal_dialog import UserError

_LOADERS = {"bert": "AutoModel", "marian": "AutoModelForSeq2SeqLM", "whisper": "AutoModelForSpeechSeq2Seq"}
_MARIAN_EMBEDDINGS = ("model.shared", "model.decoder.embed_tokens", "model.encoder.embed_tokens", "lm_head")


def load_checkpoint(folder: Path, device: str = "cpu", dtype: Any = torch.float32) -> Any:
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    config = transformers.AutoConfig.from_pretrained(folder)
    loader = getattr(transformers, _LOADERS.get(config.model_type, "AutoModelForCausalLM"))
    model, loading = loader.from_pretrained(folder, dtype=dtype, output_loading_info=True)
    model.eval().requires_grad_(False)
    missing = {name for name in loading["missing_keys"] if not name.startswith("pooler.")}
    shared = getattr(config, "share_encoder_decoder_embeddings", False)
    if config.model_type == "marian" and shared and config.tie_word_embeddings:
        _tie_marian(model, folder)
        missing -= {f"{name}.weight" for name in _MARIAN_EMBEDDINGS}
    if missing:  # transformers fills them at random.
        raise UserError(f"{folder} lacks weights, such as {min(missing)}.")
    return model.to(device)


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
