"""What a trained folder says about its network. Reading it needs no torch."""

from dataclasses import dataclass
from pathlib import Path

CONFIG_FILE = "related_model.json"
ABLATIONS = {"self-attention": "seq2seq", "exemplar": "hred", "plato": "plato-no-latent"}
"""Each architecture that adds an idea, and the same without it."""
ARCHITECTURES = tuple(name for idea, ablation in ABLATIONS.items() for name in (ablation, idea))


@dataclass(frozen=True)
class RelatedConfig:
    """Enough to build the network again, and to cut dialogues as they were cut in training."""

    architecture: str
    language: str
    context: int
    """The most turns before a reply."""
    context_tokens: int
    reply_tokens: int
    end_token: int
    """Ends every turn, and is also what a decoder reads first."""
    hidden_size: int
    latent_acts: int
    """0 for every architecture but PLATO."""
    bert: dict
    """The configuration of the BERT that training began with."""


def is_related_model(folder: Path) -> bool:
    return (folder / CONFIG_FILE).is_file()
