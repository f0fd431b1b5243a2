"""The one reader of users' text, YAML and spreadsheet files, however they were saved."""

import csv
import io
import re
import unicodedata
import zipfile
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import charset_normalizer
import yaml

from grandpal_dialog import UserError

MAX_BYTES = 200_000_000
"""The largest file read; for a workbook, its size once unpacked."""
HEADER_WITHIN = 50
"""How many filled rows are searched for the header."""
SEPARATORS = "\t;,|"
# A spreadsheet that splits on semicolons or tabs starts a cell after those too.
_FORMULA = re.compile(r"""(?<![^;\t\r\n])(?=[ "]*[=+\-@＝＋－＠])""")

Rows = list[tuple[int, list[str]]]
Columns = Mapping[str, Sequence[str]]


def read_text(path: Path | str) -> str:
    """The text of a UTF-8, UTF-16 or Windows-1252 file, with composed accents and plain newlines."""
    # The library's noise threshold is off: among these three, what decodes is right.
    text = charset_normalizer.from_bytes(
        _read_bytes(Path(path)), cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=100
    ).best()
    if text is None or "\0" in str(text):
        raise UserError(f"{path} is not a text file. Save it as UTF-8 text.")
    return re.sub(r"\r\n?", "\n", unicodedata.normalize("NFC", str(text)))


def read_yaml(path: Path | str) -> Any:
    """The content of a YAML file; None if it is empty."""
    return parse_yaml(read_text(path), path)


def parse_yaml(text: str, path: Path | str) -> Any:
    """For a file that has already been read. Its `path` is for the messages."""
    try:
        return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise UserError(
            f"{path}{line}: not valid YAML ({error.problem}). "
            "Indent with spaces, and put quotes around text that holds a colon."
        ) from None
    except (yaml.YAMLError, ValueError) as error:
        raise UserError(f"{path}: not valid YAML ({error}).") from None


def read_table(
    path: Path | str, columns: Columns, optional: Collection[str] = (), positional: bool = False
) -> Iterator[tuple[int, dict[str, str]]]:
    """Yield (line number, {column: text}) for each filled row of a CSV, TSV or XLSX file.

    `columns` maps each name to the other headings it may have; case, accents and punctuation do not count.
    Those named in `optional` may be missing, and then read as "". Of a workbook, every sheet with the
    header is read. With `positional`, a file that has no header is read in the order of `columns`.
    """
    path = Path(path)
    required = [name for name in columns if name not in optional]
    if _is_workbook(path):
        separator, sheets = "", list(_sheets(path).values())
    else:
        separator, sheets = _delimited(path, lambda rows: len(_header(rows, columns)[1]))
    headers = [_header(rows, columns) for rows in sheets]
    tables = [
        (rows[start + 1 :], places, rows[start][1])
        for rows, (start, places) in zip(sheets, headers, strict=True)
        if places and places.keys() >= set(required)
    ]
    if not tables and positional:
        tables = [_by_position(path, sheets, list(columns), len(required))]
    if not tables:
        found = max((places for _, places in headers), key=len, default={})
        wanted = " and ".join(
            " or ".join(map(repr, dict.fromkeys([name, *columns[name]])))
            for name in required
            if name not in found
        )
        raise UserError(f"{path} has no column headed {wanted}. Add the heading above its column.")
    for rows, places, headings in tables:
        keys = list(map(heading_key, headings))
        if twice := [headings[place] for place in places.values() if keys and keys.count(keys[place]) > 1]:
            raise UserError(f"{path} has two columns headed {twice[0]!r}. Rename or number one of them.")
        width = len(headings) or Counter(len(cells) for _, cells in rows).most_common(1)[0][0]
        # A row that is too wide was split inside a text, unless no heading says so and tabs separate it.
        checked = separator and (headings or separator != "\t")
        for line, cells in rows:
            if checked and any(cells[width:]):
                raise UserError(
                    f"{path}, line {line}: more cells than {'headings' if headings else 'most rows have'}. "
                    "Put double quotes around text that holds the separator."
                )
            row = {name: cells[place] for name, place in places.items() if place < len(cells)}
            if any(row.values()) and cells != headings:
                yield line, dict.fromkeys(columns, "") | row


def read_sheets(path: Path, is_heading: Callable[[str], object]) -> dict[str, Rows]:
    """The filled rows of each sheet, by its name, for tables whose columns are not known beforehand.

    A merged cell's text is in each cell that it covers. A text file is one sheet with no name, and its
    separator is the one that reveals most headings.
    """
    if _is_workbook(path):
        return _sheets(path, merged=True)
    _, [sheet] = _delimited(path, lambda rows: sum(bool(is_heading(c)) for _, cells in rows for c in cells))
    return {"": sheet}


def spreadsheet_text(text: str) -> str:
    """`text` with an apostrophe before whatever a spreadsheet would run as a formula."""
    return _FORMULA.sub("'", text)


def heading_key(text: str) -> str:
    """A heading without its case, accents, spaces and punctuation."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", text.casefold()))


def _read_bytes(path: Path) -> bytes:
    try:
        _check_size(path, path.stat().st_size)
        return path.read_bytes()
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}. Check the path.") from None


def _check_size(path: Path, size: int) -> None:
    if size > MAX_BYTES:
        raise UserError(f"{path} holds more than {MAX_BYTES // 10**6} MB. Split it into smaller files.")


def _is_workbook(path: Path) -> bool:
    if path.suffix.lower() in (".xls", ".ods", ".numbers"):
        raise UserError(f"{path}: {path.suffix} files cannot be read. Save it as .xlsx or .csv.")
    return path.suffix.lower() in (".xlsx", ".xlsm")


def _sheets(path: Path, merged: bool = False) -> dict[str, Rows]:
    import openpyxl

    data = io.BytesIO(_read_bytes(path))
    try:
        _check_size(path, sum(member.file_size for member in zipfile.ZipFile(data).infolist()))
        sheets = {}
        for sheet in openpyxl.load_workbook(data, read_only=True, data_only=True).worksheets:
            if sheet.sheet_state == "visible":
                sheet.reset_dimensions()  # Some programs write a wrong size.
                rows = (["" if cell is None else str(cell).strip() for cell in row] for row in sheet.values)
                sheets[sheet.title] = [(line, cells) for line, cells in enumerate(rows, 1) if any(cells)]
        if merged:  # Read-only mode does not tell of them.
            workbook = openpyxl.load_workbook(data)
            for name, filled in sheets.items():
                _fill_merged_cells(filled, workbook[name].merged_cells.ranges)
    except (zipfile.BadZipFile, KeyError, OSError, SyntaxError, ValueError):
        raise UserError(f"{path} is not an Excel workbook. Save it as .xlsx, with no password.") from None
    return sheets


def _fill_merged_cells(rows: Rows, areas: Iterable[Any]) -> None:
    by_line = dict(rows)
    for area in areas:
        text = "".join(by_line.get(area.min_row, [])[area.min_col - 1 : area.min_col])
        for line in range(area.min_row, area.max_row + 1):
            if cells := by_line.get(line):
                cells += [""] * (area.max_col - len(cells))
                cells[area.min_col - 1 : area.max_col] = [text] * area.size["columns"]


def _delimited(path: Path, count_headings: Callable[[Rows], int]) -> tuple[str, list[Rows]]:
    """The separator that reveals most of the header, or else splits most rows alike, and the one sheet."""
    text = read_text(path)

    def merit(separator: str) -> tuple[int, int]:
        rows = list(islice(_split(path, text, separator, strict=False), HEADER_WITHIN))
        widths = Counter(len(cells) for _, cells in rows if len(cells) > 1)
        headings = count_headings(rows)
        return headings, 0 if headings else max(widths.values(), default=0)

    separator = "\t" if "\t" in text and path.suffix.lower() == ".tsv" else max(SEPARATORS, key=merit)
    try:
        return separator, [list(_split(path, text, separator, strict=True))]
    except UserError:
        if separator != "\t":
            raise
        # Tab-separated corpora are seldom quoted: their quotation marks belong to the text.
        return separator, [list(_split(path, text, separator, quoting=csv.QUOTE_NONE))]


def _split(path: Path, text: str, separator: str, **dialect: Any) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, **dialect)
    line = 1
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            if any(cells):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise UserError(f"{path}, line {line}: {error}. Look for a missing or stray double quote.") from None


def _header(rows: Rows, columns: Columns) -> tuple[int, dict[str, int]]:
    """The index of the first row that names most columns, and where each of them stands."""
    names = {heading_key(alias): name for name, aliases in columns.items() for alias in (name, *aliases)}
    found = []
    for index, (_, cells) in enumerate(rows[:HEADER_WITHIN]):
        places: dict[str, int] = {}
        for place, key in enumerate(map(heading_key, cells)):
            if key in names:
                places.setdefault(names[key], place)
        found.append((index, places))
    return max(found, key=lambda header: len(header[1]), default=(0, {}))


def _by_position(
    path: Path, sheets: list[Rows], names: list[str], needed: int
) -> tuple[Rows, dict[str, int], list[str]]:
    """The first filled sheet, from its first row that is wide enough to be more than a title."""
    rows = next(filter(None, sheets), [])
    for start, (_, cells) in enumerate(rows):
        if sum(map(bool, cells)) >= needed:
            return rows[start:], {name: place for place, name in enumerate(names)}, []
    raise UserError(f"{path} has no row with {needed} filled columns. Give {', '.join(names)}, in order.")
