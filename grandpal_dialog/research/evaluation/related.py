"""The related work's models in one table, and each idea against its ablation on the same dialogues."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

import numpy as np

from grandpal_dialog.generation.related.config import ABLATIONS
from grandpal_dialog.generation.related.model import RelatedModel
from grandpal_dialog.generation.related.network import Exchange
from grandpal_dialog.research.evaluation import report
from grandpal_dialog.research.evaluation.bootstrap import Scores, mean
from grandpal_dialog.research.evaluation.overlap import distinct, overlap, overlap_settings, spaced
from grandpal_dialog.research.training.hardware import autocast
from grandpal_dialog.runtime.decoding import Sampling

GREEDY = Sampling(temperature=0, top_k=0, top_p=1)
NO_REPEAT_NGRAM = 3
FALSE_REPLIES = 9
HALVES = 200
COLUMNS = {
    "perplexity": "Perplexity",
    **{key: label for key, label in (report.OVERLAP | report.DIVERSITY).items() if "within" not in key},
    "selection": "True of 10",
}
DIFFERENCES = {"perplexity": "Perplexity", "distinct_2": "Distinct-2"}


@dataclass
class _Outcome:
    """A row of the table, with what a paired comparison needs. Each list has an item for each dialogue."""

    name: str
    architecture: str
    replies: list[list[str]]
    losses: Sequence[tuple[float, int]] = ()
    selections: Sequence[tuple[float, int]] = ()


@dataclass
class Comparison:
    """Every turn of the `dialogues` but the first is a reply to predict from the turns before it."""

    dialogues: Sequence[Sequence[str]]
    device: str = "cpu"
    precision: str = "fp32"
    seed: int = 0

    def figures(self, folders: Mapping[str, Path]) -> dict:
        outcomes = []
        for name, folder in folders.items():
            outcomes += self._outcomes(name, RelatedModel.load(folder, self.device))
        echo = _Outcome("echo the last turn", "", [list(turns[:-1]) for turns in self.dialogues])
        settings = {
            "dialogues": len(self.dialogues),
            "replies": sum(map(len, echo.replies)),
            "decoding": f"greedy, no {NO_REPEAT_NGRAM}-gram twice",
            "tokens": "lower case, punctuation spaced",
        }
        return {
            "models": [self._row(outcome) for outcome in (*outcomes, echo)],
            "differences": [
                _difference(idea, ablation)
                for idea in outcomes
                for ablation in outcomes
                if ABLATIONS.get(idea.architecture) == ablation.architecture
            ],
            "settings": settings | {"precision": self.precision, "seed": self.seed} | overlap_settings(),
        }

    def _outcomes(self, name: str, model: RelatedModel) -> list[_Outcome]:
        """PLATO has a second, which shows what its acts do without its selector."""
        random = np.random.default_rng(self.seed)
        exchanges = [each for turns in self.dialogues for each in model.exchanges(model.tokens(turns))]
        model.add_exemplars(exchanges)
        candidates = [candidate for exchange in exchanges for candidate in model.with_each_act(exchange)]
        acts = len(candidates) // len(exchanges)
        with autocast(self.device, self.precision):
            losses = self._sums(model.losses(exchanges), [len(exchange.reply) for exchange in exchanges])
            written = model.write(candidates, GREEDY, NO_REPEAT_NGRAM, random)

        def outcome(label: str, choices: np.ndarray) -> _Outcome:
            texts = [model.text(written[row * acts + act]) for row, act in enumerate(choices)]
            return _Outcome(label, model.config.architecture, self._by_dialogue(texts))

        if not model.config.latent_acts:
            return [replace(outcome(name, np.zeros(len(exchanges), int)), losses=losses)]
        # Not under autocast, whose few digits would make ties among the best replies.
        scores = model.coherence(
            [replace(c, reply=reply) for c, reply in zip(candidates, written, strict=True)]
        )
        selected = outcome(name, np.reshape(scores, (-1, acts)).argmax(1))
        return [
            replace(selected, losses=losses, selections=self._selections(model, exchanges, random)),
            outcome(f"{name}, an act at random", random.integers(acts, size=len(exchanges))),
        ]

    def _selections(
        self, model: RelatedModel, exchanges: Sequence[Exchange], random: np.random.Generator
    ) -> list[tuple[float, int]]:
        """How often the true reply outscores nine other replies of the test set. A tie is a miss."""
        replies = list(dict.fromkeys(tuple(exchange.reply) for exchange in exchanges))
        if len(replies) <= FALSE_REPLIES:
            return []
        candidates = []
        for exchange in exchanges:
            drawn = (
                list(replies[at]) for at in random.choice(len(replies), FALSE_REPLIES + 1, replace=False)
            )
            false = [reply for reply in drawn if reply != exchange.reply][:FALSE_REPLIES]
            candidates += [exchange, *(replace(exchange, reply=reply) for reply in false)]
        scores = np.reshape(model.coherence(candidates), (len(exchanges), -1))
        wins = scores[:, 0] > scores[:, 1:].max(1)
        return self._sums([100 * int(win) for win in wins], [1] * len(exchanges))

    def _row(self, outcome: _Outcome) -> dict:
        scores = Scores()
        if outcome.losses:
            scores.add(["perplexity"], outcome.losses, lambda sums: [_perplexity(sums)])
        if outcome.selections:
            scores.add(["selection"], outcome.selections, mean)
        replies = [reply for group in outcome.replies for reply in group]
        answers = [turn for turns in self.dialogues for turn in turns[1:]]
        overlaps = overlap(replies, answers, {"uncased": _uncased})["uncased"]
        intervals = scores.intervals | overlaps["intervals"]
        return {
            "model": outcome.name,
            **scores.values,
            **overlaps,
            "intervals": intervals,
            "replies": replies,
        }

    def _by_dialogue(self, values: Sequence) -> list[list]:
        remaining = iter(values)
        return [list(islice(remaining, len(turns) - 1)) for turns in self.dialogues]

    def _sums(self, values: Sequence[float], weights: Sequence[int]) -> list[tuple[float, int]]:
        groups = zip(self._by_dialogue(values), self._by_dialogue(weights), strict=True)
        return [(sum(some), sum(their_weights)) for some, their_weights in groups]


def tables(figures: dict) -> str:
    parts = [report.table("Model", [(row["model"], row) for row in figures["models"]], COLUMNS)]
    if differences := [(f"{row['model']} minus {row['ablation']}", row) for row in figures["differences"]]:
        parts.append(report.table("Difference", differences, DIFFERENCES))
    return "\n\n".join([*parts, report.listing(figures["settings"])])


def _uncased(text: str) -> str:
    return spaced(text).lower()


def _perplexity(sums: np.ndarray) -> float:
    return math.exp(mean(sums)[0])


def _difference(idea: _Outcome, ablation: _Outcome) -> dict:
    """Both are scored on the same resamples of dialogues, which makes the intervals far narrower."""
    scores = Scores()
    # Perplexities over different tokens cannot be compared.
    if [count for _, count in idea.losses] == [count for _, count in ablation.losses]:
        pairs = [(*ours, *theirs) for ours, theirs in zip(idea.losses, ablation.losses, strict=True)]
        scores.add(["perplexity"], pairs, lambda sums: [_perplexity(sums[:2]) - _perplexity(sums[2:])])

    words = [[[_uncased(reply).split() for reply in group] for group in o.replies] for o in (idea, ablation)]

    def gain(dialogues: Sequence[int]) -> float:
        ours, theirs = (distinct([reply for at in dialogues for reply in side[at]], 2) for side in words)
        return ours - theirs

    # A bootstrap would repeat replies, which is what Distinct counts. Random halves vary as much, and do not.
    count = len(idea.replies)
    random = np.random.default_rng(0)
    margin = 1.96 * float(
        np.std([gain(random.permutation(count)[: count // 2].tolist()) for _ in range(HALVES)])
    )
    scores.values["distinct_2"] = whole = gain(range(count))
    scores.intervals["distinct_2"] = [whole - margin, whole + margin]
    return {"model": idea.name, "ablation": ablation.name, **scores.as_dict()}
