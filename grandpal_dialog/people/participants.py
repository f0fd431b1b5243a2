"""Participants, their consent and their recorded talks."""

import secrets
from dataclasses import dataclass, field
from sqlite3 import Row

from grandpal_dialog.people.database import Database
from grandpal_dialog.turns.records import new_id


@dataclass(frozen=True)
class Talk:
    """A conversation that may be recorded. It enters the database with its first recorded turn."""

    participant: int | None
    source: str
    key: str = field(default_factory=new_id)


class People:
    """Reads and writes the participants and their talks in the database."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, name: str, gender: str = "", profile: str = "", other_names: str = "") -> int:
        query = "INSERT INTO participants (key, name, gender, profile, other_names) VALUES (?, ?, ?, ?, ?)"
        added = self._database.write(query, secrets.token_urlsafe(12), name, gender, profile, other_names)
        assert added.lastrowid
        return added.lastrowid

    def describe(self, participant: int, name: str, gender: str, profile: str, other_names: str) -> None:
        query = "UPDATE participants SET name = ?, gender = ?, profile = ?, other_names = ? WHERE id = ?"
        self._database.write(query, name, gender, profile, other_names, participant)

    def consent(self, participant: int, note: str | None) -> None:
        """`note` says how consent was given; None withdraws it."""
        query = "UPDATE participants SET consent = ?, consented = datetime('now') WHERE id = ?"
        self._database.write(query, note, participant)

    def erase(self, participant: int) -> None:
        self._database.write("DELETE FROM participants WHERE id = ?", participant)
        self._database.scrub()

    def get(self, participant: int | None) -> Row | None:
        return self._database.row("SELECT * FROM participants WHERE id = ?", participant)

    def with_key(self, key: str) -> Row | None:
        return self._database.row("SELECT * FROM participants WHERE key = ?", key)

    def everyone(self) -> list[Row]:
        return self._database.rows("SELECT * FROM participants ORDER BY name COLLATE NOCASE")

    def listing(self, page: int) -> list[Row]:
        return self._database.page(
            page,
            "SELECT *, (SELECT count(*) FROM talks WHERE participant = p.id) AS talks "
            "FROM participants p ORDER BY id DESC",
        )

    def totals(self) -> dict[str, int]:
        tables = ("participants", "talks", "turns")
        return {table: self._database.rows(f"SELECT count(*) FROM {table}")[0][0] for table in tables}

    def record(self, talk: Talk, turn: str, speaker: str, text: str, by_operator: bool = False) -> bool:
        """The only way in for what people say, and closed without consent. More text extends its `turn`."""
        with self._database.transaction() as connection:
            person = self.get(talk.participant)
            if not (text and person and person["consent"]):
                return False
            if not self._database.row("SELECT 1 FROM talks WHERE key = ?", talk.key):
                connection.execute(
                    "INSERT INTO talks (key, participant, source) VALUES (?, ?, ?)",
                    (talk.key, talk.participant, talk.source),
                )
            connection.execute(
                "INSERT INTO turns (talk, key, speaker, by_operator, original) "
                "SELECT id, ?, ?, ?, ? FROM talks WHERE key = ? "
                "ON CONFLICT (talk, key, speaker) "
                "DO UPDATE SET original = original || ' ' || excluded.original",
                (turn, speaker, by_operator, text, talk.key),
            )
        return True

    def correct(self, talk: int, turn: int, text: str | None) -> None:
        """The original stays. None restores it, and an empty text leaves the turn out of the export."""
        query = "UPDATE turns SET corrected = nullif(?, original) WHERE talk = ? AND id = ?"
        self._database.write(query, text, talk, turn)

    def talks(self, participant: int, page: int = 1) -> list[Row]:
        """Newest first."""
        return self._database.page(
            page,
            "SELECT *, (SELECT count(*) FROM turns WHERE talk = t.id) AS turns, "
            "(SELECT text FROM turns WHERE talk = t.id ORDER BY id LIMIT 1) AS opening "
            "FROM talks t WHERE participant = ? ORDER BY id DESC",
            participant,
        )

    def talk(self, talk: int) -> Row | None:
        return self._database.row("SELECT * FROM talks WHERE id = ?", talk)

    def turns(self, talk: int, page: int = 1) -> list[Row]:
        return self._database.page(page, "SELECT * FROM turns WHERE talk = ? ORDER BY id", talk)

    def everything_said(self, participant: int) -> str:
        """The text of all their talks, as heard and as corrected, whether or not consent stands."""
        query = (
            "SELECT group_concat(original || ' ' || coalesce(corrected, ''), ' ') "
            "FROM turns JOIN talks ON talk = talks.id WHERE participant = ?"
        )
        return self._database.rows(query, participant)[0][0] or ""

    def consented_turns(self, participant: int) -> list[Row]:
        return self._database.rows(
            "SELECT talk, source, speaker, by_operator, text FROM turns JOIN talks ON talk = talks.id "
            "JOIN participants p ON participant = p.id WHERE p.id = ? AND consent IS NOT NULL "
            "ORDER BY talk, turns.id",
            participant,
        )
