"""Finds the grids of a sheet among its titles and remarks, and turns each so that its days run across."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from grandpal_dialog import UserError
from grandpal_dialog.home.dates import Span, read_heading, read_span, weekdays_in
from grandpal_dialog.home.words import heading_kind, of_kind, terms_of
from grandpal_dialog.tables import Rows

Table = list[list[str]]


@dataclass(frozen=True)
class Grid:
    """Rows under the days that head their columns."""

    header: Table
    """A row of weekdays, a row of dates, or both."""
    rows: Table
    span: Span | None
    section: str
    """The meal or part of the day that a title above it names."""


def has_days(rows: Rows) -> bool:
    table = [cells for _, cells in rows]
    return any(map(_is_row_of_days, (*table, *turned(table))))


def find_grids(name: str, rows: Rows) -> tuple[list[Grid], list[str]]:
    """The grids of a sheet that `has_days`, and the remarks below them. A workbook's sheets have a `name`."""
    table = turned([column for column in turned([cells for _, cells in rows]) if any(column)])
    across = any(map(_is_row_of_days, table))
    first = next((n for n, row in enumerate(table) if (_is_row_of_days if across else _has_day)(row)), 0)
    if not name:
        _check_widths(rows[first if across else max(first - 1, 0) :])
    grids: list[Grid] = []
    remarks: list[str] = []
    header: Table = []
    span, section = read_span(name), name if _is_section(name) else ""
    for lines, run in _runs(table, first, across):
        for text in lines:
            span = read_span(text) or span
            if _is_section(text):
                section = text
            elif grids and not read_span(text) and text.count(" ") > 2:
                remarks.append(text)
        # After a line of text, a grid may go on under the headings that it had.
        if across:
            for block in _blocks(run):
                header = [row for row in block if _is_row_of_days(row)] or header
                grids.append(Grid(header, [row for row in block if row not in header], span, section))
        elif run:
            header = run[: next((n for n, row in enumerate(run) if _has_day(row)), None)] or header
            _check_header(header, table[first])
            block = turned(header + [row for row in run if row not in header])
            days = [row for row in block if _has_many_days(row[len(header) :])]
            grids.append(Grid(days, [row for row in block if row not in days], span, section))
    return grids, remarks


def turned(table: Table) -> Table:
    """Its columns, as rows of one length."""
    return [list(column) for column in zip_longest(*table, fillvalue="")]


def _check_widths(rows: Rows) -> None:
    """A separator inside a cell would move every dish after it to the wrong day."""
    headings = rows[0][1]
    for line, cells in rows:
        if sum(map(bool, headings)) > 1 and any(cells[len(headings) :]):
            raise UserError(
                f"line {line} has more cells than headings. "
                "Put double quotes around text that holds the separator."
            )


def _check_header(header: Table, first_row: Sequence[str]) -> None:
    """A mistyped first day must not pass for a second row of headings."""
    column = next((n for n, cell in enumerate(first_row) if _has_day([cell])), 0)
    above = [row[column] for row in header if row[column]]
    if len(set(above)) > 1 and not re.match("dia|data", above[-1], re.I):
        raise UserError(f"{above[-1]!r} is not a day, but stands among the days. Correct or move it.")


def _runs(table: Table, first: int, across: bool) -> Iterator[tuple[list[str], Table]]:
    """Lines of text, each time with the rows of cells that follow them. The days begin at `first`."""
    has_labels = not (across and read_heading(table[first][0]))
    lines: list[str] = []
    run: Table = []
    for number, row in enumerate(table):
        filled = list(dict.fromkeys(filter(None, row)))
        text = " ".join(filled)
        if number < first:
            is_text = across or _is_dated(text) or (len(filled) == 1 and not heading_kind(text))
        else:
            in_margin = has_labels and bool(row[0]) and not read_heading(text)
            is_text = len(filled) == 1 and (in_margin or _is_dated(text))
        if is_text and run:
            yield lines, run
            lines, run = [], []
        if is_text:
            lines.append(text)
        else:
            run.append(row)
    yield lines, run


def _blocks(rows: Table) -> list[Table]:
    """A new block begins wherever the days are written again."""
    blocks: list[Table] = []
    for row in rows:
        if not blocks or (_is_row_of_days(row) and not _is_row_of_days(blocks[-1][-1])):
            blocks.append([])
        blocks[-1].append(row)
    return blocks


def _is_section(text: str) -> bool:
    is_remark = re.search(r"\.$|^\W*\w+:", text)
    return len(of_kind(terms_of(text), "meal", "period")) == 1 and not is_remark


def _is_dated(text: str) -> bool:
    return not read_heading(text) and read_span(text) is not None


def _has_day(cells: Sequence[str]) -> bool:
    is_title = re.fullmatch(r"(?:semana|ementa|de)(?: de)?\W*", next(filter(None, cells), ""), re.I)
    has_several = sum(map(bool, cells)) > 1 and any(
        len(weekdays_in(cell)) > 1 for cell in cells if len(cell) < 20
    )
    return (any(map(read_heading, cells)) or has_several) and not is_title


def _has_many_days(cells: Sequence[str]) -> bool:
    days = sum(bool(read_heading(cell)) for cell in cells)
    return days > 0 and 3 * days >= sum(map(bool, cells))


def _is_row_of_days(cells: Sequence[str]) -> bool:
    """Two dates alone may be those of a title."""
    days = set(filter(None, map(read_heading, cells)))
    return len({day.weekday for day in days} - {None}) > 1 or len(days) > 2
