"""Whom the robot is talking to."""

from dataclasses import dataclass
from sqlite3 import Row

from grandpal_dialog import UserError
from grandpal_dialog.people.database import Database


@dataclass(frozen=True)
class Person:
    """A profile. The default is nobody known."""

    number: int | None = None
    """Their row in the database, which other tables refer to."""
    id: str = ""
    """What staff and behaviours know them by."""
    name: str = ""
    gender: str = ""
    volume: float | None = None
    speaking_rate: float | None = None
    patience: float | None = None
    about: str = ""
    """What staff or family have written about them."""
    avoid: str = ""
    """Subjects that the robot must not bring up."""
    remember: bool = False
    """Whether they have consented to being remembered from one conversation to the next."""

    @classmethod
    def of(cls, row: Row) -> "Person":
        same = {
            name: row[name] for name in ("name", "gender", "volume", "speaking_rate", "patience", "avoid")
        }
        identity = row["handle"] or row["code"]
        return cls(row["id"], identity, about=row["profile"], remember=bool(row["remember"]), **same)


def find_person(database: Database, identity: str) -> Person | None:
    """By their id, in any letter case."""
    query = "SELECT * FROM participants WHERE coalesce(handle, code) = ? COLLATE NOCASE"
    row = database.row(query, identity.strip())
    return Person.of(row) if row else None


def known_person(database: Database, identity: str) -> Person:
    if person := find_person(database, identity):
        return person
    raise UserError(f"Nobody in {database.path} has the id {identity!r}. See `grandpal people list`.")
