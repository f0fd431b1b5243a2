"""The GRU networks. They share one decoder with attention, and differ in how they read the context."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import scaled_dot_product_attention
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

from grandpal_dialog.generation.related.config import RelatedConfig
from grandpal_dialog.generation.related.network import Exchange, ReplyNetwork, Step, WordScores, summed_losses

DROPOUT = 0.2
HEADS = 8


class Encoding(NamedTuple):
    """The states to attend to, which of them are real, and one vector for the whole."""

    states: Tensor
    real: Tensor
    summary: Tensor


class _GRU(nn.GRU):
    """One layer, always in fp32: under autocast cuDNN may choose fp16, whose gradients vanish unscaled."""

    def __init__(self, inputs: int, size: int, bidirectional: bool = False) -> None:
        each_way = size // 2 if bidirectional else size
        super().__init__(inputs, each_way, batch_first=True, bidirectional=bidirectional)

    def run(self, inputs: Any, state: Tensor | None = None) -> Any:
        self.train(torch.is_grad_enabled())  # cuDNN has no gradient otherwise, as with --no-dropout.
        with torch.autocast(self.weight_ih_l0.device.type, enabled=False):
            return self(inputs.float(), None if state is None else state.float())

    def encode(self, inputs: Tensor, real: Tensor) -> Encoding:
        packed = pack_padded_sequence(inputs, real.sum(1).cpu(), batch_first=True, enforce_sorted=False)
        states, last = self.run(packed)
        return Encoding(pad_packed_sequence(states, batch_first=True)[0], real, torch.cat(list(last), 1))


class _RecurrentNetwork(ReplyNetwork):
    """Pretrained word vectors, a bidirectional GRU over words, and a GRU decoder with Luong's attention."""

    def __init__(self, config: RelatedConfig) -> None:
        super().__init__(config)
        width, size = config.bert["hidden_size"], config.hidden_size
        self.words = nn.Embedding(config.bert["vocab_size"], width)
        self.word_norm = nn.LayerNorm(width)
        self.dropout = nn.Dropout(DROPOUT)
        self.encoder = _GRU(width, size, bidirectional=True)
        self.decoder = _GRU(width + size, size)
        self.query = nn.Linear(size, size)
        self.scores = WordScores(2 * size, self.words)

    @abstractmethod
    def encode(self, batch: Sequence[Exchange]) -> Encoding: ...

    def start_from(self, bert: Any) -> None:
        self.words.load_state_dict(bert.get_input_embeddings().state_dict())

    def reply_losses(self, batch: Sequence[Exchange]) -> Tensor:
        replies, real = self.pad([exchange.reply for exchange in batch])
        states, _ = self._decode(self.encode(batch), self.shifted(replies), None)
        return summed_losses(self.scores(states[real], self.words), replies, real)

    def begin(self, batch: Sequence[Exchange]) -> Step:
        encoding = self.encode(batch)
        state = None

        def step(tokens: Tensor) -> Tensor:
            nonlocal state
            states, state = self._decode(encoding, tokens[:, None], state)
            return self.scores(states[:, 0], self.words)

        return step

    def _embed(self, tokens: Tensor) -> Tensor:
        return self.dropout(self.word_norm(self.words(tokens)))

    def _read(self, encoder: _GRU, texts: Sequence[Sequence[int]]) -> Encoding:
        tokens, real = self.pad(texts)
        return encoder.encode(self._embed(tokens), real)

    def _decode(self, encoding: Encoding, tokens: Tensor, state: Tensor | None) -> tuple[Tensor, Tensor]:
        """For each token, the decoder's output beside what it attends to; and the decoder's last state."""
        summary = self.dropout(encoding.summary)[:, None].expand(-1, tokens.shape[1], -1)
        outputs, state = self.decoder.run(torch.cat([self._embed(tokens), summary], 2), state)
        attended = scaled_dot_product_attention(
            self.query(outputs), encoding.states, encoding.states, encoding.real[:, None]
        )
        return self.dropout(torch.cat([outputs, attended], 2)), state


class Seq2Seq(_RecurrentNetwork):
    """Reads the turns as one text, and attends to its words."""

    def encode(self, batch: Sequence[Exchange]) -> Encoding:
        return self._read(self.encoder, [exchange.context for exchange in batch])


class SelfAttentionSeq2Seq(Seq2Seq):
    """With one layer of multi-head self-attention over the encoder's states."""

    def __init__(self, config: RelatedConfig) -> None:
        super().__init__(config)
        self.self_attention = nn.MultiheadAttention(config.hidden_size, HEADS, DROPOUT, batch_first=True)

    def encode(self, batch: Sequence[Exchange]) -> Encoding:
        states, real, summary = super().encode(batch)
        attended, _ = self.self_attention(states, states, states, key_padding_mask=~real, need_weights=False)
        return Encoding(states + self.dropout(attended), real, summary)


class HierarchicalEncoderDecoder(_RecurrentNetwork):
    """Makes a vector of each turn, reads those with a second GRU, and attends to the turns."""

    def __init__(self, config: RelatedConfig) -> None:
        super().__init__(config)
        self.context_encoder = _GRU(config.hidden_size, config.hidden_size)

    def encode(self, batch: Sequence[Exchange]) -> Encoding:
        turns = self._read(self.encoder, [turn for exchange in batch for turn in exchange.turns]).summary
        _, real = self.pad([range(len(exchange.turns)) for exchange in batch])
        by_dialogue = turns.new_zeros(*real.shape, turns.shape[1]).masked_scatter(real[..., None], turns)
        return self.context_encoder.encode(self.dropout(by_dialogue), real)


class ExemplarEncoderDecoder(HierarchicalEncoderDecoder):
    """A third encoder reads the exemplar. The decoder gets its summary too, and attends to its words."""

    def __init__(self, config: RelatedConfig) -> None:
        super().__init__(config)
        self.exemplar_encoder = _GRU(self.words.embedding_dim, config.hidden_size, bidirectional=True)
        self.exemplar_summary = nn.Linear(config.hidden_size, config.hidden_size)

    def encode(self, batch: Sequence[Exchange]) -> Encoding:
        context = super().encode(batch)
        exemplar = self._read(self.exemplar_encoder, [exchange.exemplar for exchange in batch])
        return Encoding(
            torch.cat([context.states, exemplar.states], 1),
            torch.cat([context.real, exemplar.real], 1),
            context.summary + self.exemplar_summary(exemplar.summary),
        )
