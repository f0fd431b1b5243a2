"""The entries of weekly grids, such as the menu or the plan of activities."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from grandpal_dialog import UserError
from grandpal_dialog.home.dates import Day, Span, read_heading, weekdays_in
from grandpal_dialog.home.layout import Grid, Table, turned
from grandpal_dialog.home.words import heading_kind, of_kind, read_words, terms_of


@dataclass(frozen=True)
class Entry:
    """One line of one cell."""

    day: Day
    span: Span | None
    labels: tuple[str, ...]
    """The headings of its row, outermost first, as in ("Almoço", "Sopa") or ("10h30",)."""
    text: str
    place: str = ""


def read_entries(grids: Sequence[Grid]) -> list[Entry]:
    """Of all the grids of a file."""
    entries: list[Entry] = []
    filled: set[tuple[Day, tuple[str, ...]]] = set()
    for grid in grids:
        new = list(_entries(grid))
        undated = {
            (entry.day, entry.labels) for entry in new if entry.labels and not (entry.span or entry.day.day)
        }
        if undated & filled:
            raise UserError(
                "it holds several weeks. Give each its dates, as in 'Semana de 4 a 10 de janeiro'."
            )
        filled |= undated
        entries += new
    return entries


def _entries(grid: Grid) -> Iterator[Entry]:
    days = _days_by_column(grid.header)
    columns = turned(grid.rows)
    label_columns = [n for n, cells in enumerate(columns) if n < min(days, default=0) or _are_labels(cells)]
    days = {column: each for column, each in days.items() if column not in label_columns}
    corner = [row[n] for row in grid.header for n in label_columns if of_kind(terms_of(row[n]), "meal")]
    labelled = list(
        zip(_labels([[row[n] for n in label_columns] for row in grid.rows]), grid.rows, strict=True)
    )
    # Beside rows such as "Almoço", one such as "Doses" is for staff.
    if any(_are_known(labels) for labels, _ in labelled):
        labelled = [(labels, row) for labels, row in labelled if not labels or _are_known(labels)]
    for column, column_days in days.items():
        cells = [(labels, row[column], heading_kind("".join(labels[-1:]))) for labels, row in labelled]
        # Rows such as "Hora" and "Local" describe the other cells of their column.
        details = {(labels[:-1], kind): text for labels, text, kind in cells}
        for labels, text, kind in cells:
            if kind in ("hour", "place", "aside"):
                continue
            hour, place = (details.get((labels[:-1], detail), "") for detail in ("hour", "place"))
            all_labels = tuple(filter(None, (grid.section, *corner, hour, *labels)))
            for line in filter(re.compile(r"\w").search, re.split(r"[\n|]", text)):
                line = " ".join(line.split()).strip("-•* ")
                yield from (Entry(day, grid.span, all_labels, line, place) for day in column_days)


def _labels(rows: Table) -> Iterator[tuple[str, ...]]:
    """An empty label is the one above it, as under a merged cell, until a label to its left changes."""
    labels = [""] * len(rows[0]) if rows else []
    for row in rows:
        changed = next((n for n, cell in enumerate(row) if cell and cell != labels[n]), len(row))
        labels = labels[:changed] + row[changed:]
        yield tuple(dict.fromkeys(filter(None, labels)))


def _are_labels(cells: Sequence[str]) -> bool:
    """Whether a column holds nothing but the names of several meals or parts of the day."""
    words = [read_words(cell) for cell in cells if cell]
    return len(words) > 1 and all(
        len(each) == 1 and of_kind(each[0].terms, "meal", "period") for each in words
    )


def _are_known(labels: Sequence[str]) -> bool:
    text = " ".join(labels)
    return bool(
        any(map(heading_kind, labels))
        or re.search(r"\d", text)
        or any(":" in term for term in terms_of(text))
    )


def _days_by_column(header: Table) -> dict[int, list[Day]]:
    found: dict[int, list[Day]] = {}
    columns = turned(header)
    for column, cells in enumerate(columns):
        text = " ".join(cells).strip()
        if parts := list(filter(None, map(read_heading, cells))):
            found[column] = [_checked(parts[0].with_date(parts[-1]), text)]
        elif not text and column - 1 in found:  # A merged cell.
            found[column] = found[column - 1]
        elif weekdays := weekdays_in(text):
            found[column] = list(map(Day, sorted(weekdays)))
        elif found and text and any(read_heading(cell) for later in columns[column:] for cell in later):
            raise UserError(f"{text!r} is not a day, but stands among the days. Correct or move it.")
    dates = {(day.day, day.month) for days in found.values() for day in days if day.month}
    if len(dates) > 2 and len({day for day, _ in dates}) == 1:
        raise UserError("the dates seem to have the month first. Write them as day/month/year.")
    return found


def _checked(day: Day, text: str) -> Day:
    try:
        when = day.as_date()
    except ValueError:
        raise UserError(f"{text!r} is not a date. Write it as day/month/year.") from None
    if day.year and not day.is_on(when):
        raise UserError(f"in {text!r}, the date is not that day of the week. Write it as day/month/year.")
    return day
