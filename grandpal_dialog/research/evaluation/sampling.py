"""Many replies at once, sampled by the robot's rule with the paper's settings."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

import torch
from tqdm import tqdm
from transformers import PreTrainedModel

from grandpal_dialog.generation.likelihood import by_length
from grandpal_dialog.runtime.checkpoint import cache_keyword
from grandpal_dialog.runtime.decoding import Sampling, mask_reply

CACHED_TOKENS = 16_384
"""Bounds the attention cache of a batch: 0.6 GB for GPT-2 small in bf16."""
_PADDING = -1


@dataclass(frozen=True)
class Decoding(Sampling):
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
    width = max(map(len, prompts))
    padded = [[_PADDING] * (width - len(prompt)) + prompt for prompt in prompts]
    tokens = torch.tensor(padded, device=model.device)
    unread = width
    cache_name = cache_keyword(model)
    cache = None
    uniforms = draws.tolist()
    samples = [Sample() for _ in uniforms]
    count = len(samples) // len(prompts)
    # For each unfinished sample, its row of the batch. At first, the samples of a prompt share a row.
    row_of = {index: index // count for index in range(len(samples))}
    for step in range(decoding.max_new_tokens):
        mask = (tokens != _PADDING).long()
        output = model(
            input_ids=tokens[:, -unread:].clamp(min=0),
            attention_mask=mask,
            position_ids=(mask.cumsum(1) - 1).clamp(min=0)[:, -unread:],
            use_cache=True,
            logits_to_keep=1,
            **{cache_name: cache},
        )
        cache = output[cache_name]
        logits = output.logits[:, -1].float().cpu().numpy()
        for index, row in row_of.items():
            sample = samples[index]
            mask_reply(logits[row], sample.tokens, stops, decoding.no_repeat_ngram_size)
            token, chance = decoding.draw(logits[row], uniforms[index][step])
            sample.tokens.append(token)
            sample.log_probability += math.log(chance)

        unfinished = [index for index in row_of if samples[index].tokens[-1] not in stops]
        if not unfinished:
            break
        rows = torch.tensor([row_of[index] for index in unfinished], device=model.device)
        if step == 0 or len(unfinished) < len(row_of):
            cache.reorder_cache(rows)
        drawn = torch.tensor([samples[index].tokens[-1:] for index in unfinished], device=model.device)
        tokens = torch.cat([tokens[rows], drawn], 1)
        unread = 1
        row_of = {index: row for row, index in enumerate(unfinished)}
    return samples
