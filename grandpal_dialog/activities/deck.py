"""Which item comes next for the person who is there."""

import random
from collections.abc import Sequence

from grandpal_dialog.activities.items import Item
from grandpal_dialog.activities.subjects import touches
from grandpal_dialog.people.database import Database
from grandpal_dialog.people.person import Person


class Deck:
    """The items of one conversation, shuffled within each group. A known person's used ones are on disk."""

    def __init__(
        self, groups: Sequence[Sequence[Item]], person: Person, database: Database | None, seed: str
    ) -> None:
        shuffler = random.Random(seed)
        self._items = [item for group in groups for item in shuffler.sample(group, len(group))]
        self._person, self._database = person.number, database
        self._used: tuple[str, ...] = ()
        self.uses = 0
        """How many items this conversation has had."""

    def load(self) -> None:
        """Take in what the person was given in earlier conversations."""
        if self._database and self._person is not None:
            query = "SELECT item FROM used_activities WHERE participant = ? ORDER BY id"
            self._used = tuple(row["item"] for row in self._database.rows(query, self._person))

    def next(self, kind: str, avoid: str) -> Item | None:
        """One that is unused or, once all are used, the one from longest ago. It changes nothing."""
        last_used = {key: place for place, key in enumerate(self._used)}
        of_kind = (item for item in self._items if item.kind == kind)
        in_order = sorted(of_kind, key=lambda item: last_used.get(item.key, -1))
        fit = (
            item for item in in_order if not touches(" ".join((item.text, *item.answers, item.hint)), avoid)
        )
        return next(fit, None)

    def use(self, key: str) -> None:
        if self._used[-1:] == (key,):
            return
        self.uses += 1
        self._used = (*(used for used in self._used if used != key), key)
        if self._database and self._person is not None:
            # Through `participants`, so that nothing is written for a person who has just been erased.
            self._database.write(
                "INSERT OR REPLACE INTO used_activities (participant, item) "
                "SELECT id, ? FROM participants WHERE id = ?",
                key,
                self._person,
            )
