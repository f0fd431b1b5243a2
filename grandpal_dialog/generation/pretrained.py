"""Loading transformers' text models for training, evaluation and ranking."""

import tempfile
from pathlib import Path
from typing import Any

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer, PreTrainedModel
from transformers.activations import NewGELUActivation

from grandpal_dialog.generation.dialogue_format import DialogueFormat
from grandpal_dialog.runtime.checkpoint import load_checkpoint


def load_model(folder: Path, kind: Any = AutoModelForCausalLM, dtype: Any = torch.float32) -> PreTrainedModel:
    """The model, ready to be trained."""
    model = load_checkpoint(folder, dtype=dtype, kind=kind).requires_grad_(True)
    for module in model.modules():  # GPT-2 spells this function out in eight operations; torch needs one.
        if isinstance(getattr(module, "act", None), NewGELUActivation):
            module.act = torch.nn.GELU(approximate="tanh")
    return model


def load_tokenizer(folder: Path) -> Any:
    """BERT has no end token, so its separator serves as one."""
    tokenizer = AutoTokenizer.from_pretrained(folder)
    if tokenizer.eos_token is None:
        return AutoTokenizer.from_pretrained(folder, eos_token=tokenizer.sep_token)
    return tokenizer


def load_format(folder: Path, language: str, persona: str = "") -> DialogueFormat:
    """From any of the layouts that tokenizers are published in."""
    with tempfile.TemporaryDirectory() as saved:
        load_tokenizer(folder).save_pretrained(saved)
        return DialogueFormat(Path(saved), language, persona)


def centre_logits(model: PreTrainedModel) -> None:
    """GPT-2's logits lie near -100, where bf16 steps by 0.5. Moving them all alike changes no probability."""
    if not getattr(model.config, "final_logit_softcapping", None):
        head = model.get_output_embeddings()
        head.weight = torch.nn.Parameter(head.weight.detach() - head.weight.detach().mean(0))


def layers_of(model: PreTrainedModel) -> torch.nn.ModuleList:
    return max((module for module in model.modules() if isinstance(module, torch.nn.ModuleList)), key=len)


def positions(model: PreTrainedModel) -> int:
    return getattr(model.config, "max_position_embeddings", None) or 1024
