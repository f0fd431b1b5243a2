"""The files that users score: aligned lines, sentence pairs, labelled phrases and transcripts."""

import logging
from pathlib import Path

from grandpal_dialog import UserError
from grandpal_dialog.research.training.sources import guess_language
from grandpal_dialog.tables import read_table, read_text

MAX_WORDS = 1000
"""In a line. The time that METEOR and ROUGE-L take grows with the square of its length."""
_ENGLISH = ["en", "inglês"]
_PORTUGUESE = ["pt", "pt-PT", "português"]
log = logging.getLogger(__name__)


def read_aligned(first: Path, second: Path) -> tuple[list[str], list[str]]:
    """The files go together line by line. An empty line is an empty text, if the counts allow."""
    files = [_lines(first), _lines(second)]
    length = min(map(len, files))
    if any(line for lines in files for line in lines[length:]):
        files = [[line for line in lines if line] for lines in files]
        if len(files[0]) != len(files[1]):
            raise UserError(
                f"{first} has {len(files[0])} filled lines and {second} has {len(files[1])}. "
                "Give one line in each for every item."
            )
    pairs = [pair for pair in zip(*files, strict=False) if any(pair)]
    if not pairs:
        raise UserError(f"{first} and {second} are empty. Give one line in each for every item.")
    return [one for one, _ in pairs], [other for _, other in pairs]


def _lines(path: Path) -> list[str]:
    lines = [line.strip() for line in read_text(path).removesuffix("\n").split("\n")]
    for number, line in enumerate(lines, 1):
        if len(line.split()) > MAX_WORDS:
            raise UserError(f"{path}, line {number}: more than {MAX_WORDS:,} words. Give one item a line.")
    return lines


def read_parallel(path: Path) -> list[tuple[str, str]]:
    """(English, Portuguese), in whichever order the file's two columns stand."""
    pairs = _pairs(path, {"english": _ENGLISH, "portuguese": _PORTUGUESE})
    languages = [guess_language(column) for column in zip(*pairs[:200], strict=True)]
    return [(english, portuguese) for portuguese, english in pairs] if languages == ["pt", "en"] else pairs


def read_transcripts(path: Path) -> list[tuple[Path, str]]:
    """(audio file, what is said in it). Files are relative to the table."""
    columns = {
        "file": ["path", "audio", "ficheiro"],
        "transcript": ["text", "sentence", "texto", "transcrição"],
    }
    clips = [(path.parent / file, text) for file, text in _pairs(path, columns)]
    if missing := [file for file, _ in clips if not file.is_file()]:
        raise UserError(f"{path} names {len(missing)} missing file(s), the first being {missing[0]}.")
    return clips


def _pairs(path: Path, columns: dict[str, list[str]]) -> list[tuple[str, str]]:
    first, second = columns
    rows = list(read_table(path, columns, positional=True))
    pairs = [(row[first], row[second]) for _, row in rows if all(row.values())]
    if not pairs:
        raise UserError(f"{path} has no row with both {first} and {second}.")
    if half := [line for line, row in rows if not all(row.values())]:
        log.warning(
            "%s: left out %d row(s) with an empty cell, the first at line %d.", path, len(half), half[0]
        )
    return pairs
