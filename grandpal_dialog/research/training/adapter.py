"""LoRA adapters (Hu et al., 2021): a few megabytes of trained weights beside a model that stays as it is."""

from pathlib import Path

import torch
from safetensors.torch import save_file
from transformers import PreTrainedModel

from grandpal_dialog.generation.pretrained import layers_of


def add_adapter(model: PreTrainedModel, rank: int, first_layer: int, seed: int) -> None:
    """To every projection from `first_layer` on. No gradient is computed below it, which saves time."""
    from peft import LoraConfig, inject_adapter_in_model

    layers = layers_of(model)
    names = {name.rpartition(".")[2] for name in _matrices(layers[-1])}
    config = LoraConfig(
        r=rank,
        lora_alpha=2 * rank,
        target_modules=sorted(names),
        layers_to_transform=list(range(first_layer, len(layers))),
        task_type="CAUSAL_LM",
    )
    torch.manual_seed(seed)
    inject_adapter_in_model(config, model)


def save_adapter(model: PreTrainedModel, base: str, folder: Path) -> None:
    """In PEFT's format, which vLLM also reads, and in half precision."""
    from peft import get_peft_model_state_dict

    config = model.peft_config["default"]
    config.base_model_name_or_path = str(Path(base).resolve()) if Path(base).exists() else base
    config.save_pretrained(folder)
    weights = get_peft_model_state_dict(model, save_embedding_layers=False)
    named = {f"base_model.model.{name}": weight.half().cpu() for name, weight in weights.items()}
    save_file(named, folder / "adapter_model.safetensors", {"format": "pt"})


def _matrices(layer: torch.nn.Module) -> list[str]:
    """The names of the layer's modules that multiply by a matrix."""
    weights = layer.named_parameters()
    return [name.removesuffix(".weight") for name, weight in weights if weight.ndim == 2]
