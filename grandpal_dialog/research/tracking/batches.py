"""The tracker's view of some dialogues as arrays, so that training can follow each many times over."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np
from scipy.sparse import csr_array

from grandpal_dialog.intents.cues import Cue
from grandpal_dialog.intents.schema import IntentSchema, Slot
from grandpal_dialog.intents.tracker import State, Tracker, Utterance
from grandpal_dialog.intents.weights import FEATURES

EMPTY = 0
"""As a state, a slot with no value. As a choice, leaving the slot as it is. Values are numbered from 1."""
UNLISTED = -1
"""A right value that the slot does not list, and so no tracker can reach."""


@dataclass(frozen=True)
class SlotTable:
    """One slot's candidates at every turn of a batch."""

    name: str
    scores: np.ndarray
    """[turn, choice], by the tracker as it is. Minus infinity where it rules a value out."""
    cues: csr_array
    """A row for each cell of `scores`, and a column for each of `cue_numbers`."""
    cue_numbers: np.ndarray


@dataclass(frozen=True)
class Batch:
    """Some dialogues about one intent, with their turns one after another. It holds no labels."""

    lengths: np.ndarray
    """Of each dialogue, in turns."""
    slots: list[SlotTable]
    held_weight: float
    """Added to the score of the value that a slot has already: all that depends on earlier choices."""

    @property
    def starts(self) -> np.ndarray:
        return self.lengths.cumsum() - self.lengths

    @property
    def ends(self) -> np.ndarray:
        """The last turn of each dialogue."""
        return self.lengths.cumsum() - 1


class Encoder:
    """Makes batches that number their cues alike."""

    def __init__(self) -> None:
        self.numbers: dict[Cue, int] = defaultdict(count().__next__)

    def batch(self, tracker: Tracker, dialogues: Sequence[Sequence[Utterance]]) -> Batch:
        turns = [said for dialogue in dialogues for said in dialogue]
        tables = [self._table(tracker, slot, turns) for slot in tracker.schema.slots]
        return Batch(np.array(list(map(len, dialogues))), tables, tracker.weights[FEATURES.index("held")])

    def _table(self, tracker: Tracker, slot: Slot, turns: Sequence[Utterance]) -> SlotTable:
        choices = {value: choice for choice, value in enumerate([None, *slot.values])}
        scores = np.full((len(turns), len(choices)), -np.inf, np.float32)
        sizes = np.zeros(scores.shape, int)
        numbers: list[int] = []
        amounts: list[float] = []
        for turn, said in enumerate(turns):
            candidates = tracker.candidates(slot, {}, said)
            cues = tracker.cues(slot, said, candidates)
            places = [choices[value] for value in candidates.values]
            scores[turn, places] = tracker.scores(slot, said, candidates)
            sizes[turn, places] = list(map(len, cues))
            for own in cues:
                numbers += map(self.numbers.__getitem__, own)
                amounts += own.values()
        cue_numbers, columns = np.unique(numbers, return_inverse=True)
        row_starts = np.append(0, sizes.cumsum()).astype(np.int32)
        matrix = csr_array((np.array(amounts, np.float32), columns.astype(np.int32), row_starts))
        return SlotTable(slot.name, scores, matrix, cue_numbers)


def numbered(schema: IntentSchema, states: Sequence[State]) -> np.ndarray:
    """[state, slot]: the number of each value."""

    def number(slot: Slot, value: str | None) -> int:
        if value is None:
            return EMPTY
        return slot.values.index(value) + 1 if value in slot.values else UNLISTED

    return np.array([[number(slot, state.get(slot.name)) for slot in schema.slots] for state in states])
