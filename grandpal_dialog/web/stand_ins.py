"""Draws a pseudonym for each name, and keeps it in the database so that it never changes."""

import random
from collections.abc import Collection, Iterator
from itertools import count, permutations
from sqlite3 import Row

from grandpal_dialog.people.database import Database
from grandpal_dialog.web.digests import digest
from grandpal_dialog.web.names import folded, name_list


class StandIns:
    """No pseudonym holds one of the `real` names, and no two names in anyone's talks share a pseudonym."""

    def __init__(self, database: Database, real: Collection[str]) -> None:
        self._database, self._real = database, real
        self._known: dict[tuple[int, str], str] = {}

    def of(self, person: Row, name: str, gender: str, listed: bool) -> str:
        """A name that is `listed` for the person is hidden in everyone's talks; any other, in their own."""
        if (person["id"], name) not in self._known:
            self._known[person["id"], name] = self._fetch(person, name, gender, listed)
        return self._known[person["id"], name]

    def _fetch(self, person: Row, name: str, gender: str, listed: bool) -> str:
        row = (person["id"], digest(person["key"], name, listed))
        with self._database.transaction() as connection:
            kept = self._database.row(
                "SELECT pseudonym FROM pseudonyms WHERE participant = ? AND name = ?", *row
            )
            if kept and self._is_free(kept[0]):
                return kept[0]
            query = "SELECT pseudonym FROM pseudonyms WHERE ? OR listed OR participant = ?"
            taken = {other for (other,) in self._database.rows(query, listed, person["id"])}
            pool = [
                one for one in name_list(gender) if self._is_free(one) and folded(one) not in name.split()
            ]
            drawn = next(other for other in _candidates(pool) if other not in taken)
            connection.execute("REPLACE INTO pseudonyms VALUES (?, ?, ?, ?)", (*row, listed, drawn))
            return drawn

    def _is_free(self, pseudonym: str) -> bool:
        return not any(folded(part) in self._real for part in pseudonym.split())


def _candidates(pool: list[str]) -> Iterator[str]:
    """Single names in random order, then double ones, and last numbered ones."""
    random.shuffle(pool)
    yield from pool
    yield from map(" ".join, permutations(pool, 2))
    yield from (f"Pessoa {number}" for number in count(1))
