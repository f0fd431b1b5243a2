"""Sensibleness and specificity (Adiwardana et al., 2020): transcripts, a blind sheet to label, and scores."""

import csv
import hashlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from grandpal_dialog import UserError
from grandpal_dialog.dialogue.conversation import Conversation, Pipeline
from grandpal_dialog.research.evaluation.bootstrap import Scores
from grandpal_dialog.tables import heading_key, read_table, spreadsheet_text

TRANSCRIPTS, SHEET = "transcripts.csv", "sheet.csv"
BANK = "phrase bank"
_COLUMNS = ("id", "system", "context", "reply")
_SHOWN_UTTERANCES = 7
_MARKS = dict.fromkeys(("1", "yes", "y", "true", "sim", "s"), True)
_MARKS |= dict.fromkeys(("0", "no", "n", "false", "nao"), False)

Row = dict[str, str]


def converse(pipeline: Pipeline, system: str, turns: Iterable[str]) -> Iterator[list[Row]]:
    """For each turn, the system's reply and then the bank's at the same point. A blank line starts afresh."""
    conversation, said = Conversation(pipeline), list[str]()
    for text in turns:
        if not text.strip():
            conversation, said = Conversation(pipeline), []
            continue
        exchange = conversation.reply(text)
        said.append(f"Pessoa: {exchange.turn.text}")
        context = "\n".join(said[-_SHOWN_UTTERANCES:])
        replies = {system: exchange.text}
        if pipeline.settings.bank and pipeline.writer.generator:
            replies[BANK] = " ".join(exchange.turn.reply.sentences)
        said.append(f"Robô: {exchange.text}")
        yield [_row(name, context, reply) for name, reply in replies.items()]


def _row(system: str, context: str, reply: str) -> Row:
    """The id tells nothing of the system, and one reply from two systems is labelled once."""
    identity = "r" + hashlib.sha256(f"{context}\n{reply}".encode()).hexdigest()[:8]
    return {"id": identity, "system": system, "context": context, "reply": reply}


def add_transcripts(folder: Path, rows: list[Row]) -> None:
    """Add to the folder's transcripts, and to its sheet, which keeps the labels that it has."""
    folder.mkdir(parents=True, exist_ok=True)
    transcripts = _read(folder / TRANSCRIPTS, _COLUMNS) + rows
    _write(folder / TRANSCRIPTS, _COLUMNS, transcripts)
    columns = ("id", "context", "reply", "sensible", "specific")
    sheet = {row["id"]: row for row in transcripts + _read(folder / SHEET, columns)}
    _write(folder / SHEET, columns, [sheet[identity] for identity in sorted(sheet)])  # So, shuffled.


def score(labels: Path) -> dict[str, dict]:
    """Each system's percentages with their 95% intervals, over its labelled replies."""
    transcripts = labels.with_name(TRANSCRIPTS)
    if not transcripts.is_file():
        raise UserError(f"Keep {labels.name} in the folder of its {TRANSCRIPTS}, which names the systems.")
    marks = _read_labels(labels)
    counts = defaultdict(list)
    for row in _read(transcripts, _COLUMNS):
        if row["id"] in marks:
            sensible, specific = marks[row["id"]]
            counts[row["system"]].append((sensible, sensible and specific, 1))
    if not counts:
        raise UserError(f"{labels} has no label for any reply in {transcripts}.")
    figures = {}
    for system, rows in counts.items():
        scores = Scores()
        scores.add(["sensible", "specific", "ssa"], rows, ssa_percentages)
        figures[system] = scores.as_dict() | {"replies": len(rows)}
    return figures


def ssa_percentages(sums: Iterable[float]) -> list[float]:
    sensible, specific, replies = sums
    return [100 * sensible / replies, 100 * specific / replies, 50 * (sensible + specific) / replies]


def _read_labels(path: Path) -> dict[str, tuple[bool, bool]]:
    """A reply that makes no sense needs no mark for being specific."""
    labels = {}
    for line, row in read_table(path, {"id": [], "sensible": [], "specific": []}):
        if row["sensible"] or row["specific"]:
            sensible, specific = (_MARKS.get(heading_key(row[name])) for name in ("sensible", "specific"))
            if sensible is None or (sensible and specific is None):
                raise UserError(f"{path}, line {line}: write 1 or 0 under both sensible and specific.")
            labels[row["id"].lower()] = sensible, bool(specific)
    return labels


def _read(path: Path, columns: tuple[str, ...]) -> list[Row]:
    return [row for _, row in read_table(path, dict.fromkeys(columns, ()))] if path.exists() else []


def _write(path: Path, columns: tuple[str, ...], rows: list[Row]) -> None:
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(columns)
        writer.writerows([spreadsheet_text(row.get(name, "")) for name in columns] for row in rows)
