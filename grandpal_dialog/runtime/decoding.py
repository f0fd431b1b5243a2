"""Ways to choose tokens from a network."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

import numpy as np

from grandpal_dialog.runtime.network import Network, log_softmax

Mask = Callable[[np.ndarray, Sequence[int]], None]
"""Sets to minus infinity the scores of tokens that may not follow those produced so far."""


def loop_start(tokens: Sequence[int]) -> int | None:
    """Where to cut `tokens` if they end in a loop: after the first time round."""
    for period in range(1, len(tokens) // 3 + 1):
        span = period * max(3, -(-12 // period))  # Three rounds at least, and twelve tokens.
        if span <= len(tokens) and tokens[-span:-period] == tokens[period - span :]:
            return len(tokens) - span + period
    return None


def repeats(tokens: Sequence[int], size: int) -> list[int]:
    """The tokens that would complete an n-gram of `size` which `tokens` already holds."""
    if not 0 < size <= len(tokens):
        return []
    tail = tokens[len(tokens) - size + 1 :]
    return [tokens[end] for end in range(size - 1, len(tokens)) if tokens[end - size + 1 : end] == tail]


def mask_reply(logits: np.ndarray, reply: Sequence[int], stops: Collection[int], ngram_size: int) -> None:
    """Rules out an empty reply, and the same n-gram twice in a reply. It may repeat words of the prompt."""
    banned = repeats(reply, ngram_size) if reply else list(stops)
    logits[banned] = -np.inf


@dataclass(frozen=True)
class Sampling:
    """Chooses a token by temperature, then top-k, then top-p, for both the robot and the evaluation."""

    temperature: float
    """0 always takes the likeliest token."""
    top_k: int
    """0 is no limit."""
    top_p: float

    def draw(self, logits: np.ndarray, uniform: float) -> tuple[int, float]:
        """The token that `uniform`, a random number in [0, 1), falls on, and the chance that it had."""
        if self.temperature == 0:
            return int(logits.argmax()), 1.0
        count = min(self.top_k or len(logits), len(logits))
        best = np.argpartition(logits, -count)[-count:]
        best = best[np.argsort(-logits[best])]
        chances = np.exp(log_softmax(logits[best].astype(np.float64) / self.temperature))
        nucleus = chances[: np.searchsorted(chances.cumsum(), self.top_p) + 1]
        bounds = nucleus.cumsum()
        place = np.searchsorted(bounds / bounds[-1], uniform, side="right")
        return int(best[place]), float(nucleus[place] / bounds[-1])


def beam_search(
    network: Network, prompt: Sequence[int], stops: Collection[int], limit: int, beams: int, mask: Mask
) -> list[list[int]]:
    """Continuations that ended by themselves within `limit` tokens, best mean log-probability first.

    One beam is greedy decoding. A beam that loops is dropped.
    """
    alive: list[tuple[float, list[int]]] = [(0.0, [])]
    ended: list[tuple[float, list[int]]] = []
    for _ in range(min(limit, network.positions - len(prompt))):
        options = []
        for score, tokens in sorted(alive, key=lambda beam: beam[1]):  # Neighbours share the most cache.
            logits = network.logits([*prompt, *tokens])[0]
            mask(logits, tokens)
            scores = log_softmax(logits)
            options += [
                (score + scores[t], [*tokens, int(t)]) for t in np.argpartition(scores, -beams)[-beams:]
            ]
        options = sorted(options, reverse=True)[: beams - len(ended)]
        ended += [(score / len(tokens), tokens[:-1]) for score, tokens in options if tokens[-1] in stops]
        alive = [beam for beam in options if beam[1][-1] not in stops and loop_start(beam[1]) is None]
        if not alive:
            break
    return [tokens for _, tokens in sorted(ended, reverse=True)]
