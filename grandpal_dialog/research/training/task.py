"""What is trained: a model, the examples that it makes of dialogues, its loss, and how it is saved."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch

from grandpal_dialog.generation.dialogue_format import DialogueFormat
from grandpal_dialog.generation.likelihood import row_losses, token_losses

Dialogues = Sequence[Sequence[str]]


class Objective(torch.nn.Module):
    """A causal model's loss. It is inside `forward`, which is what Accelerate casts and distributes."""

    def __init__(self, model: torch.nn.Module) -> None:
        super().__init__()
        self.model = model

    def forward(self, rows: Sequence[Any]) -> torch.Tensor:
        return token_losses(self.model, rows).sum()

    def held_out_loss(self, rows: Sequence[Any]) -> float:
        """The cross-entropy, summed over the scored tokens."""
        return sum(row_losses(self.model, rows))


class Task(ABC):
    """The part of a run that depends on the architecture."""

    objective: Objective
    form: DialogueFormat

    @abstractmethod
    def examples(self, train: Dialogues, validation: Dialogues) -> tuple[list, list]:
        """Those to train on, and to validate on. Each has a length, and says which tokens are `scored`."""

    @abstractmethod
    def save(self, output: Path) -> None: ...
