"""Each person's memories in the database. It needs no model, so the console and the commands use it too."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from sqlite3 import Connection
from typing import Any

from grandpal_dialog import UserError
from grandpal_dialog.people.database import Database
from grandpal_dialog.turns.records import new_id

MAX_TEXT = 500
"""Characters."""
MAX_MEMORIES = 20_000
"""For one person."""

_BLANK = (
    "UPDATE memories SET kept = 0, content = zeroblob(length(content)) WHERE participant = ? AND kept = 1"
)


@dataclass(frozen=True)
class Memory:
    """One thing that a person told, in their own words, or that staff wrote in its place."""

    text: str
    told: datetime
    asked: str = ""
    """The robot's question, if `text` only answers it."""
    by_staff: bool = False
    raised: str = ""
    """The day on which the robot brought it up by itself, if it has."""
    reading: dict[str, Any] = field(default_factory=dict)
    """What the robot made of the text. Empty until it has read it."""
    key: str = field(default_factory=new_id)
    """Names it for good, also once corrected."""


class MemoryStore:
    """`person` is always `Person.number`. What is erased or replaced is gone from the file and its log."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, person: int) -> list[Memory]:
        """Oldest first."""
        query = "SELECT key, content FROM memories WHERE participant = ? AND kept = 1 ORDER BY id"
        return sorted((_decode(*row) for row in self._database.rows(query, person)), key=lambda m: m.told)

    def get(self, person: int, key: str) -> Memory | None:
        query = "SELECT key, content FROM memories WHERE participant = ? AND kept = 1 AND key = ?"
        row = self._database.row(query, person, key)
        return _decode(*row) if row else None

    def count(self, person: int) -> int:
        return self.revision(person)[0]

    def revision(self, person: int) -> tuple[int, int]:
        """Differs after any change to their memories."""
        query = "SELECT count(*), coalesce(max(id), 0) FROM memories WHERE participant = ? AND kept = 1"
        count, latest = self._database.rows(query, person)[0]
        return count, latest

    def consents(self, person: int) -> bool:
        row = self._database.row("SELECT remember FROM participants WHERE id = ?", person)
        return bool(row and row[0])

    def add(self, person: int, text: str, now: datetime | None = None) -> Memory:
        """Something that staff wrote."""
        memory = Memory(_checked(text), now or datetime.now(), by_staff=True)
        if not self.change(person, added=[memory]):
            raise UserError("This person has not consented to being remembered. Note their consent first.")
        return memory

    def correct(self, person: int, key: str, text: str) -> None:
        """Put staff's text in the place of a memory's. A running robot reads it within a second or two."""
        old = self.get(person, key)
        if old is None:
            raise UserError("That memory has been erased or replaced since. List the memories again.")
        new = replace(old, text=_checked(text), by_staff=True, reading={})
        if new.text != old.text and not self.change(person, updated=[new]):
            raise UserError("This person has not consented to being remembered, so erase the memory instead.")

    def erase(self, person: int, key: str) -> None:
        self.change(person, erased=[key])

    def erase_all(self, person: int) -> None:
        self._database.write(_BLANK, person)
        self._empty_log()

    def change(
        self,
        person: int,
        added: Sequence[Memory] = (),
        updated: Sequence[Memory] = (),
        erased: Collection[str] = (),
    ) -> bool:
        """All in one transaction. Without consent it only erases, and returns False.

        A memory that someone has erased meanwhile is not brought back by updating it.
        """
        with self._database.transaction() as connection:
            connection.execute("BEGIN IMMEDIATE")
            consents = self.consents(person)
            for key in erased:
                _blank(connection, person, key)
            if consents:
                kept = [*(memory for memory in updated if _blank(connection, person, memory.key)), *added]
                if added and self.count(person) + len(kept) > MAX_MEMORIES:
                    raise UserError(f"A person can have at most {MAX_MEMORIES:,} memories. Erase some first.")
                connection.executemany(
                    "INSERT INTO memories (participant, key, content) VALUES (?, ?, ?)",
                    [(person, memory.key, _encode(memory)) for memory in kept],
                )
        if erased or updated:
            self._empty_log()
        return consents

    def _empty_log(self) -> None:
        self._database.rows("PRAGMA wal_checkpoint(TRUNCATE)")


def _blank(connection: Connection, person: int, key: str) -> bool:
    return connection.execute(f"{_BLANK} AND key = ?", (person, key)).rowcount > 0


def _checked(text: str) -> str:
    text = " ".join(text.split())
    if not any(character.isalnum() for character in text):
        raise UserError("A memory needs some words. To remove one, erase it.")
    if len(text) > MAX_TEXT:
        raise UserError(f"A memory can have at most {MAX_TEXT} characters. Split it into several.")
    return text


def _encode(memory: Memory) -> bytes:
    content = vars(memory) | {"told": memory.told.isoformat()}
    del content["key"]
    return json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode()


def _decode(key: str, encoded: bytes) -> Memory:
    content = json.loads(encoded.decode())
    return Memory(**content | {"told": datetime.fromisoformat(content["told"]), "key": key})
