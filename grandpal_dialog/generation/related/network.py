"""What the related work's networks read, and what each of them offers."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, linear

from grandpal_dialog.generation.likelihood import padded
from grandpal_dialog.generation.related.config import RelatedConfig

Step = Callable[[Tensor], Tensor]
"""Reads one more token of each reply in a batch, and gives the scores of the next."""


@dataclass
class Exchange:
    """The tokens of some turns, and of the reply to them if that is known."""

    turns: list[list[int]]
    reply: list[int]
    exemplar: Sequence[int] = ()
    """The reply that a similar turn got in training."""
    act: int = 0
    """The latent act to write with."""

    @property
    def context(self) -> list[int]:
        return [token for turn in self.turns for token in turn]

    @property
    def scored(self) -> list[bool]:
        return [True] * len(self.reply)

    def __len__(self) -> int:
        """Batches are sorted by this. Counting the reply too would betray PLATO's false replies by length."""
        return sum(map(len, self.turns))


class ReplyNetwork(nn.Module, ABC):
    """A network that reads a context and writes a reply."""

    def __init__(self, config: RelatedConfig) -> None:
        super().__init__()
        self.config = config

    @property
    def device(self) -> torch.device:
        return next(self.parameters()).device

    @abstractmethod
    def start_from(self, bert: Any) -> None:
        """Take what it can use of a pretrained `BertModel`."""

    @abstractmethod
    def reply_losses(self, batch: Sequence[Exchange]) -> Tensor:
        """Minus the log-probability of each reply."""

    @abstractmethod
    def begin(self, batch: Sequence[Exchange]) -> Step:
        """Read the contexts, in order to write their replies."""

    def training_loss(self, batch: Sequence[Exchange]) -> Tensor:
        return self.reply_losses(batch).sum()

    def pad(self, lists: Sequence[Sequence[int]]) -> tuple[Tensor, Tensor]:
        """The tokens, padded on the right, and which of them are real."""
        tokens = padded(lists, self.device)
        lengths = torch.tensor(list(map(len, lists)), device=self.device)
        return tokens, torch.arange(tokens.shape[1], device=self.device) < lengths[:, None]

    def shifted(self, replies: Tensor) -> Tensor:
        """What a decoder has read when it is to write each token."""
        return nn.functional.pad(replies[:, :-1], (1, 0), value=self.config.end_token)


class WordScores(nn.Module):
    """Scores each token of the vocabulary by its own input vector, which saves a second table."""

    def __init__(self, inputs: int, words: nn.Embedding) -> None:
        super().__init__()
        width = words.embedding_dim
        self.transform = nn.Sequential(nn.Linear(inputs, width), nn.GELU(), nn.LayerNorm(width))
        self.bias = nn.Parameter(torch.zeros(words.num_embeddings))

    def forward(self, states: Tensor, words: nn.Embedding) -> Tensor:
        return linear(self.transform(states), words.weight, self.bias)


def summed_losses(logits: Tensor, replies: Tensor, real: Tensor) -> Tensor:
    """Each reply's cross-entropy. `logits` has a row for each real token."""
    losses = cross_entropy(logits.float(), replies[real], reduction="none")
    return losses.new_zeros(real.shape).masked_scatter(real, losses).sum(1)
