"""Importing the home's spreadsheet of people."""

import math
from dataclasses import dataclass, field
from pathlib import Path

from grandpal_dialog import UserError
from grandpal_dialog.people.person import Person
from grandpal_dialog.people.profiles import CODE, FIELDS, Editor, Profiles
from grandpal_dialog.portuguese.text import fold, plain
from grandpal_dialog.tables import heading_key, read_table

MAX_ROWS = 2_000
COLUMNS = {
    "id": (
        "identificador",
        "código",
        "code",
        "número",
        "n.º",
        "n.º de utente",
        "n.º utente",
        "número de utente",
    ),
    "name": ("nome", "nome completo", "full name", "nome do utente", "nome do residente"),
    "gender": ("género", "sexo", "sex"),
    "volume": ("volume da voz",),
    "speaking_rate": ("pace", "rate", "speed", "ritmo", "velocidade", "ritmo da fala", "velocidade da fala"),
    "patience": ("paciência",),
    "about": ("sobre", "perfil", "profile", "notas", "notes", "observações", "obs", "história de vida"),
    "avoid": (
        "evitar",
        "a evitar",
        "assuntos a evitar",
        "temas a evitar",
        "subjects to avoid",
        "topics to avoid",
    ),
    "remember": (
        *("memória", "lembrar", "recordar", "memory", "autoriza memória", "consentimento memória"),
        *("consentimento de memória", "consentimento para memória", "consent to remember"),
    ),
    # It does not say to what, so it is never taken for consent to being remembered.
    "consent": ("consentimento", "autorização"),
}
_YES = ("sim", "s", "yes", "y", "true", "verdadeiro", "1")
_NO = ("nao", "n", "no", "false", "falso", "0")

Row = dict[str, str]


@dataclass
class Imported:
    """How many people an import added, changed and left as they were, and what it did not act on."""

    added: int = 0
    changed: int = 0
    unchanged: int = 0
    notes: list[str] = field(default_factory=list)


def import_people(profiles: Profiles, path: Path) -> Imported:
    """Add or update everyone in the file or, after an error, nobody. An empty cell changes nothing."""
    rows = list(read_table(path, COLUMNS, optional=COLUMNS.keys() - {"name"}))
    if not 0 < len(rows) <= MAX_ROWS:
        raise UserError(f"{path} has {len(rows)} people under its headings. It must have 1 to {MAX_ROWS}.")
    result = Imported()
    _settle_genders([row for _, row in rows], result)
    if any(row["consent"] for _, row in rows) and not any(row["remember"] for _, row in rows):
        result.notes.append(
            "The consent column does not say to what. If to being remembered, head it Memória."
        )
    has_ids = any(row["id"] for _, row in rows)
    with profiles.editing() as editor:
        before = {person.id.casefold(): person for person in profiles.everyone()}
        lines: dict[str, int] = {}
        for line, row in sorted(rows, key=lambda numbered: _code_number(numbered[1]["id"])):
            try:
                identity = row["id"] if has_ids else _id_by_name(row["name"], list(before.values()))
                if lines.setdefault(identity.casefold(), line) != line:
                    first = lines[identity.casefold()]
                    raise UserError(f"{identity} is on line {first} too. Give each person their own id.")
                if note := _import_row(editor, identity, row, before.get(identity.casefold())):
                    result.notes.append(f"Line {line}: {note}")
            except UserError as error:
                raise UserError(f"{path}, line {line}: {error} Nothing was imported.") from None
        after = {person.id.casefold(): person for person in profiles.everyone()}
    result.added = len(after) - len(before)
    result.changed = sum(after[identity] != person for identity, person in before.items())
    result.unchanged = len(rows) - result.added - result.changed
    return result


def _settle_genders(rows: list[Row], result: Imported) -> None:
    """M is "masculino" beside F, but "mulher" beside H."""
    letters = {plain(row["gender"]) for row in rows} & {"f", "h", "m"}
    if letters == {"f", "h", "m"}:
        raise UserError("The genders are given as F, H and M, so M could be either. Write them in full.")
    if letters == {"m"}:
        result.notes.append("The gender M was read as masculino. If it means mulher, write that in full.")
    for row in rows:
        if "h" in letters and plain(row["gender"]) == "m":
            row["gender"] = "female"


def _code_number(identity: str) -> float:
    """Ids such as P012 go in first and in order, before those codes are given to others."""
    return int(code[1]) if (code := CODE.fullmatch(identity)) else math.inf


def _id_by_name(name: str, people: list[Person]) -> str:
    namesakes = [person for person in people if heading_key(person.name) == heading_key(name)]
    if len(namesakes) > 1:
        raise UserError(f"Several people are called {name}. Add a column of ids.")
    return namesakes[0].id if namesakes else plain(name).replace(" ", "-")


def _import_row(editor: Editor, identity: str, row: Row, known: Person | None) -> str:
    """Returns a note about a consent cell that was not acted on, if there is one."""
    if not row["name"]:
        raise UserError("The name is missing.")
    fields = {name: row[name] for name in FIELDS if row[name] not in ("", "-", "–", "—")}
    if known is None:
        number = editor.add(identity, fields)
    elif heading_key(known.name) == heading_key(row["name"]):
        assert known.number is not None
        editor.change(number := known.number, fields)
    else:  # A newcomer who is given an old number must not be given its memories too.
        raise UserError(
            f"{identity} is the id of {known.name}, not of {row['name']}. Choose another id or, if they are "
            f"the same person, first run `grandpal people change {identity} --name NAME`."
        )
    answer = fold(row["remember"]).rstrip(".")
    if answer in _NO and known and known.remember:
        raise UserError(
            f"{known.name} has consented to being remembered, but the file says no. To withdraw the consent, "
            f"which erases their memories, first run `grandpal people change {identity} --no-remember`."
        )
    if answer in _YES and editor.has_withdrawn(number):
        return f"{identity} withdrew their consent. Only `grandpal people change --remember` notes it again."
    if answer in _YES:
        editor.note_consent(number)
    elif answer and answer not in _NO:
        return f"{row['remember']!r} was not taken for consent to being remembered. Write sim or não."
    return ""
