"""Adding people and changing their profiles, for `grandpal people` and the console."""

import re
import secrets
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from grandpal_dialog import UserError
from grandpal_dialog.people.database import Database
from grandpal_dialog.people.person import Person, find_person
from grandpal_dialog.portuguese.text import plain
from grandpal_dialog.settings import check
from grandpal_dialog.turns.requests import MAX_TEXT

MAX_ID = 64
MAX_NAME = 200
"""Both in characters."""
FIELDS = ("name", "gender", "volume", "speaking_rate", "patience", "about", "avoid")
CODE = re.compile(r"[pP](0[0-9]{2}|[1-9][0-9]{2,8})")
"""The form of the code that the database makes from each person's number."""
_COLUMNS = {"about": "profile", "id": "handle"}
_GENDERS = dict.fromkeys(("female", "f", "fem", "feminino", "feminina", "mulher", "woman"), "female")
_GENDERS |= dict.fromkeys(("male", "m", "masc", "masculino", "h", "homem", "man"), "male")
_GENDERS |= dict.fromkeys(("", "outro", "other"), "")


class Profiles:
    """`fields` are any of `FIELDS`, as values or as typed text. An empty text clears a field."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def everyone(self) -> list[Person]:
        people = map(Person.of, self._database.rows("SELECT * FROM participants"))
        return sorted(people, key=lambda person: (plain(person.name), person.id))

    def get(self, identity: str) -> Person:
        if person := find_person(self._database, unicodedata.normalize("NFC", identity)):
            return person
        raise UserError(f"Nobody has the id {identity!r}. `grandpal people list` shows the ids.")

    def add(self, identity: str, fields: Mapping[str, Any], remember: bool = False) -> Person:
        with self.editing() as editor:
            number = editor.add(identity, fields)
            if remember:
                editor.note_consent(number)
        return self.get(identity)

    def change(self, person: int, fields: Mapping[str, Any]) -> None:
        """`person` is `Person.number`. A field called `id` gives them another id."""
        with self.editing() as editor:
            editor.change(person, fields)

    def set_remember(self, person: int, remember: bool) -> None:
        """Note their consent to being remembered or withdraw it, which erases their memories."""
        with self.editing() as editor:
            if remember:
                editor.note_consent(person)
            else:
                editor.withdraw_consent(person)
        if not remember:
            self._database.scrub()

    @contextmanager
    def editing(self) -> Iterator["Editor"]:
        """All the changes in the block are made or, after an error, none."""
        with self._database.transaction() as connection:
            connection.execute("BEGIN IMMEDIATE")
            yield Editor(self._database)


class Editor:
    """The changes that can be made inside `Profiles.editing`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, identity: str, fields: Mapping[str, Any]) -> int:
        """An id that has the form of a code not yet given, such as P012, becomes their code too."""
        code = CODE.fullmatch(identity.strip())
        last = self._database.row("SELECT seq FROM sqlite_sequence WHERE name = 'participants'")
        [(number,)] = self._database.rows(
            "INSERT INTO participants (id, key, name, gender, profile, other_names) "
            "VALUES (?, ?, '', '', '', '') RETURNING id",
            int(code[1]) if code and int(code[1]) > (last[0] if last else 0) else None,
            secrets.token_urlsafe(12),
        )
        self.change(number, {"id": identity, "name": "", **fields})
        return number

    def change(self, person: int, fields: Mapping[str, Any]) -> None:
        for name, given in fields.items():
            value = self._reserve_id(person, given) if name == "id" else _checked(name, given)
            column = _COLUMNS.get(name, name)
            self._database.rows(f"UPDATE participants SET {column} = ? WHERE id = ?", value, person)

    def note_consent(self, person: int) -> None:
        query = "UPDATE participants SET remember = coalesce(remember, datetime('now')) WHERE id = ?"
        self._database.rows(query, person)

    def withdraw_consent(self, person: int) -> None:
        query = "UPDATE participants SET remember = NULL, remember_withdrawn = datetime('now') WHERE id = ?"
        self._database.rows(query, person)
        self._database.rows("DELETE FROM memories WHERE participant = ?", person)

    def has_withdrawn(self, person: int) -> bool:
        query = "SELECT 1 FROM participants WHERE id = ? AND remember IS NULL AND remember_withdrawn NOT NULL"
        return bool(self._database.row(query, person))

    def _reserve_id(self, person: int, given: str) -> str:
        identity = unicodedata.normalize("NFC", given).strip()
        if not (identity.isprintable() and 0 < len(identity) <= MAX_ID and identity[0].isalnum()):
            raise UserError(
                f"An id has 1 to {MAX_ID} characters and begins with a letter or digit: not {given!r}."
            )
        for other in self._database.rows("SELECT handle, code, name FROM participants WHERE id != ?", person):
            for kind, taken in (("id", other["handle"]), ("code", other["code"])):
                if taken and taken.casefold() == identity.casefold():
                    raise UserError(
                        f"{identity} is already the {kind} of {other['name']}. Choose another id."
                    )
        if code := CODE.fullmatch(identity):  # Nobody may be given that code later.
            query = "UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = 'participants'"
            self._database.rows(query, int(code[1]))
        return identity


def _checked(name: str, value: Any) -> str | float | None:
    if name not in FIELDS:
        raise UserError(f"A profile has no field called {name}. It has {', '.join(FIELDS)}.")
    text = unicodedata.normalize("NFC", "" if value is None else str(value)).strip()
    if name in ("volume", "speaking_rate", "patience"):
        return check(name, text) if text else None
    if name == "gender":
        return check("person_gender", _GENDERS.get(plain(text), text))
    if name == "name" and not any(map(str.isalpha, text)):
        raise UserError("A person needs a name.")
    if len(text) > (limit := MAX_NAME if name == "name" else MAX_TEXT):
        raise UserError(f"{name} can have at most {limit} characters. Shorten it.")
    return " ".join(text.split()) if name == "name" else text
