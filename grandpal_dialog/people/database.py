"""One SQLite file, private to its owner, in which a write that has returned is on the disk."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from grandpal_dialog import UserError

VERSION = 1
PAGE = 50
"""Rows on a page of any list."""
_APPLICATION = int.from_bytes(b"GPal", "big")
_NOW = "TEXT NOT NULL DEFAULT (datetime('now'))"
# AUTOINCREMENT: the number of an erased participant or talk must never come to mean another.
_SCHEMA = f"""
BEGIN;
CREATE TABLE participants (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code TEXT GENERATED ALWAYS AS (printf('P%03d', id)),
    key TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    gender TEXT NOT NULL,
    profile TEXT NOT NULL,
    other_names TEXT NOT NULL,
    consent TEXT,
    consented TEXT
);
CREATE TABLE talks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    participant INTEGER NOT NULL REFERENCES participants ON DELETE CASCADE,
    source TEXT NOT NULL,
    started {_NOW}
);
CREATE INDEX talks_by_participant ON talks (participant);
CREATE TABLE turns (
    id INTEGER PRIMARY KEY,
    talk INTEGER NOT NULL REFERENCES talks ON DELETE CASCADE,
    key TEXT NOT NULL,
    speaker TEXT NOT NULL CHECK (speaker IN ('person', 'robot')),
    by_operator INTEGER NOT NULL,
    original TEXT NOT NULL,
    corrected TEXT,
    text TEXT GENERATED ALWAYS AS (coalesce(corrected, original)),
    UNIQUE (talk, key, speaker)
);
CREATE INDEX turns_by_talk ON turns (talk);
CREATE TABLE ratings (
    rater TEXT NOT NULL,
    participant INTEGER REFERENCES participants ON DELETE CASCADE,
    task TEXT NOT NULL,
    item TEXT NOT NULL,
    system TEXT NOT NULL,
    models TEXT NOT NULL,
    input TEXT NOT NULL,
    output TEXT NOT NULL,
    rating TEXT NOT NULL,
    time {_NOW},
    UNIQUE (rater, task, item)
);
CREATE INDEX ratings_by_system ON ratings (task, system, models, rating);
CREATE INDEX ratings_by_participant ON ratings (participant);
PRAGMA application_id = {_APPLICATION};
PRAGMA user_version = {VERSION};
COMMIT;
"""


class Database:
    """Any thread may call in."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = threading.RLock()
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            path.touch(mode=0o600)
            self._connection = sqlite3.connect(path, check_same_thread=False)
            self._connection.row_factory = sqlite3.Row
            self._prepare()
        except (sqlite3.Error, OSError) as error:
            raise UserError(
                f"Cannot use {path} as the database ({error}). Give another --database."
            ) from None

    def rows(self, query: str, *values: Any) -> list[sqlite3.Row]:
        with self._lock:
            return self._connection.execute(query, values).fetchall()

    def row(self, query: str, *values: Any) -> sqlite3.Row | None:
        return next(iter(self.rows(query, *values)), None)

    def page(self, number: int, query: str, *values: Any) -> list[sqlite3.Row]:
        """One row more than `PAGE` means that there is a next page."""
        return self.rows(f"{query} LIMIT ? OFFSET ?", *values, PAGE + 1, (number - 1) * PAGE)

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        with self._lock, self._connection:
            yield self._connection

    def write(self, query: str, *values: Any) -> sqlite3.Cursor:
        with self.transaction() as connection:
            return connection.execute(query, values)

    def scrub(self) -> None:
        """Rewrite the file and empty its log, so that neither holds a trace of deleted rows."""
        with self._lock:
            self._connection.executescript("VACUUM; PRAGMA wal_checkpoint(TRUNCATE);")

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def _prepare(self) -> None:
        application, version = (
            self.rows(f"PRAGMA {name}")[0][0] for name in ("application_id", "user_version")
        )
        new = not self.rows("SELECT 1 FROM sqlite_master")
        if not new and application != _APPLICATION:
            raise sqlite3.DatabaseError("it belongs to another program")
        if not new and version != VERSION:
            raise sqlite3.DatabaseError(f"its schema is version {version}, and this release reads {VERSION}")
        for file in (Path(f"{self.path}{suffix}") for suffix in ("", "-wal", "-shm")):
            if file.exists():
                file.chmod(0o600)
        self._connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
            "PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY;" + _SCHEMA * new
        )
