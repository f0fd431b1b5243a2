"""The items, and the files that hold them: those that ship with the robot and those that staff add."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from grandpal_dialog import UserError
from grandpal_dialog.portuguese.text import plain
from grandpal_dialog.tables import heading_key, read_table, read_yaml

MAX_ITEMS = 5000
"""In one file."""
MAX_LENGTH = 3000
"""Characters in one cell."""

KINDS = {
    "riddle": ("riddles", "adivinha", "adivinhas"),
    "proverb": ("proverbs", "provérbio", "provérbios", "ditado", "ditados"),
    "quiz": ("pergunta", "perguntas", "concurso"),
    "story": ("stories", "história", "histórias", "conto", "contos"),
    "reminiscence": ("recordação", "recordações", "reminiscência", "reminiscências"),
}
"""Each with the other names that a file may give it."""
GUESSED = ("riddle", "proverb", "quiz")

_COLUMNS = {
    "kind": ("type", "tipo", "atividade", "actividade"),
    "text": ("question", "texto", "pergunta", "enunciado"),
    "answer": ("answers", "resposta", "respostas", "solução"),
    "hint": ("pista", "dica", "ajuda"),
    "key": ("chave",),
}
_KIND_NAMED = {heading_key(name): kind for kind, names in KINDS.items() for name in (kind, *names)}
_COLUMN_NAMED = {heading_key(name): column for column, names in _COLUMNS.items() for name in (column, *names)}


@dataclass(frozen=True)
class Item:
    """A riddle, the start of a proverb, a question or a story."""

    key: str
    """Made from the kind and the words of the text, or from the `key` that its file gives it."""
    kind: str
    text: str
    answers: tuple[str, ...] = ()
    """All are accepted, and the first is the one that the robot says."""
    hint: str = ""


def read_items(path: Path) -> list[Item]:
    """The items of a YAML file or a spreadsheet. One with no kind has the kind that the file is named for."""
    rows = _yaml_rows(path) if path.suffix.lower() in (".yaml", ".yml") else _table_rows(path)
    items: dict[str, Item] = {}
    for place, row in rows:
        item = _item(f"{path}, {place}", row, path.stem)
        if items.setdefault(item.key, item) != item:
            raise UserError(f"{path}, {place}: an earlier item has the same text or key. Remove one of them.")
        if len(items) > MAX_ITEMS:
            raise UserError(f"{path} has more than {MAX_ITEMS} items. Split it into smaller files.")
    return list(items.values())


def _item(place: str, row: dict[str, str], file_name: str) -> Item:
    if max(map(len, row.values())) > MAX_LENGTH:
        raise UserError(f"{place}: a text is longer than {MAX_LENGTH} characters. Shorten it.")
    kind = _KIND_NAMED.get(heading_key(row["kind"] or file_name))
    if kind is None:
        problem = f"{row['kind']!r} is not a kind" if row["kind"] else "the kind is missing"
        raise UserError(
            f"{place}: {problem}. Under 'Tipo', write adivinha, provérbio, pergunta, história or recordação."
        )
    text, hint = _tidied(row["text"]), _tidied(row["hint"])
    answers = tuple(_tidied(answer) for answer in re.split(r"[\n|]", row["answer"]) if plain(answer))
    if not plain(text):
        raise UserError(f"{place}: the text is missing, or is not in the Latin alphabet.")
    if kind in GUESSED and not answers:
        raise UserError(f"{place}: the answer is missing. A question with no right answer is a 'recordação'.")
    digest = hashlib.sha256(plain(row["key"] or text).encode()).hexdigest()[:12]
    return Item(f"{kind}:{digest}", kind, text, answers, hint)


def _tidied(text: str) -> str:
    return " ".join(text.split())


def _table_rows(path: Path) -> Iterator[tuple[str, dict[str, str]]]:
    for line, row in read_table(path, _COLUMNS, optional=_COLUMNS.keys() - {"text"}):
        yield f"line {line}", row


def _yaml_rows(path: Path) -> Iterator[tuple[str, dict[str, str]]]:
    content = read_yaml(path) or []
    if not isinstance(content, list) or not all(isinstance(entry, dict) for entry in content):
        raise UserError(f"{path} must be a list of items, each with 'kind' and 'text'.")
    for number, entry in enumerate(content, 1):
        row = dict.fromkeys(_COLUMNS, "")
        for name, value in entry.items():
            if column := _COLUMN_NAMED.get(heading_key(str(name))):
                row[column] = _cell(f"{path}, item {number}", value)
        yield f"item {number}", row


def _cell(place: str, value: Any) -> str:
    """A YAML value as a spreadsheet would hold it."""
    parts = [part for part in (value if isinstance(value, list) else [value]) if part is not None]
    if not all(type(part) in (str, int) for part in parts):
        raise UserError(f"{place}: put quotes around a date, a decimal, yes, no, or text with a colon.")
    return "\n".join(map(str, parts))
