"""Staff's files: which kind each is, what it holds, and whether it has changed."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from grandpal_dialog import UserError
from grandpal_dialog.bank.exchanges import Exchange
from grandpal_dialog.home.dates import read_heading
from grandpal_dialog.home.facts import Fact
from grandpal_dialog.home.grids import Entry, read_entries
from grandpal_dialog.home.layout import find_grids, has_days
from grandpal_dialog.home.notes import read_notes
from grandpal_dialog.home.sheets import MAX_LENGTH, MAX_PHRASES, is_heading, read_exchanges
from grandpal_dialog.tables import HEADER_WITHIN, Rows, read_sheets, read_text

MAX_BYTES = 20_000_000
CARERS_NOTES = "casa.txt"
"""The file beside the database that carers edit in the console. Until they do, it does not exist."""
_NOTES = (".txt", ".md", ".text", ".markdown", "")
_TABLE_ROW = re.compile(r"^ *\|.*\| *$", re.M)


@dataclass
class Content:
    """All that a file holds."""

    exchanges: list[Exchange] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    notes: list[Fact] = field(default_factory=list)


def read_file(path: Path) -> Content:
    """Questions and answers, grids or notes, whichever the file turns out to hold."""
    with suppress(OSError):  # The readers name the cause.
        if path.stat().st_size > MAX_BYTES:
            raise UserError(f"{path} is larger than {MAX_BYTES // 10**6} MB. Split it into smaller files.")
    if path.suffix.lower() in (".yaml", ".yml"):
        return Content(read_exchanges(path))
    content = _read_text(path) if path.suffix.lower() in _NOTES else _read_tables(path, _sheets(path))
    texts = [entry.text for entry in content.entries] + [note.text for note in content.notes]
    if len(texts) > MAX_PHRASES:
        raise UserError(f"{path} has more than {MAX_PHRASES} notes or entries. Remove the old ones.")
    if long := next((text for text in texts if len(text) > MAX_LENGTH), ""):
        raise UserError(f"{path}: {long[:30]!r}… is longer than {MAX_LENGTH} characters. Shorten it.")
    return content


def _sheets(path: Path) -> dict[str, Rows]:
    return read_sheets(path, lambda cell: is_heading(cell) or read_heading(cell))


def _has_exchanges(rows: Rows) -> bool:
    return any(sum(map(is_heading, cells)) > 1 for _, cells in rows[:HEADER_WITHIN])


def _read_grids(path: Path, sheets: dict[str, Rows]) -> Content:
    try:
        found = [
            find_grids(name, rows)
            for name, rows in sheets.items()
            if not _has_exchanges(rows) and has_days(rows)
        ]
        entries = read_entries([grid for grids, _ in found for grid in grids])
    except UserError as error:
        raise UserError(f"{path}: {error}") from None
    return Content([], entries, read_notes("\n\n".join(line for _, remarks in found for line in remarks))[1])


def _read_tables(path: Path, sheets: dict[str, Rows]) -> Content:
    content = _read_grids(path, sheets)
    if any(map(_has_exchanges, sheets.values())):
        content.exchanges = read_exchanges(path)
    elif not content.entries:
        raise UserError(
            f"{path} has no column headed 'Pergunta' beside one headed 'Resposta', and no filled grid with "
            "the days of the week. Add the headings or, if it holds notes, save it as .txt."
        )
    return content


def _read_text(path: Path) -> Content:
    """Notes, unless it is a table: a spreadsheet saved as text ends in .txt too."""
    text = read_text(path)
    try:
        rows = _sheets(path)[""]
    except UserError:  # Prose need not close its quotation marks.
        rows = []
    is_table = 2 * sum(len(cells) > 2 for _, cells in rows) > len(rows) and not _TABLE_ROW.search(text)
    if _has_exchanges(rows) or (is_table and has_days(rows)):
        return _read_tables(path, {"": rows})
    exchanges, notes = read_notes(_TABLE_ROW.sub("", text))
    # A Markdown table, with the headings that may date it.
    table = [
        (number, [cell.strip("#*-: ") for cell in line.strip().removeprefix("|").split("|")])
        for number, line in enumerate(text.splitlines(), 1)
        if _TABLE_ROW.match(line) or line.startswith("#")
    ]
    table = [row for row in table if any(row[1])]
    if has_days(table):
        return Content(exchanges, _read_grids(path, {"": table}).entries, notes)
    rows_as_notes = [": ".join(filter(None, cells)) for _, cells in table if len(cells) > 1]
    return Content(exchanges, [], notes + read_notes("\n".join(rows_as_notes))[1])


class Files:
    """The last good content of each file, and what is wrong with those that cannot be read now."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self.contents = {Path(path): Content() for path in paths}
        self.problems: dict[Path, str] = {}
        self._stamps: dict[Path, tuple[int, ...]] = {}

    def read_changed(self) -> bool:
        """Whether any content is new."""
        before = dict(self.contents)
        for path in self.contents:
            if (stamp := _stamp(path)) != self._stamps.get(path):
                self._stamps[path] = stamp
                try:
                    is_unwritten = path.name == CARERS_NOTES and not stamp
                    self.contents[path] = Content() if is_unwritten else read_file(path)
                    self.problems.pop(path, None)
                except UserError as error:
                    self.problems[path] = str(error)
        return self.contents != before


def _stamp(path: Path) -> tuple[int, ...]:
    """It changes when the file is written, replaced, removed or made readable."""
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
