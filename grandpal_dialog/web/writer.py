"""Writes that nobody should wait for, and that a locked or full database must not lose."""

import sqlite3
import threading
from collections import deque
from collections.abc import Callable
from pathlib import Path

from grandpal_dialog.people.database import Database
from grandpal_dialog.people.participants import People, Talk

MAX_WAITING = 10_000
_RETRY = 0.5
"""Seconds between tries, and between checks that the database could be written to."""
Write = Callable[[Database], object]


class Writer:
    """Makes its writes in order, on a thread and a connection of its own, and tries each until it works.

    `reader` is a connection that never writes, so that reading from it never waits for a lock.
    """

    def __init__(self, path: Path | None) -> None:
        self.database = Database(path)
        self.database.rows("PRAGMA busy_timeout = 1500")
        self.reader = Database(path)
        self.problem = ""
        """Why the database cannot be written to now."""
        self.lost = 0
        """Writes refused because too many were waiting."""
        self._waiting: deque[Write] = deque()
        self._changed = threading.Condition()
        self._open = True
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._thread.start()

    def close(self) -> None:
        self.flush()
        with self._changed:
            self._open = False
            self._changed.notify_all()
        self._thread.join()
        self.reader.close()
        self.database.close()

    def submit(self, write: Write) -> None:
        with self._changed:
            if len(self._waiting) < MAX_WAITING:
                self._waiting.append(write)
                self._changed.notify_all()
            else:
                self.lost += 1

    def record(self, talk: Talk, turn: str, speaker: str, text: str, by_operator: bool = False) -> bool:
        """Whether it will be recorded. Consent must stand both now and when it is written."""
        person = People(self.reader).get(talk.participant)
        if not (person and person["consent"]):
            return False
        self.submit(lambda database: People(database).record(talk, turn, speaker, text, by_operator))
        return True

    def flush(self, timeout: float = 5.0) -> None:
        """Wait for the writes so far, unless the database is failing."""
        with self._changed:
            self._changed.wait_for(lambda: self.problem or not self._waiting, timeout)

    def _work(self) -> None:
        while self._open:
            with self._changed:
                self._changed.wait_for(lambda: (self._waiting and not self.problem) or not self._open, _RETRY)
                write = self._waiting[0] if self._waiting else None
            problem = self._try(write or _check)
            with self._changed:
                self.problem = problem
                if write and not problem:
                    self._waiting.popleft()
                self._changed.notify_all()

    def _try(self, write: Write) -> str:
        try:
            write(self.database)
        except sqlite3.IntegrityError:  # Its person has been erased meanwhile.
            return ""
        except sqlite3.Error as error:
            return str(error)
        return ""


def _check(database: Database) -> None:
    database.write("BEGIN IMMEDIATE")
