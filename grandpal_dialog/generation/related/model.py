"""A related-work network with its tokenizer and exemplars: texts in, replies and scores out."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file, save_file

from grandpal_dialog import UserError
from grandpal_dialog.generation.dialogue_format import DialogueFormat
from grandpal_dialog.generation.likelihood import by_length
from grandpal_dialog.generation.related import plato, recurrent
from grandpal_dialog.generation.related.config import CONFIG_FILE, RelatedConfig
from grandpal_dialog.generation.related.exemplars import Exemplars
from grandpal_dialog.generation.related.network import Exchange, ReplyNetwork
from grandpal_dialog.runtime.decoding import Sampling, mask_reply
from grandpal_dialog.runtime.job import cancellable

WEIGHTS_FILE, EXEMPLARS_FILE = "model.safetensors", "exemplars.json"
NETWORKS: dict[str, Callable[[RelatedConfig], ReplyNetwork]] = {
    "seq2seq": recurrent.Seq2Seq,
    "self-attention": recurrent.SelfAttentionSeq2Seq,
    "hred": recurrent.HierarchicalEncoderDecoder,
    "exemplar": recurrent.ExemplarEncoderDecoder,
    "plato-no-latent": plato.PlatoWithoutLatent,
    "plato": plato.Plato,
}
BATCH_TOKENS = {"cpu": 8192, "cuda": 65_536}


@dataclass
class RelatedModel:
    """Training, evaluation and the robot all turn dialogues into exchanges through this."""

    network: ReplyNetwork
    form: DialogueFormat
    exemplars: Exemplars | None = None

    @property
    def config(self) -> RelatedConfig:
        return self.network.config

    @classmethod
    def load(cls, folder: Path, device: str) -> "RelatedModel":
        try:
            config = RelatedConfig(**json.loads((folder / CONFIG_FILE).read_bytes()))
            network = NETWORKS[config.architecture](config)
            network.load_state_dict(load_file(folder / WEIGHTS_FILE))
            exemplars = None
            if config.architecture == "exemplar":
                dialogues = json.loads((folder / EXEMPLARS_FILE).read_bytes())
                exemplars = Exemplars(dialogues, config.bert["vocab_size"], device)
            form = DialogueFormat(folder, config.language)
        except Exception as error:  # Each file has its own family of errors, and the remedy is the same.
            cause = str(error).partition("\n")[0]
            raise UserError(f"{folder} is incomplete or damaged ({cause}). Copy the model again.") from None
        network.to(device).eval().requires_grad_(False)
        return cls(network, form, exemplars)

    def save(self, folder: Path) -> None:
        """All but the tokenizer."""
        weights = {name: value.to("cpu", copy=True) for name, value in self.network.state_dict().items()}
        save_file(weights, folder / WEIGHTS_FILE)
        if self.exemplars:
            (folder / EXEMPLARS_FILE).write_text(json.dumps(self.exemplars.dialogues, separators=(",", ":")))
        (folder / CONFIG_FILE).write_text(json.dumps(asdict(self.config), indent=1))

    def exchange(self, turns: Sequence[list[int]], reply: Sequence[int] = ()) -> Exchange:
        """Drops the oldest turns, and the end of the reply, until the network has room for them."""
        limit = self.config.context_tokens
        kept = [turn[-limit:] for turn in turns[-self.config.context :]] or [[self.form.end]]
        while sum(map(len, kept)) > limit:
            del kept[0]
        return Exchange(kept, list(reply[: self.config.reply_tokens]))

    def exchanges(self, dialogue: Sequence[list[int]]) -> list[Exchange]:
        """One for each turn but the first."""
        return [self.exchange(dialogue[:index], dialogue[index]) for index in range(1, len(dialogue))]

    def tokens(self, turns: Sequence[str]) -> list[list[int]]:
        return [self.form.utterance(turn) for turn in turns]

    def add_exemplars(self, exchanges: Sequence[Exchange], barred: Sequence[set[int]] = ()) -> None:
        if self.exemplars:
            found = self.exemplars.find([exchange.turns[-1] for exchange in exchanges], barred)
            for exchange, reply in zip(exchanges, found, strict=True):
                exchange.exemplar = reply[: self.config.reply_tokens] or [self.form.end]

    def losses(self, exchanges: Sequence[Exchange]) -> list[float]:
        """Minus the log-probability of each reply."""
        return self._in_batches(exchanges, lambda batch: self.network.reply_losses(batch).tolist())

    def coherence(self, exchanges: Sequence[Exchange]) -> list[float]:
        """What PLATO's selector makes of each reply, from 0 to 1."""
        return self._in_batches(exchanges, lambda batch: self.network.coherence(batch).tolist())

    def with_each_act(self, exchange: Exchange) -> list[Exchange]:
        return [replace(exchange, act=act) for act in range(self.config.latent_acts or 1)]

    def write(
        self, exchanges: Sequence[Exchange], sampling: Sampling, ngram_size: int, random: np.random.Generator
    ) -> list[list[int]]:
        """A reply to each, which ends with the end token unless it ran out of room."""

        def write_batch(batch: Sequence[Exchange]) -> list[list[int]]:
            replies: list[list[int]] = [[] for _ in batch]
            last = torch.full((len(batch),), self.form.end, device=self.network.device)
            unfinished = list(range(len(batch)))
            step = self.network.begin(batch)
            while unfinished and len(replies[unfinished[0]]) < self.config.reply_tokens:
                with cancellable():
                    scores = step(last)[unfinished].float().cpu().numpy()
                for row, logits in zip(unfinished, scores, strict=True):
                    mask_reply(logits, replies[row], self.form.stops, ngram_size)
                    replies[row].append(sampling.draw(logits, random.random())[0])
                last = last.new_tensor([reply[-1] for reply in replies])
                unfinished = [row for row in unfinished if replies[row][-1] not in self.form.stops]
            return replies

        return self._in_batches(exchanges, write_batch)

    def text(self, tokens: Sequence[int]) -> str:
        """Mends what BERT's tokenizer loses: joined words and, if it is uncased, some capitals."""
        text = re.sub(r"(?<=\w) ?([-']) (?=\w)|(?<=\d)([.,:]) (?=\d)", r"\1\2", self.form.decode(tokens))
        if self.config.language == "en":
            text = re.sub(r"\bi\b", "I", text)
        return re.sub(r"(?:^|[.!?] )\w", lambda start: start[0].upper(), text)

    @torch.no_grad()
    def _in_batches(self, exchanges: Sequence[Exchange], work: Callable[[list[Exchange]], list]) -> list:
        results: dict[int, object] = {}
        sizes = [len(exchange) + self.config.reply_tokens for exchange in exchanges]
        for batch in by_length(sizes, BATCH_TOKENS[self.network.device.type]):
            results.update(zip(batch, work([exchanges[index] for index in batch]), strict=True))
        return [results[index] for index in range(len(exchanges))]
