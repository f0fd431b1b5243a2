"""PLATO (Bao et al., 2020): one BERT that recognises a reply's latent act, writes replies and selects one.

Its input is one leading vector, the context, and the reply. The leading vector is an act when it writes,
and a mask token when it judges a given reply.
"""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import gumbel_softmax, pad, softplus
from transformers import BertConfig, BertModel, DynamicCache

from grandpal_dialog.generation.related.config import RelatedConfig
from grandpal_dialog.generation.related.network import Exchange, ReplyNetwork, Step, WordScores, summed_losses
from grandpal_dialog.runtime.checkpoint import cache_keyword

GUMBEL_TEMPERATURE = 0.67
SELECTION_WEIGHT = 4.0
"""Selection has two terms a reply. The other losses have one for each token, and would drown it."""


class _Tokens(NamedTuple):
    """For each token: its id, how many turns before the reply it stands, and its place in that turn."""

    ids: Tensor
    turns: Tensor
    positions: Tensor
    real: Tensor


class PlatoWithoutLatent(ReplyNetwork):
    """BERT, bidirectional over the context and left to right over the reply, trained on likelihood alone."""

    def __init__(self, config: RelatedConfig) -> None:
        super().__init__(config)
        # Only a decoder keeps a cache. What each token sees is still decided by our own masks.
        shape = BertConfig.from_dict(config.bert | {"is_decoder": True}, attn_implementation="sdpa")
        self.bert = BertModel(shape, add_pooling_layer=False)
        self.turns = nn.Embedding(config.context + 1, shape.hidden_size)
        nn.init.zeros_(self.turns.weight)
        self.acts = nn.Parameter(torch.randn(config.latent_acts or 1, shape.hidden_size) * 0.05)
        self.scores = WordScores(shape.hidden_size, self.words)

    @property
    def words(self) -> nn.Embedding:
        return self.bert.get_input_embeddings()

    def start_from(self, bert: Any) -> None:
        self.bert.load_state_dict({name: bert.state_dict()[name] for name in self.bert.state_dict()})

    def reply_losses(self, batch: Sequence[Exchange]) -> Tensor:
        """The act is not known, so the probability of a reply is its mean over all acts."""
        context = self._context(batch)
        replies, real = self.pad([exchange.reply for exchange in batch])
        losses = [self._write(act.expand(len(batch), -1), context, replies, real)[0] for act in self.acts]
        return math.log(len(losses)) - torch.stack(losses).neg().logsumexp(0)

    def begin(self, batch: Sequence[Exchange]) -> Step:
        context = self._context(batch)
        cache = DynamicCache()
        seen = context.real
        self._run(context, seen[:, None], self.acts[[exchange.act for exchange in batch]], cache)

        def step(tokens: Tensor) -> Tensor:
            nonlocal seen
            reply = self._reply(tokens[:, None], seen[:, :1], seen.shape[1] - context.real.shape[1])
            seen = torch.cat([seen, reply.real], 1)
            return self.scores(self._run(reply, seen[:, None], None, cache)[:, 0], self.words)

        return step

    def _context(self, batch: Sequence[Exchange]) -> _Tokens:
        """With a first place for the leading vector."""
        ids, real = self.pad([exchange.context for exchange in batch])
        ends = (ids == self.config.end_token) & real
        turns = ends.flip(1).cumsum(1).flip(1)
        places = torch.arange(1, ids.shape[1] + 1, device=self.device)
        last_end = pad((places * ends).cummax(1).values[:, :-1], (1, 0))
        parts = (pad(part, (1, 0)) for part in (ids, turns, places - last_end))
        return _Tokens._make([*parts, pad(real, (1, 0), value=True)])

    def _reply(self, ids: Tensor, real: Tensor, first_position: int = 0) -> _Tokens:
        positions = torch.arange(ids.shape[1], device=self.device) + first_position
        return _Tokens(ids, torch.zeros_like(ids), positions.expand_as(ids), real)

    def _joined(self, context: _Tokens, replies: Tensor, real: Tensor) -> _Tokens:
        reply = self._reply(self.shifted(replies), real)
        return _Tokens._make(torch.cat(parts, 1) for parts in zip(context, reply, strict=True))

    def _write(self, acts: Tensor, context: _Tokens, replies: Tensor, real: Tensor) -> tuple[Tensor, Tensor]:
        """The cross-entropy of each reply given its act, and the act's final state."""
        tokens = self._joined(context, replies, real)
        start = context.ids.shape[1]
        places = torch.arange(tokens.ids.shape[1], device=self.device)
        visible = (places < start) | (places <= places[:, None])
        states = self._run(tokens, visible & tokens.real[:, None], acts)
        return summed_losses(self.scores(states[:, start:][real], self.words), replies, real), states[:, 0]

    def _run(self, tokens: _Tokens, visible: Tensor, leading: Tensor | None, cache: Any = None) -> Tensor:
        """`visible` says, for each row and token, which tokens it attends to."""
        vectors = self.words(tokens.ids) + self.turns(tokens.turns)
        if leading is not None:
            vectors = torch.cat([leading[:, None], vectors[:, 1:]], 1)
        return self.bert(
            inputs_embeds=vectors,
            token_type_ids=1 - tokens.turns % 2,  # BERT's two segments serve as the two speakers' roles.
            position_ids=tokens.positions,
            attention_mask=visible[:, None].expand(-1, -1, vectors.shape[1], -1),
            use_cache=cache is not None,
            **{cache_keyword(self.bert): cache},
        ).last_hidden_state


class Plato(PlatoWithoutLatent):
    """With the latent acts, and the losses of likelihood, bag of words and response selection."""

    def __init__(self, config: RelatedConfig) -> None:
        super().__init__(config)
        width = self.words.embedding_dim
        self.mask = nn.Parameter(torch.randn(width) * 0.05)
        self.recogniser = nn.Linear(width, config.latent_acts)
        self.selector = nn.Linear(width, 1)
        self.bag_of_words = WordScores(width, self.words)

    def training_loss(self, batch: Sequence[Exchange]) -> Tensor:
        context = self._context(batch)
        replies, real = self.pad([exchange.reply for exchange in batch])
        true = self._judge(context, replies, real)
        choices = gumbel_softmax(self.recogniser(true).float(), GUMBEL_TEMPERATURE, hard=True)
        likelihood, act_states = self._write((choices @ self.acts).float(), context, replies, real)

        words = self.bag_of_words(act_states, self.words).float().log_softmax(1)
        bag_of_words = -words.gather(1, replies)[real]

        others = replies.roll(1, 0)  # Each context's false reply is its neighbour's.
        false = self._judge(context, others, real.roll(1, 0))
        differs = (others != replies).any(1, keepdim=True)
        selection = softplus(-self.selector(true).float()) + softplus(self.selector(false).float()) * differs
        return likelihood.sum() + bag_of_words.sum() + SELECTION_WEIGHT * selection.sum()

    def coherence(self, batch: Sequence[Exchange]) -> Tensor:
        """The probability that each reply is the true one for its context."""
        states = self._judge(self._context(batch), *self.pad([exchange.reply for exchange in batch]))
        return self.selector(states)[:, 0].double().sigmoid()

    def _judge(self, context: _Tokens, replies: Tensor, real: Tensor) -> Tensor:
        """The mask token's final state, when every token sees every other."""
        tokens = self._joined(context, replies, real)
        return self._run(tokens, tokens.real[:, None], self.mask.expand(len(replies), -1))[:, 0]
