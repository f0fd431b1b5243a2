"""How likely a causal model finds given tokens: the loss of training, perplexity and reverse ranking."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch.nn.functional import cross_entropy
from transformers import PreTrainedModel

BATCH_TOKENS = 2048


@dataclass
class Row:
    """Tokens, and for each whether the model is scored on predicting it."""

    tokens: list[int]
    scored: list[bool]

    @classmethod
    def of(cls, given: Sequence[int], scored: Sequence[int]) -> "Row":
        row = cls([], [])
        row.extend(given, scored)
        return row

    def extend(self, given: Sequence[int], scored: Sequence[int]) -> None:
        self.tokens += [*given, *scored]
        self.scored += [False] * len(given) + [True] * len(scored)

    def __len__(self) -> int:
        return len(self.tokens)


def padded(lists: Sequence[Sequence[int]], device: torch.device) -> torch.Tensor:
    """Zeros go on the right, where causal attention hides them from every real token."""
    width = max(map(len, lists))
    return torch.tensor([[*values, *[0] * (width - len(values))] for values in lists], device=device)


def token_losses(model: PreTrainedModel, rows: Sequence[Row]) -> torch.Tensor:
    """The cross-entropy of every scored token, row after row. Logits are computed for those alone."""
    tokens = padded([row.tokens for row in rows], model.device)
    scored = padded([row.scored for row in rows], model.device).bool()[:, 1:]
    head = model.get_output_embeddings()
    with head.register_forward_pre_hook(lambda _, inputs: inputs[0][scored][None]):
        logits = model(input_ids=tokens[:, :-1], use_cache=False).logits.squeeze(0)
    return _CrossEntropy.apply(logits, tokens[:, 1:][scored])


class _CrossEntropy(torch.autograd.Function):
    """In fp32 a slice at a time. torch's own holds three fp32 copies of the logits, each far past a cache."""

    @staticmethod
    def forward(state: Any, logits: torch.Tensor, targets: torch.Tensor) -> torch.Tensor:
        state.save_for_backward(logits, targets)
        state.size = 8 if logits.is_cpu else 1024
        slices = zip(logits.split(state.size), targets.split(state.size), strict=True)
        return torch.cat([cross_entropy(part.float(), wanted, reduction="none") for part, wanted in slices])

    @staticmethod
    def backward(state: Any, weights: torch.Tensor) -> tuple[torch.Tensor, None]:
        logits, targets = state.saved_tensors
        gradient = torch.empty_like(logits)
        tensors = (tensor.split(state.size) for tensor in (logits, targets, weights, gradient))
        for part, wanted, weight, result in zip(*tensors, strict=True):
            errors = part.float().softmax(-1).scatter_(1, wanted[:, None], -1.0, reduce="add")
            result.copy_(errors.mul_(weight[:, None]))
        return gradient, None


def by_length(lengths: Sequence[int], budget: int = BATCH_TOKENS) -> Iterator[list[int]]:
    """Indices in batches of like length, each of at most `budget` tokens once padded."""
    batch: list[int] = []
    for index in sorted(range(len(lengths)), key=lengths.__getitem__):
        if batch and (len(batch) + 1) * lengths[index] > budget:
            yield batch
            batch = []
        batch.append(index)
    if batch:
        yield batch


@torch.no_grad()
def row_losses(model: PreTrainedModel, rows: Sequence[Row]) -> list[float]:
    """Each row's cross-entropy, summed over its scored tokens."""
    totals = [0.0] * len(rows)
    for batch in by_length([len(row) for row in rows]):
        losses = token_losses(model, [rows[index] for index in batch])
        for index, part in zip(batch, losses.split([sum(rows[i].scored) for i in batch]), strict=True):
            totals[index] = part.sum().item()
    return totals
