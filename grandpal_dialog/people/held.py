"""Everything that the database holds about one person, whichever tables it has."""

from collections.abc import Iterator
from typing import Any

from grandpal_dialog.people.database import Database

_REFERRING = (
    'SELECT t.name, k."from", coalesce(k."to", \'rowid\') '
    "FROM sqlite_master t, pragma_foreign_key_list(t.name) k "
    "WHERE t.type = 'table' AND k.\"table\" = ? ORDER BY t.name"
)


def held_about(database: Database, person: int) -> dict[str, list[dict[str, Any]]]:
    """By table: their own row, the rows that refer to it, the rows that refer to those, and so on."""
    held: dict[str, list[dict[str, Any]]] = {}
    for table, condition in _conditions(database, ("participants",), "id = ?"):
        rows = database.rows(f'SELECT * FROM "{table}" WHERE {condition}', person)
        held.setdefault(table, []).extend(map(dict, rows))
    return held


def _conditions(database: Database, path: tuple[str, ...], condition: str) -> Iterator[tuple[str, str]]:
    """The last table of `path` and each table under it, with the condition that picks the person's rows."""
    table = path[-1]
    yield table, condition
    for child, column, target in database.rows(_REFERRING, table):
        if child not in path:
            theirs = f'"{column}" IN (SELECT {target} FROM "{table}" WHERE {condition})'
            yield from _conditions(database, (*path, child), theirs)
