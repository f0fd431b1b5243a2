"""Trains the tracker on some services, adapts it to others in several ways, and compares them."""

import logging
from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from grandpal_dialog.intents.cues import ANY_SLOT
from grandpal_dialog.intents.tracker import Tracker, Utterance
from grandpal_dialog.research.evaluation.bootstrap import Scores
from grandpal_dialog.research.evaluation.report import table
from grandpal_dialog.research.tracking import rewards
from grandpal_dialog.research.tracking.batches import EMPTY, UNLISTED, Batch, Encoder, numbered
from grandpal_dialog.research.tracking.corpora import Service, Transfer, corpus_words
from grandpal_dialog.research.tracking.learning import Policy, Reinforcement, Supervision, train
from grandpal_dialog.research.training.corpus import chunks
from grandpal_dialog.runtime.embedder import Embedder

BATCH_DIALOGUES = 16
ATTEMPTS = 16
NEVER, UNADAPTED, SUPERVISED = "Never filling a slot", "No adaptation", "Supervised by turn labels"
ACCURACY, SUCCESS, MARKS = "Reward: joint goal accuracy", "Reward: success", "One mark for each dialogue"
SOURCE_RATE = 0.1
RATES = {MARKS: 0.1, SUCCESS: 0.3, ACCURACY: 0.3, SUPERVISED: 0.3}
"""Chosen on the validation splits of both corpora together."""
_COLUMNS = {
    "accuracy": "Joint goal accuracy",
    "lowest": "Worst seed",
    "highest": "Best seed",
    "gap_closed": "Gap closed",
}
log = logging.getLogger(__name__)

Labelled = list[tuple[Batch, np.ndarray]]
"""Batches, each with its right states."""


@dataclass(frozen=True)
class Target:
    """A service to adapt to, with the dialogues to learn from and those to score."""

    name: str
    train: Labelled
    scored: Labelled


def compare(transfer: Transfer, embed: Embedder, split: str, seeds: int, epochs: int) -> dict[str, Any]:
    """The scores of each method on a split of the targets: over all of them, and for each."""
    encoder = Encoder()
    encode = partial(encode_split, encoder, embed)
    sources = [batch for service in transfer.sources for batch in encode(service, "train")]
    targets = [Target(own.schema.name, encode(own, "train"), encode(own, split)) for own in transfer.targets]
    starts = [trained(sources, len(encoder.numbers), epochs, seed) for seed in range(seeds)]
    hits = [_hits_by_method(starts, target, epochs) for target in targets]
    turns = [np.concatenate([batch.lengths for batch, _ in target.scored]) for target in targets]
    pooled = {method: np.hstack([own[method] for own in hits]) for method in hits[0]}
    return {
        "methods": _scores(pooled, np.concatenate(turns)),
        "services": {
            target.name: _scores(own_hits, own_turns)
            for target, own_hits, own_turns in zip(targets, hits, turns, strict=True)
        },
        "settings": {
            "split": split,
            "seeds": seeds,
            "epochs": epochs,
            "source_services": len(transfer.sources),
            "source_dialogues": sum(len(service.splits["train"]) for service in transfer.sources),
            "adapting_dialogues": sum(len(service.splits["train"]) for service in transfer.targets),
            "scored_dialogues": sum(map(len, turns)),
            "scored_turns": int(sum(map(sum, turns))),
        },
    }


def tables(figures: dict[str, Any]) -> str:
    """The whole comparison, and then each service's if there are several."""
    services = figures["services"] if len(figures["services"]) > 1 else {}
    parts = {"Method": figures["methods"], **services}
    return "\n\n".join(table(title, list(methods.items()), _COLUMNS) for title, methods in parts.items())


def encode_split(encoder: Encoder, embed: Embedder, service: Service, split: str) -> Labelled:
    log.info("Reading %s, %s", service.schema.name, split)
    tracker, dialogues = Tracker(service.schema, embed, corpus_words), service.splits[split]
    texts = sorted({turn.text for dialogue in dialogues for turn in dialogue})
    vectors = dict(zip(texts, embed.cached(texts), strict=True))
    labelled = []
    for some in chunks(dialogues, BATCH_DIALOGUES):
        said = [
            [Utterance(corpus_words(t.text), vectors[t.text], t.asked, t.offered) for t in own]
            for own in some
        ]
        right = numbered(service.schema, [turn.state for dialogue in some for turn in dialogue])
        labelled.append((encoder.batch(tracker, said), right))
    return labelled


def trained(dialogues: Labelled, cues: int, epochs: int, seed: int) -> Policy:
    """On the sources. It learns only weights that every slot shares, since no others would carry over."""
    policy = Policy(cues)
    objectives = [Supervision(batch, right) for batch, right in dialogues]
    train(policy, objectives, epochs, SOURCE_RATE, seed, scopes=lambda _: [ANY_SLOT])
    return policy


def adapted(start: Policy, dialogues: Labelled, method: str, epochs: int, rate: float, seed: int) -> Policy:
    """Every method starts alike, and takes as many steps on the same batches in the same order."""

    def objective(batch: Batch, right: np.ndarray) -> Supervision | Reinforcement:
        if method == SUPERVISED:
            return Supervision(batch, right)
        if method == ACCURACY:
            return Reinforcement(batch, partial(rewards.joint_goal_accuracy, batch, right), ATTEMPTS)
        goals = right[batch.ends]
        if method == MARKS:  # A success shows what the goal was. A failure leaves it unknown.
            succeeded = (start.track(batch)[batch.ends] == goals).all(-1)
            goals = np.where(succeeded[:, None], goals, UNLISTED)
        return Reinforcement(batch, partial(rewards.success, batch, goals), ATTEMPTS)

    policy = deepcopy(start)
    train(policy, [objective(batch, right) for batch, right in dialogues], epochs, rate, seed)
    return policy


def turns_right(track: Callable[[Batch], np.ndarray], dialogues: Labelled) -> np.ndarray:
    """For each dialogue, the turns after which every slot is right."""
    hits = [((track(batch) == right).all(-1).astype(int), batch.starts) for batch, right in dialogues]
    return np.concatenate([np.add.reduceat(own, starts) for own, starts in hits])


def _hits_by_method(starts: list[Policy], target: Target, epochs: int) -> dict[str, np.ndarray]:
    """[seed, dialogue], given the policy that each seed starts from."""
    log.info("Adapting to %s", target.name)
    hits = {
        NEVER: [turns_right(lambda _: np.array(EMPTY), target.scored)],
        UNADAPTED: [turns_right(start.track, target.scored) for start in starts],
    }
    for method, rate in RATES.items():
        policies = (
            adapted(start, target.train, method, epochs, rate, seed) for seed, start in enumerate(starts)
        )
        hits[method] = [turns_right(policy.track, target.scored) for policy in policies]
    return {method: np.array(by_seed) for method, by_seed in hits.items()}


def _scores(hits: dict[str, np.ndarray], turns: np.ndarray) -> dict[str, dict]:
    """`hits` are [seed, dialogue]. The intervals resample whole dialogues, the same ones for every method."""

    def score(sums: np.ndarray) -> Sequence[float]:
        own, unadapted, supervised, total = sums
        gap = supervised - unadapted
        return [100 * own / total, 100 * (own - unadapted) / gap if gap else 0]

    rows = {}
    for method, own in hits.items():
        counts = np.column_stack([own.mean(0), hits[UNADAPTED].mean(0), hits[SUPERVISED].mean(0), turns])
        scores = Scores()
        scores.add(["accuracy", "gap_closed"], counts.tolist(), score)
        by_seed = 100 * own.sum(1) / turns.sum()
        rows[method] = scores.as_dict() | {"lowest": by_seed.min(), "highest": by_seed.max()}
        if method in (NEVER, UNADAPTED, SUPERVISED):
            del rows[method]["gap_closed"], rows[method]["intervals"]["gap_closed"]
    return rows
