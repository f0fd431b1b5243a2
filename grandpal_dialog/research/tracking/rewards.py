"""What a whole dialogue earns. A learner gets this one number, and never which turn or slot was wrong.

Each function takes the attempts' `states` last, as [turn, attempt, slot], and gives [dialogue, attempt].
"""

import numpy as np

from grandpal_dialog.research.tracking.batches import EMPTY, Batch


def joint_goal_accuracy(batch: Batch, right: np.ndarray, states: np.ndarray) -> np.ndarray:
    """The share of turns after which every slot is as in `right`, [turn, slot]."""
    hits = (states == right[:, None]).all(-1)
    return np.add.reduceat(hits.astype(float), batch.starts) / batch.lengths[:, None]


def success(batch: Batch, goals: np.ndarray, states: np.ndarray) -> np.ndarray:
    """Whether the last state is the goal, [dialogue, slot]."""
    return (states[batch.ends] == goals[:, None]).all(-1)


def marked_ending(batch: Batch, endings: np.ndarray, good: np.ndarray, states: np.ndarray) -> np.ndarray:
    """For a robot's dialogues, which were held once. A `good` ending earns more the sooner it is reached.

    A bad one must be avoided by leaving a value out, since any other value would be a guess.
    """
    soon = joint_goal_accuracy(batch, endings.repeat(batch.lengths, axis=0), states)
    last = states[batch.ends]
    no_guess = ((last == endings[:, None]) | (last == EMPTY)).all(-1)
    return np.where(good[:, None], soon, no_guess & ~success(batch, endings, states))
