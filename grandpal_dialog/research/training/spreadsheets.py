"""Dialogues in a CSV, TSV or XLSX table."""

import logging
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from grandpal_dialog import UserError
from grandpal_dialog.generation.dialogue_format import CONTEXT
from grandpal_dialog.research.training.corpus import chunks
from grandpal_dialog.tables import read_table

LONGEST_BLOCK = 100
"""Empty rows that lie further apart than this are strays, not the ends of dialogues."""
COLUMNS = {
    "text": ["utterance", "message", "content", "texto", "fala", "frase", "mensagem"],
    "dialogue": ["dialog", "diálogo"],
    "conversation": ["conversation id", "dialogue id", "dialog id", "session", "conversa", "sessão"],
    "id": [],
    "speaker": ["role", "agent", "who", "falante", "orador", "interlocutor", "quem"],
    "turn": ["turn id", "turn number", "turno"],
    "question": ["prompt", "pergunta"],
    "answer": ["reply", "response", "resposta"],
    "split": ["fold"],
    "topic": [],
    "language": ["língua", "idioma"],
    "portuguese": [],
}
log = logging.getLogger(__name__)


def table_records(path: Path) -> Iterator[tuple[str, dict]]:
    """A turn a row, or a question and its answer a row."""
    try:
        rows = list(read_table(path, COLUMNS, optional=COLUMNS))
    except UserError:  # With no heading that it knows, have the message ask for the usual one.
        rows = list(read_table(path, COLUMNS, optional=COLUMNS.keys() - {"text"}))
    filled = [name for name in COLUMNS if any(row[name] for _, row in rows)]
    layouts = [["question", "answer"], ["text"], ["portuguese"], ["dialogue"]]
    said = next((names for names in layouts if set(names) <= set(filled)), None)
    if not said:
        raise UserError(f"{path} has no text under the heading 'text', or under 'question' and 'answer'.")
    marker = next((n for n in ("conversation", "dialogue", "id") if n in filled and n not in said), None)
    if marker:
        groups: dict[tuple[str, str], list] = {}
        name, split = "", ""
        for line, row in rows:  # People fill in only a dialogue's first row, or merge the cells.
            name, split = row[marker] or name, row["split"] or ("" if row[marker] else split)
            groups.setdefault((unicodedata.normalize("NFKC", name).casefold(), split.casefold()), []).append(
                (line, row)
            )
        dialogues = list(groups.values())
    elif len(said) == 2:
        dialogues = [[row] for row in rows]
    else:
        dialogues = _unmarked(path, rows, "topic" in filled)
    for dialogue in dialogues:
        line, first = dialogue[0]
        if all(row["turn"].isdecimal() for _, row in dialogue):
            dialogue.sort(key=lambda item: int(item[1]["turn"]))
        turns: list = [row[name] for _, row in dialogue for name in said]
        if len(said) == 1 and "speaker" in filled:
            turns = [{"speaker": row["speaker"], "text": row[said[0]]} for _, row in dialogue]
        yield f"{path}, line {line}", {"turns": turns, "split": first["split"], "language": first["language"]}


def _unmarked(path: Path, rows: list, by_topic: bool) -> list[list]:
    """A stream of turns with no column that names the dialogue, as the paper's files are."""
    runs = [list(run) for _, run in groupby(rows, lambda item: (item[1]["split"], item[1]["topic"]))]
    blocks: list[list] = []
    following = 0
    for line, row in rows:
        if line > following:
            blocks.append([])
        blocks[-1].append((line, row))
        following = line + 1
        if "xls" not in path.suffix:  # In a text file, a cell with line breaks takes up more lines.
            following += sum(cell.count("\n") for cell in row.values())
    if by_topic:
        dialogues, rule = runs, "where the topic changes"
    elif 1 < len(blocks) <= len(rows) / 2 and max(map(len, blocks)) <= LONGEST_BLOCK:
        dialogues, rule = blocks, "at empty rows"
    else:
        dialogues = [part for run in runs for part in chunks(run, CONTEXT + 1)]
        rule = f"every {CONTEXT + 1} turns"
    log.warning(
        "%s does not mark where dialogues end, so it is cut %s and context may cross dialogues. "
        "Add a column headed 'conversation', or use the corpus's original files.",
        path,
        rule,
    )
    return dialogues
