"""Staff's questions and answers, from a spreadsheet or YAML."""

import re
from pathlib import Path
from typing import Any

from grandpal_dialog import UserError
from grandpal_dialog.bank.exchanges import Exchange
from grandpal_dialog.tables import heading_key, read_table, read_yaml

MAX_PHRASES = 5000
"""The most phrases in one file of care staff."""
MAX_LENGTH = 500
"""The most characters in one of their phrases or replies."""

_HEADINGS = {
    "say": ("say", "says", "phrase", "question", "frase", "frases", "pergunta", "perguntas", "a pessoa diz"),
    "reply": ("reply", "replies", "answer", "resposta", "respostas", "o robô diz", "o robô responde"),
}
_HEADING_KEYS = {heading_key(heading) for headings in _HEADINGS.values() for heading in headings}
_NUMBERS = ("", *"123456789")


def read_exchanges(path: Path) -> list[Exchange]:
    """Care staff's exchanges, from YAML or a spreadsheet. Entries that say the same pool their replies."""
    entries = _yaml_entries(path) if path.suffix.lower() in (".yaml", ".yml") else _table_entries(path)
    replies: dict[str, tuple[str, ...]] = {}
    for place, say, reply in entries:
        if not say or not reply:
            raise UserError(f"{path}, {place}: give both what the person says and what the robot replies.")
        if max(map(len, say + reply)) > MAX_LENGTH:
            raise UserError(f"{path}, {place}: a text is longer than {MAX_LENGTH} characters. Shorten it.")
        for phrase in say:
            replies[phrase] = tuple(dict.fromkeys((*replies.get(phrase, ()), *reply)))
    if len(replies) > MAX_PHRASES:
        raise UserError(f"{path} has more than {MAX_PHRASES} phrases. Split it into smaller files.")
    return [Exchange((phrase,), reply) for phrase, reply in replies.items()]


def is_heading(cell: str) -> bool:
    """Whether it heads a column of phrases or of replies."""
    return heading_key(cell).rstrip("123456789") in _HEADING_KEYS


def _table_entries(path: Path) -> list[tuple[str, list[str], list[str]]]:
    columns = {
        name + number: [heading + number for heading in headings]
        for name, headings in _HEADINGS.items()
        for number in _NUMBERS[1:]
    }
    for name, headings in _HEADINGS.items():  # "Resposta" and "Resposta 1" are the same column.
        columns[name] = [*headings, *columns.pop(f"{name}1")]
    entries = []
    say: list[str] = []
    for line, row in read_table(path, columns, optional=columns.keys() - _HEADINGS.keys()):
        cells = {name: "\n".join(row.get(name + number, "") for number in _NUMBERS) for name in _HEADINGS}
        # A row with only a reply belongs to the phrase above, as under a merged cell.
        say = _alternatives(cells["say"]) or say
        entries.append((f"line {line}", say, _alternatives(cells["reply"])))
    return entries


def _alternatives(cell: str) -> list[str]:
    return _tidied(re.split(r"[\n|]", cell))


def _tidied(texts: list[str]) -> list[str]:
    return [" ".join(text.split()) for text in texts if text.strip()]


def _yaml_entries(path: Path) -> list[tuple[str, list[str], list[str]]]:
    content = read_yaml(path) or []
    if isinstance(content, dict):
        content = content.get("exchanges")
    if not isinstance(content, list) or not all(isinstance(entry, dict) for entry in content):
        raise UserError(f"{path} must be a list of exchanges, each with 'say' and 'reply'.")
    entries = []
    for number, entry in enumerate(content, 1):
        say, reply = (_texts(entry, headings) for headings in _HEADINGS.values())
        if not all(isinstance(text, str) for text in say + reply):
            raise UserError(f"{path}, exchange {number}: put quotes around a number or text with a colon.")
        entries.append((f"exchange {number}", _tidied(say), _tidied(reply)))
    return entries


def _texts(entry: dict[Any, Any], headings: tuple[str, ...]) -> list[Any]:
    keys = set(map(heading_key, headings))
    values = [value for key, value in entry.items() if heading_key(str(key)) in keys]
    texts = [text for value in values for text in (value if isinstance(value, list) else [value])]
    return [text for text in texts if text is not None]
