"""The rows of the paper's table."""

import logging
import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path

import torch
from transformers import PreTrainedModel

from grandpal_dialog.generation import pretrained
from grandpal_dialog.generation.dialogue_format import CONTEXT, DialogueFormat
from grandpal_dialog.generation.likelihood import row_losses
from grandpal_dialog.generation.ranker import Ranker
from grandpal_dialog.research.evaluation.bootstrap import Scores, mean
from grandpal_dialog.research.evaluation.overlap import overlap, overlap_settings
from grandpal_dialog.research.evaluation.sampling import Decoding, sample_replies
from grandpal_dialog.research.training.corpus import evenly
from grandpal_dialog.research.training.hardware import autocast, clock
from grandpal_dialog.research.training.rows import Windows

PROMPT_TOKENS = 512
log = logging.getLogger(__name__)


@dataclass
class Evaluation:
    """Perplexity is measured on `dialogues`; the rest on replies to `questions`, each without context."""

    dialogues: Sequence[Sequence[str]]
    questions: Sequence[str]
    answers: Sequence[str]
    language: str
    device: str = "cpu"
    precision: str = "fp32"
    samples: int = 5
    seed: int = 0
    ranker: Ranker | None = None
    choosers: dict[str, Ranker] = field(default_factory=dict)
    decoding: Decoding = field(default_factory=Decoding)

    def settings(self) -> dict:
        own = {name: getattr(self, name) for name in ("language", "device", "precision", "samples", "seed")}
        sizes = {"dialogues": len(self.dialogues), "questions": len(self.questions), "context": CONTEXT}
        return sizes | own | asdict(self.decoding) | overlap_settings()

    def echo(self) -> dict:
        """What repeating the question scores: an overlap score means little unless it beats this."""
        return self._row("echo the question", Scores(), self.questions)

    def rows(self, name: str, folder: Path) -> list[dict]:
        """The model's row, on its first sample of each reply, and a row for the pick of each chooser."""
        model, form, prompts = self._load(folder)
        scores = Scores()
        with autocast(self.device, self.precision):
            scores.add(["perplexity"], self._losses(model, form), lambda sums: [math.exp(mean(sums)[0])])
            samples = sample_replies(model, prompts, form.stops, self.samples, self.decoding, self.seed)
        scores.add(
            ["gen"], [(100 * sum(s.probability for s in group), len(group)) for group in samples], mean
        )
        texts = [[form.decode(sample.tokens) for sample in group] for group in samples]
        if self.ranker:
            scores.add(["rank"], [(100 * sum(g), len(g)) for g in self._ranks(self.ranker, texts)], mean)
        rows = [self._row(name, scores, [group[0] for group in texts])]
        for label, chooser in self.choosers.items():
            ranks = self._ranks(chooser, texts)
            picks = [group[rank.index(max(rank))] for group, rank in zip(texts, ranks, strict=True)]
            rows.append(self._row(f"{name}, best of {self.samples} by {label}", Scores(), picks))
        return rows

    def speed(self, folder: Path, count: int) -> dict:
        """One reply to every question in batches, against a `generate` call for each of `count` of them."""
        (model, form, prompts) = self._load(folder)
        now = clock(self.device)
        started = now()
        with autocast(self.device, self.precision):
            samples = sample_replies(model, prompts, form.stops, 1, self.decoding, self.seed)
        batched = now() - started
        some = evenly(prompts, count)
        tokens = 0
        settings = asdict(self.decoding) | {"eos_token_id": list(form.stops), "pad_token_id": form.end}
        torch.manual_seed(self.seed)
        started = now()
        for prompt in some:
            inputs = torch.tensor([prompt], device=self.device)
            output = model.generate(
                inputs, attention_mask=torch.ones_like(inputs), do_sample=True, **settings
            )
            tokens += output.shape[1] - len(prompt)
        single = (now() - started) / len(some)
        return {
            "clock": now.__name__,
            "precision": self.precision,
            "questions": len(prompts),
            "seconds_a_question": batched / len(prompts),
            "tokens_a_reply": sum(len(group[0].tokens) for group in samples) / len(prompts),
            "generate_questions": len(some),
            "generate_seconds_a_question": single,
            "generate_tokens_a_reply": tokens / len(some),
            "speed_up": single * len(prompts) / batched,
        }

    def _load(self, folder: Path) -> tuple[PreTrainedModel, DialogueFormat, list[list[int]]]:
        model = pretrained.load_model(folder)
        form = pretrained.load_format(folder, self.language)
        if (trained := getattr(model.config, "dialogue_language", self.language)) != self.language:
            log.warning("%s was trained on %r, but the test set is %r.", folder, trained, self.language)
        pretrained.centre_logits(model)
        room = min(PROMPT_TOKENS, pretrained.positions(model) - self.decoding.max_new_tokens)
        return model.to(self.device), form, [form.prompt([question], room) for question in self.questions]

    def _losses(self, model: PreTrainedModel, form: DialogueFormat) -> list[tuple[float, int]]:
        """Each dialogue's loss and token count over its replies, every one after its full context."""
        windows = Windows(form, CONTEXT, min(2 * PROMPT_TOKENS, pretrained.positions(model)), carried=CONTEXT)
        groups = [windows.rows([turns]) for turns in self.dialogues]
        losses = iter(row_losses(model, [row for rows in groups for row in rows]))
        return [(sum(next(losses) for _ in rows), sum(sum(row.scored) for row in rows)) for rows in groups]

    def _ranks(self, ranker: Ranker, texts: list[list[str]]) -> list[list[float]]:
        pairs = [([q], text) for q, group in zip(self.questions, texts, strict=True) for text in group]
        with autocast(self.device, self.precision):
            scores = iter(ranker.scores(pairs))
        return [[next(scores) for _ in group] for group in texts]

    def _row(self, name: str, scores: Scores, replies: Sequence[str]) -> dict:
        blank = {"model": name, "perplexity": None, "gen": None, "rank": None}
        return blank | scores.as_dict() | overlap(replies, self.answers) | {"replies": replies}
