"""Scores candidate replies, by DialogRPT, by a reverse model or by PLATO's selector."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path

import torch
from transformers import AutoModelForSequenceClassification, PreTrainedModel

from grandpal_dialog import UserError
from grandpal_dialog.generation.likelihood import Row, by_length, padded, row_losses
from grandpal_dialog.generation.pretrained import load_format, load_model, positions
from grandpal_dialog.generation.related.config import is_related_model
from grandpal_dialog.generation.related.model import RelatedModel
from grandpal_dialog.runtime.checkpoint import load_config, precision
from grandpal_dialog.runtime.networks import choose_device
from grandpal_dialog.runtime.store import download

Pair = tuple[Sequence[str], str]
"""The turns so far, and a reply to them."""


class Ranker(ABC):
    """Called with the turns so far and the candidates. Scores lie between 0 and 1; higher is better."""

    def __call__(self, history: Sequence[str], candidates: Sequence[str]) -> list[float]:
        return self.scores([(history, candidate) for candidate in candidates])

    @abstractmethod
    def scores(self, pairs: Sequence[Pair]) -> list[float]:
        """A pair's score does not depend on the others."""


class _CausalRanker(Ranker):
    """A ranker on one of transformers' causal models."""

    def __init__(self, folder: Path, model: PreTrainedModel, device: str) -> None:
        self._model = model.to(device)
        self._form = load_format(folder, getattr(model.config, "dialogue_language", "en"))


class DialogRPT(_CausalRanker):
    """The sigmoid of a one-logit head at the reply's last token."""

    TOKENS = 50
    REPLY_TOKENS = 40

    @torch.no_grad()
    def scores(self, pairs: Sequence[Pair]) -> list[float]:
        inputs = [self._encode(history, reply) for history, reply in pairs]
        scores = [0.0] * len(pairs)
        for batch in by_length([len(tokens) for tokens in inputs]):
            tokens = padded([inputs[index] for index in batch], self._model.device)
            states = self._model.base_model(input_ids=tokens, use_cache=False).last_hidden_state
            # transformers finds the last token by the padding id, which is also the separator of turns.
            last = states[range(len(batch)), [len(inputs[index]) - 1 for index in batch]]
            for index, score in zip(batch, self._model.score(last)[:, 0].float().sigmoid(), strict=True):
                scores[index] = score.item()
        return scores

    def _encode(self, history: Sequence[str], reply: str) -> list[int]:
        context = [token for turn in history[-self.TOKENS :] for token in self._form.utterance(turn)]
        tokens = context + self._form.utterance(reply)[:-1][: self.REPLY_TOKENS]
        return tokens[-self.TOKENS :] or [self._form.end]


class ReverseModel(_CausalRanker):
    """The mean probability of a token of the last turn, given the reply. A bland reply predicts it badly."""

    TOKENS = 128

    def scores(self, pairs: Sequence[Pair]) -> list[float]:
        half = min(self.TOKENS, positions(self._model)) // 2
        rows = [
            Row.of(self._form.prompt([reply], half), self._form.utterance("".join(history[-1:]))[:half])
            for history, reply in pairs
        ]
        losses = row_losses(self._model, rows)
        return [math.exp(-loss / sum(row.scored)) for row, loss in zip(rows, losses, strict=True)]


class PlatoSelector(Ranker):
    """The probability that the reply is the true one, and not one from another dialogue."""

    def __init__(self, plato: RelatedModel) -> None:
        self._plato = plato

    def scores(self, pairs: Sequence[Pair]) -> list[float]:
        plato = self._plato
        exchanges = [
            plato.exchange(plato.tokens(history[-plato.config.context :]), plato.form.utterance(reply))
            for history, reply in pairs
        ]
        return plato.coherence(exchanges)


def load_ranker(spec: str, device: str) -> Ranker:
    """The ranker in a folder or on the hub. Its kind follows from its configuration."""
    folder = download(spec)
    device = choose_device(device)
    if is_related_model(folder):
        if (related := RelatedModel.load(folder, device)).config.latent_acts:
            return PlatoSelector(related)
    else:
        config = load_config(folder)
        dtype = precision(folder, device)
        if getattr(config, "dialogue_reverse", False):
            return ReverseModel(folder, load_model(folder, dtype=dtype), device)
        if config.model_type == "gpt2" and config.num_labels == 1:
            return DialogRPT(folder, load_model(folder, AutoModelForSequenceClassification, dtype), device)
    raise UserError(
        f"{spec} cannot rank replies. Give a DialogRPT model, such as microsoft/DialogRPT-human-vs-machine, "
        "or a folder made by `grandpal train --reverse` or `grandpal train plato`."
    )
