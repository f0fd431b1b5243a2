"""Many replies at once, sampled as the paper does."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

import torch
from tqdm import tqdm
from transformers import PreTrainedModel

from grandpal_dialog.generation.likelihood import by_length
from grandpal_dialog.runtime.checkpoint import cache_keyword

CACHED_TOKENS = 16_384
"""Bounds the attention cache of a batch: 0.6 GB for GPT-2 small in bf16."""


@dataclass(frozen=True)
class Decoding:
    """The paper's settings for sampling."""

    temperature: float = 0.7
    top_k: int = 50
    top_p: float = 0.92
    no_repeat_ngram_size: int = 3
    max_new_tokens: int = 40


@dataclass
class Sample:
    """A reply's tokens, with its end token if it reached one."""

    tokens: list[int] = field(default_factory=list)
    log_probability: float = 0.0

    @property
    def probability(self) -> float:
        """The paper's "Gen": the geometric mean of the chances with which the tokens were drawn."""
        return math.exp(self.log_probability / len(self.tokens))


@torch.no_grad()
def sample_replies(
    model: PreTrainedModel,
    prompts: Sequence[list[int]],
    stops: Collection[int],
    count: int,
    decoding: Decoding,
    seed: int,
) -> list[list[Sample]]:
    """`count` replies to each prompt. Their random draws come first, so batching changes no reply."""
    shape = (len(prompts), count, decoding.max_new_tokens)
    draws = torch.rand(shape, generator=torch.Generator().manual_seed(seed))
    replies: list[list[Sample]] = [[] for _ in prompts]
    sizes = [count * (len(prompt) + decoding.max_new_tokens) for prompt in prompts]
    for batch in tqdm(list(by_length(sizes, CACHED_TOKENS)), "Sampling", unit="batch", disable=None):
        samples = _sample(model, [prompts[i] for i in batch], stops, draws[batch].flatten(0, 1), decoding)
        for place, index in enumerate(batch):
            replies[index] = samples[place * count : (place + 1) * count]
    return replies


def _sample(
    model: PreTrainedModel,
    prompts: list[list[int]],
    stops: Collection[int],
    draws: torch.Tensor,
    decoding: Decoding,
) -> list[Sample]:
    """A prompt is read once for all its replies, and a finished reply leaves the batch."""
    width, count = max(map(len, prompts)), len(draws) // len(prompts)
    tokens = torch.tensor([[-1] * (width - len(prompt)) + prompt for prompt in prompts], device=model.device)
    samples, cache, fresh = [Sample() for _ in draws], None, width
    active, draws = torch.arange(len(draws), device=model.device), draws.to(model.device)
    cache_name = cache_keyword(model)
    for step in range(decoding.max_new_tokens):
        mask = (tokens >= 0).long()
        output = model(
            input_ids=tokens[:, -fresh:].clamp(min=0),
            attention_mask=mask,
            position_ids=(mask.cumsum(1) - 1).clamp(min=0)[:, -fresh:],
            use_cache=True,
            logits_to_keep=1,
            **{cache_name: cache},
        )
        logits, cache, fresh = output.logits[:, -1], output[cache_name], 1
        _ban_repeats(logits, tokens, decoding.no_repeat_ngram_size)
        candidates, chances = _nucleus(logits, decoding)
        source = active // count if step == 0 else torch.arange(len(active), device=model.device)
        bounds = chances[source].cumsum(1)
        picks = (bounds < draws[active, step, None] * bounds[:, -1:]).sum(1)
        chosen = candidates[source, picks]
        for row, token, chance in zip(
            *(t.tolist() for t in (active, chosen, chances[source, picks])), strict=True
        ):
            samples[row].tokens.append(token)
            samples[row].log_probability += math.log(chance)
        going = torch.tensor([token not in stops for token in chosen.tolist()], device=model.device)
        if not going.any():
            break
        if step == 0 or not going.all():
            cache.reorder_cache(source[going])
        active, tokens = active[going], torch.cat([tokens[source], chosen[:, None]], 1)[going]
    return samples


def _ban_repeats(logits: torch.Tensor, tokens: torch.Tensor, size: int) -> None:
    if 0 < size <= tokens.shape[1]:
        grams = tokens.unfold(1, size, 1)
        repeats = (grams[:, :, :-1] == grams[:, -1:, 1:]).all(2) & (grams[:, :, 0] >= 0)
        logits[repeats.nonzero()[:, 0], grams[:, :, -1][repeats]] = -math.inf


def _nucleus(logits: torch.Tensor, decoding: Decoding) -> tuple[torch.Tensor, torch.Tensor]:
    """Top-p among the top k alone, which spares sorting the vocabulary."""
    best, candidates = logits.topk(min(decoding.top_k, logits.shape[1]))
    chances = (best.float() / decoding.temperature).softmax(1)
    chances = chances * (chances.cumsum(1) - chances < decoding.top_p)
    return candidates, chances / chances.sum(1, keepdim=True)
