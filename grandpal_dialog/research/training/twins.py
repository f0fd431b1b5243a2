"""Dialogues that are rewordings of each other. DailyDialog has many, within its splits and across them."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate, pairwise

import numpy as np
from scipy.sparse import csr_matrix

from grandpal_dialog.research.training.corpus import Dialogue

SHARE = 0.3
"""Two dialogues are twins if this share of the shorter one's word trigrams stand in the other."""
LEAST_SHARED = 6
"""Trigrams. Fewer are shared by any two dialogues that say "Thank you very much. You're welcome."."""
DIALOGUES_AT_ONCE = 1000

Turns = Sequence[str]


def twins(dialogues: Sequence[Turns], among: Sequence[Turns]) -> list[list[int]]:
    """For each dialogue, the places of its twins in `among`."""
    trigrams = _trigrams([*dialogues, *among])
    ours, theirs = trigrams[: len(dialogues)], trigrams[len(dialogues) :].T.tocsr()
    sizes = np.diff(trigrams.indptr)
    found: list[list[int]] = [[] for _ in dialogues]
    for start in range(0, len(dialogues), DIALOGUES_AT_ONCE):
        shared = (ours[start : start + DIALOGUES_AT_ONCE] @ theirs).tocoo()
        rows, places = shared.row + start, shared.col
        shorter = np.minimum(sizes[rows], sizes[len(dialogues) + places])
        close = shared.data >= np.maximum(SHARE * shorter, LEAST_SHARED)
        for row, place in zip(rows[close], places[close], strict=True):
            found[row].append(int(place))
    return found


def without_twins(held_out: Sequence[Turns], trained: Sequence[Turns]) -> list[Turns]:
    return [turns for turns, found in zip(held_out, twins(held_out, trained), strict=True) if not found]


def twin_exchanges(dialogues: Sequence[Turns]) -> list[set[int]]:
    """For each exchange, counted through the dialogues, those that would give its reply away.

    They are the exchanges of its own dialogue and of that dialogue's twins, and its copies anywhere else.
    """
    starts = [0, *accumulate(len(turns) - 1 for turns in dialogues)]
    keys = [[Dialogue(pair).key for pair in pairwise(turns)] for turns in dialogues]
    copies = defaultdict(set)
    for place, key in enumerate(key for of_dialogue in keys for key in of_dialogue):
        copies[key].add(place)
    barred = []
    for own, others in enumerate(twins(dialogues, dialogues)):
        family = {place for other in (own, *others) for place in range(starts[other], starts[other + 1])}
        barred += [family | copies[key] for key in keys[own]]
    return barred


def _trigrams(dialogues: Sequence[Turns]) -> csr_matrix:
    """A row for each dialogue, with a 1 for each trigram that it holds."""
    numbers: dict[tuple[str, ...], int] = {}
    columns: list[int] = []
    ends = [0]
    for turns in dialogues:
        words = re.findall(r"\w+", " ".join(turns).casefold())
        trigrams = zip(words, words[1:], words[2:], strict=False)
        columns += {numbers.setdefault(trigram, len(numbers)) for trigram in trigrams}
        ends.append(len(columns))
    return csr_matrix((np.ones(len(columns), np.int32), columns, ends), (len(dialogues), len(numbers) + 1))
