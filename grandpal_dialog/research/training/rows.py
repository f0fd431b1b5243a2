"""From dialogues to batches of tokens in which each reply is learnt once."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from grandpal_dialog.generation.dialogue_format import DialogueFormat
from grandpal_dialog.generation.likelihood import Row
from grandpal_dialog.research.training.corpus import chunks

SORTED_BATCHES = 50


@dataclass(frozen=True)
class Windows:
    """Cuts a dialogue into rows of at most `context` + 1 turns and `limit` tokens.

    A row begins with up to `carried` turns of the one before, which carry no loss. So every reply
    follows between 1 and `context` turns of its own dialogue, encoded exactly as the robot encodes them.
    """

    form: DialogueFormat
    context: int
    limit: int
    carried: int = 2
    second_speaker_only: bool = False

    def rows(self, dialogues: Iterable[Sequence[str]], openings: bool = False) -> list[Row]:
        """With `openings`, the first turn is learnt too, unless a chat template makes it a prompt."""
        return [row for turns in dialogues for row in self._cut(turns, openings)]

    def _cut(self, turns: Sequence[str], openings: bool) -> list[Row]:
        rows: list[Row] = []
        start = 0
        for index in range(1, len(turns), 2 if self.second_speaker_only else 1):
            reply = self.form.utterance(turns[index])[: self.limit * 3 // 4]
            room = self.limit - len(reply)
            if index - start > self.context or len(prompt := self.form.encode(turns[start:index])) > room:
                start = max(start, index - min(self.carried, self.context))
                prompt = self.form.prompt(turns[start:index], room, self.context)
            # A chat template gives the two speakers different roles, so each has a row of their own.
            row = next((row for row in rows[-2:] if prompt[: len(row.tokens)] == row.tokens), None)
            if row is None:
                rows.append(row := Row([], []))
                if openings and index == 1 and prompt == self.form.utterance(turns[0]):
                    row.extend(prompt[:1], prompt[1:])
            row.extend(prompt[len(row.tokens) :], reply)
        return rows


def shuffled_batches(rows: Sequence[Row], size: int, seed: int) -> list[list[Row]]:
    """Every row once, in batches of like length so that little is padding, in an order set by `seed`."""
    generator = random.Random(seed)
    pools = chunks(generator.sample(rows, len(rows)), size * SORTED_BATCHES)
    batches = [batch for pool in pools for batch in chunks(sorted(pool, key=len), size)]
    generator.shuffle(batches)
    return batches
