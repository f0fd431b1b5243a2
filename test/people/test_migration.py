"""A database that the first release wrote opens whole."""

import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

from grandpal_dialog.people.database import VERSION, Database
from grandpal_dialog.people.participants import People
from grandpal_dialog.people.profiles import Profiles
from grandpal_dialog.reminders.store import ReminderStore


def test_every_row_is_kept_and_participants_become_people(tmp_path):
    path = tmp_path / "web.sqlite"
    with closing(sqlite3.connect(path)) as old:
        old.row_factory = sqlite3.Row
        old.executescript(Path(__file__).with_name("schema_1.sql").read_text("utf-8"))
        tables = [name for (name,) in old.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        before = {table: list(map(dict, old.execute(f"SELECT * FROM {table}"))) for table in tables}
    assert len(before) == 5 and all(before.values())

    database = Database(path)
    for table, rows in before.items():
        assert list(map(dict, database.rows(f"SELECT {', '.join(rows[0])} FROM {table}"))) == rows
    assert database.row("PRAGMA user_version")[0] == VERSION
    assert database.row("PRAGMA integrity_check")[0] == "ok"

    maria = Profiles(database).get("p001")
    assert (maria.name, maria.gender) == ("Maria da Conceição", "female") and "costureira" in maria.about
    assert not maria.remember  # Her consent was to the corpus.
    assert People(database).consented_turns(maria.number)[0]["text"] == "Nasci em Viseu."
    ReminderStore(database).add(maria.number, "Lanchar", datetime(2027, 1, 6, 16), now=datetime(2027, 1, 6))
    assert People(database).add("Nova") == 5  # The fourth was erased.
