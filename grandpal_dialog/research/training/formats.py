"""The kinds of file that hold dialogues. Each reader yields (where, record), for `sources` to check."""

import io
import json
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path, PurePath
from typing import Any

from grandpal_dialog import UserError
from grandpal_dialog.research.training.spreadsheets import table_records
from grandpal_dialog.tables import MAX_BYTES, heading_key, read_text

Records = Iterator[tuple[str, Any]]
"""A record that could not even be parsed is a ValueError."""

END_OF_TURN = "__eou__"
UNSPLIT_DAILYDIALOG = "dialogues_text.txt"
SPLIT_NAMES = {
    **dict.fromkeys(["train", "training", "treino"], "train"),
    **dict.fromkeys(["validation", "valid", "val", "dev", "validacao"], "validation"),
    **dict.fromkeys(["test", "testing", "teste"], "test"),
}


@cache
def split_in(name: str) -> str:
    """The split that a file's name tells, as in `valid_freq.json`, or ""."""
    words = map(heading_key, re.split(r"[\W_]", PurePath(name).stem))
    return next((SPLIT_NAMES[word] for word in words if word in SPLIT_NAMES), "")


def _lines(name: str, text: str) -> Iterator[tuple[str, str]]:
    return ((f"{name}, line {n}", line) for n, line in enumerate(text.split("\n"), 1) if line.strip())


def _dailydialog(name: str, text: str) -> Records:
    for where, line in _lines(name, text):
        record = {"turns": line.split(END_OF_TURN), "split": split_in(name), "source": "dailydialog"}
        yield where, record if END_OF_TURN in line else ValueError(f"no turn is ended by {END_OF_TURN}")


def _text(path: Path) -> Records:
    text = read_text(path)
    return _dailydialog(str(path), text) if END_OF_TURN in text else table_records(path)


def _zip(path: Path) -> Records:
    """One of DailyDialog's three zips, or the zip that holds them."""

    def texts(archive: zipfile.ZipFile, name: str, nested: bool) -> Iterator[tuple[str, str]]:
        if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
            raise UserError(f"{name} unpacks to more than {MAX_BYTES // 10**6} MB. Split it.")
        for member in archive.namelist():
            if "__MACOSX" in member:
                continue
            if member.endswith(".zip") and not nested:
                yield from texts(zipfile.ZipFile(io.BytesIO(archive.read(member))), f"{name}/{member}", True)
            elif member.endswith(".txt") and is_corpus(PurePath(member)):
                yield f"{name}/{member}", archive.read(member).decode("utf-8-sig")

    try:
        with zipfile.ZipFile(path) as archive:
            found = dict(texts(archive, str(path), False))
    except (zipfile.BadZipFile, zlib.error, UnicodeError, RuntimeError) as error:
        raise UserError(f"{path} cannot be unpacked ({error}). Download it again.") from None
    for name in without_copies(list(found)):
        yield from _dailydialog(name, found[name])


def _json_lines(path: Path) -> Records:
    text = read_text(path)
    return _json(path) if re.match(r"\s*\[ *\n", text) else _each_line(path, text)


def _each_line(path: Path, text: str) -> Records:
    for where, line in _lines(str(path), text):
        try:
            yield where, json.loads(line)
        except (ValueError, RecursionError) as error:
            yield where, ValueError(f"not JSON ({getattr(error, 'msg', error)}): write one dialogue a line")


def _json(path: Path) -> Records:
    """Topical-Chat's object of conversations by id, a list of records, or JSON Lines."""
    text = read_text(path)
    try:
        content = json.loads(text)
    except json.JSONDecodeError as error:
        if error.msg != "Extra data":
            raise UserError(f"{path}, line {error.lineno}: not JSON ({error.msg}).") from None
        yield from _each_line(path, text)
        return
    if isinstance(content, list):
        yield from ((f"{path}, record {number}", record) for number, record in enumerate(content, 1))
    elif isinstance(content, dict) and any(isinstance(record, dict) for record in content.values()):
        line, position = 1, 0
        for key, record in content.items():
            found = max(text.find(f'"{key}"', position), position)
            line = line + text.count("\n", position, found)
            position = found
            yield f"{path}, line {line}", record
    else:
        yield f"{path}, line 1", content


READERS: dict[str, Callable[[Path], Records]] = {
    ".zip": _zip,
    ".txt": _text,
    ".json": _json,
    **dict.fromkeys([".jsonl", ".ndjson"], _json_lines),
    **dict.fromkeys([".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods"], table_records),
}


def is_corpus(path: PurePath) -> bool:
    """Whether a file found in a folder or a zip holds dialogues rather than labels or notes."""
    aside = re.match(r"(?i)[.~]|readme|licen[cs]e|dialogues_(act|emotion|topic)", path.name)
    return path.suffix.lower() in READERS and not aside


def without_copies(names: list[str]) -> list[str]:
    """DailyDialog comes both whole and in splits; beside the splits, the whole is a copy."""
    has_splits = any(split_in(name) for name in names)
    return [name for name in names if not (has_splits and name.endswith(UNSPLIT_DAILYDIALOG))]
