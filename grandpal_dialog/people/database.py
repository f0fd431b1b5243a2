"""One SQLite file, private to its owner, in which a write that has returned is on the disk."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from grandpal_dialog import UserError

VERSION = 3
PAGE = 50
"""Rows on a page of any list."""
_APPLICATION = int.from_bytes(b"GPal", "big")
_SCHEMA = Path(__file__).with_name("schema")
"""Each file's name begins with the version that brought it. A released version's files never change."""


def database_path(given: str | Path | None) -> Path:
    """The file that the robot, the console and `grandpal people` share, unless another is `given`."""
    return Path(given).expanduser() if given else user_data_path("grandpal_dialog") / "web.sqlite"


class Database:
    """Any thread may call in, and several processes may have it open. With no `path` it is kept in memory."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self._lock = threading.RLock()
        try:
            if path:
                path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                path.touch(mode=0o600)
            self._connection = sqlite3.connect(path or ":memory:", check_same_thread=False)
            self._connection.row_factory = sqlite3.Row
            self._prepare()
        except (sqlite3.Error, OSError) as error:
            raise UserError(f"Cannot use {path} as the database ({error}). Name another file.") from None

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
        self._version()
        for file in (Path(f"{self.path}{suffix}") for suffix in ("", "-wal", "-shm")):
            if self.path and file.exists():
                file.chmod(0o600)
        self._connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
            "PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY;"
        )
        if self._version() < VERSION:
            self._migrate()

    def _version(self) -> int:
        """0 for a new file."""
        query = (
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
        )
        application, version, tables = self.rows(query)[0]
        if tables and application != _APPLICATION:
            raise sqlite3.DatabaseError("it belongs to another program")
        if version > VERSION:
            raise sqlite3.DatabaseError(f"its schema is version {version}, and this release reads {VERSION}")
        return version

    def _migrate(self) -> None:
        """In one transaction, so that a kill leaves the old version whole and two processes do it once."""
        with self.transaction() as connection:
            connection.execute("BEGIN IMMEDIATE")
            for version in range(self._version() + 1, VERSION + 1):
                for file in sorted(_SCHEMA.glob(f"{version}_*.sql")):
                    # Not `executescript`, which would commit.
                    for statement in file.read_text("utf-8").split(";\n"):
                        connection.execute(statement)
            connection.execute(f"PRAGMA application_id = {_APPLICATION}")
            connection.execute(f"PRAGMA user_version = {VERSION}")
