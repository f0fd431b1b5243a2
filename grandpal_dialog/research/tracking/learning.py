"""Learns the weights of cues, from the label of each turn or from the reward of each dialogue."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import softmax

from grandpal_dialog.intents.cues import ANY_SLOT
from grandpal_dialog.research.tracking.batches import EMPTY, UNLISTED, Batch, SlotTable

Reward = Callable[[np.ndarray], np.ndarray]
"""From the states that a batch went through, [turn, attempt, slot], to rewards, [dialogue, attempt]."""
Choose = Callable[[np.ndarray], np.ndarray]
"""From probabilities, [dialogue, attempt, choice], to choices."""


class Policy:
    """A tracker's cue weights as vectors: one for `ANY_SLOT`, and one for each slot."""

    def __init__(self, cues: int) -> None:
        self.weights: dict[str, np.ndarray] = defaultdict(lambda: np.zeros(cues, np.float32))

    def scores(self, table: SlotTable) -> np.ndarray:
        weights = self.weights[ANY_SLOT][table.cue_numbers] + self.weights[table.name][table.cue_numbers]
        return table.scores + (table.cues @ weights).reshape(table.scores.shape)

    def track(self, batch: Batch) -> np.ndarray:
        """[turn, slot]: the states that `Tracker.update` gives with these weights."""
        courses = [self.follow(batch, table, 1, lambda chances: chances.argmax(-1)) for table in batch.slots]
        return np.stack([states[:, 0] for states, _ in courses], -1)

    def follow(
        self, batch: Batch, table: SlotTable, attempts: int, choose: Choose
    ) -> tuple[np.ndarray, np.ndarray]:
        """One slot's states, [turn, attempt], and the gradient by the scores of each log probability."""
        scores, starts = self.scores(table), batch.starts
        states = np.empty((len(scores), attempts), int)
        gradients = np.empty((*states.shape, scores.shape[1]), np.float32)
        for place in range(batch.lengths.max()):
            turns = starts[batch.lengths > place] + place
            held = states[turns - 1] if place else np.full((len(turns), attempts), EMPTY)
            chances = _chances(scores[turns, None], held, batch.held_weight)
            choices = choose(chances)
            states[turns] = np.where(choices == EMPTY, held, choices)
            gradients[turns] = _one_hot(choices, scores.shape[1]) - chances
        return states, gradients


@dataclass(frozen=True)
class Supervision:
    """Raises the likelihood of the right choice at each turn, given the right state before it."""

    batch: Batch
    states: np.ndarray
    """[turn, slot]"""

    def gradients(self, policy: Policy, random: np.random.Generator) -> list[np.ndarray]:
        """For each slot, by its table's scores."""
        before = np.roll(self.states, 1, axis=0)
        before[self.batch.starts] = EMPTY
        gradients = []
        for table, held, state in zip(self.batch.slots, before.T, self.states.T, strict=True):
            right = np.where(state == held, EMPTY, state)
            possible = (right != UNLISTED) & np.isfinite(table.scores[np.arange(len(right)), right])
            chances = _chances(policy.scores(table), held, self.batch.held_weight)
            gradients.append((_one_hot(right, chances.shape[1]) - chances) * possible[:, None])
        return gradients


@dataclass(frozen=True)
class Reinforcement:
    """REINFORCE. It tracks each dialogue several times by sampling, and favours the better attempts."""

    batch: Batch
    reward: Reward
    attempts: int

    def gradients(self, policy: Policy, random: np.random.Generator) -> list[np.ndarray]:
        """For each slot, by its table's scores."""

        def sample(chances: np.ndarray) -> np.ndarray:
            totals = chances.cumsum(-1)
            draws = random.random((*chances.shape[:-1], 1), np.float32) * totals[..., -1:]
            return (totals > draws).argmax(-1)

        courses = [policy.follow(self.batch, table, self.attempts, sample) for table in self.batch.slots]
        rewards = self.reward(np.stack([states for states, _ in courses], -1)).astype(np.float32)
        # Dividing by the spread lets a dialogue that seldom goes well teach as much as any other.
        advantages = (rewards - rewards.mean(1, keepdims=True)) / (rewards.std(1, keepdims=True) + 1e-3)
        by_turn = advantages.repeat(self.batch.lengths, axis=0) / self.attempts
        return [np.einsum("ta,tac->tc", by_turn, gradients) for _, gradients in courses]


def train(
    policy: Policy,
    objectives: Sequence[Supervision | Reinforcement],
    epochs: int,
    rate: float,
    seed: int,
    scopes: Callable[[str], Sequence[str]] = lambda slot: (ANY_SLOT, slot),
    learnable: np.ndarray | None = None,
) -> None:
    """AdaGrad, a step for each batch and slot. It changes the `learnable` cues in the slot's `scopes`."""
    order, random = np.random.default_rng(seed).spawn(2)
    # They start at 1, or else the faintest gradient would move a rare cue by a whole step.
    squares: dict[str, np.ndarray] = defaultdict(lambda: np.ones_like(policy.weights[ANY_SLOT]))
    for _ in range(epochs):
        for place in order.permutation(len(objectives)).tolist():
            objective = objectives[place]
            for table, by_score in zip(
                objective.batch.slots, objective.gradients(policy, random), strict=True
            ):
                numbers, gradient = table.cue_numbers, table.cues.T @ by_score.ravel()
                if learnable is not None:
                    gradient *= learnable[numbers]
                for scope in scopes(table.name):
                    squares[scope][numbers] += gradient**2
                    policy.weights[scope][numbers] += rate * gradient / np.sqrt(squares[scope][numbers])


def _chances(scores: np.ndarray, held: np.ndarray, held_weight: float) -> np.ndarray:
    is_held = _one_hot(held, scores.shape[-1])
    is_held[..., EMPTY] = False
    return softmax(scores + np.float32(held_weight) * is_held, axis=-1)


def _one_hot(choices: np.ndarray, width: int) -> np.ndarray:
    return choices[..., None] == np.arange(width)
