"""Loading transformers' text models for training, evaluation and ranking."""

import tempfile
from pathlib import Path
from typing import Any

import torch
from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer, PreTrainedModel
from transformers.activations import NewGELUActivation
from transformers.utils.logging import disable_progress_bar

from grandpal_dialog import UserError
from grandpal_dialog.engines.dialogue_format import DialogueFormat

DTYPES = {"bf16": torch.bfloat16, "fp16": torch.float16, "fp32": torch.float32}


def torch_device(device: str) -> str:
    """`auto`, `cpu` or `cuda` as one of the last two."""
    if device == "cuda" and not torch.cuda.is_available():
        raise UserError("torch finds no CUDA device. Install its CUDA build, or use the device cpu.")
    return "cuda" if device != "cpu" and torch.cuda.is_available() else "cpu"


def choose_precision(precision: str, device: str) -> str:
    """`auto` is the quickest format native to the hardware: emulated bf16 is slower than fp32."""
    if precision == "fp16" and device == "cpu":
        raise UserError("fp16 needs a GPU. Use --precision auto, bf16 or fp32.")
    if precision != "auto":
        return precision
    if device == "cuda":
        return "bf16" if torch.cuda.is_bf16_supported(including_emulation=False) else "fp16"
    cpu = Path("/proc/cpuinfo")
    return "bf16" if cpu.exists() and "avx512_bf16" in cpu.read_text() else "fp32"


def autocast(device: str, precision: str) -> torch.autocast:
    return torch.autocast(device, DTYPES[precision.replace("fp32", "bf16")], enabled=precision != "fp32")


def load_config(folder: Path) -> Any:
    try:
        return AutoConfig.from_pretrained(folder)
    except (OSError, ValueError) as error:
        raise UserError(f"{folder} is not a folder that `save_pretrained` wrote: {_cause(error)}") from None


def load_model(folder: Path, kind: Any = AutoModelForCausalLM) -> PreTrainedModel:
    """The model in fp32. transformers would fill in missing weights at random; here they are an error."""
    disable_progress_bar()
    try:
        model, loading = kind.from_pretrained(
            folder, config=load_config(folder), dtype=torch.float32, output_loading_info=True
        )
    except ValueError as error:
        raise UserError(f"{folder} holds the wrong kind of model: {_cause(error)}") from None
    if loading["missing_keys"]:
        raise UserError(f"{folder} holds the wrong kind of model: it lacks {min(loading['missing_keys'])}.")
    for module in model.modules():  # GPT-2 spells this function out in eight operations; torch needs one.
        if isinstance(getattr(module, "act", None), NewGELUActivation):
            module.act = torch.nn.GELU(approximate="tanh")
    return model


def load_format(folder: Path, language: str) -> DialogueFormat:
    """From any of the layouts that tokenizers are published in."""
    with tempfile.TemporaryDirectory() as saved:
        AutoTokenizer.from_pretrained(folder).save_pretrained(saved)
        return DialogueFormat(Path(saved), language)


def centre_logits(model: PreTrainedModel) -> None:
    """GPT-2's logits lie near -100, where bf16 steps by 0.5. Moving them all alike changes no probability."""
    if not getattr(model.config, "final_logit_softcapping", None):
        head = model.get_output_embeddings()
        head.weight = torch.nn.Parameter(head.weight.detach() - head.weight.detach().mean(0))


def positions(model: PreTrainedModel) -> int:
    return getattr(model.config, "max_position_embeddings", None) or 1024


def _cause(error: Exception) -> str:
    return str(error).partition("\n")[0]
