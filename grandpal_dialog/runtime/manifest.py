"""The sizes and checksums of a cache entry's files, by which damage is found.

A power cut or a worn memory card can leave a file empty or full of zeros, with its date unchanged. Such a
file often loads without an error, and then the robot misses what it should hear.
"""

import json
import os
import tempfile
import zlib
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

NAME = ".manifest"
BLOCK = 2**20
LARGE = 2**24
"""A linked file of this size is read whole only if its date has changed. Most are never loaded again."""


def write(folder: Path) -> None:
    """Record the files as they are now."""
    records = {}
    for file in files(folder):
        status = file.stat()
        records[str(file.relative_to(folder))] = (status.st_size, status.st_mtime_ns, _checksum(file))
    with tempfile.TemporaryDirectory(prefix=f"{folder.name}.partial", dir=folder.parent) as scratch:
        Path(scratch, NAME).write_text(json.dumps(records), "utf-8")
        Path(scratch, NAME).replace(folder / NAME)


def read(folder: Path) -> dict[str, tuple[int, int, int]] | None:
    """The size, date and checksum of each file, or None if there is no legible manifest."""
    try:
        records = json.loads((folder / NAME).read_text("utf-8"))
        return {name: (size, date, checksum) for name, (size, date, checksum) in records.items()}
    except (OSError, ValueError, TypeError, AttributeError):
        return None


def is_sound(folder: Path) -> bool:
    return not fault(folder)


def fault(folder: Path) -> str:
    """What is wrong with the entry, or "" if nothing is."""
    records = read(folder)
    if records is None:
        return "it has no checksums"
    for name, record in records.items():
        try:
            if not _matches(folder / name, *record):
                return f"{name} is damaged"
        except OSError as error:
            return f"{name} cannot be read: {error.strerror}"
    return ""


def files(folder: Path) -> list[Path]:
    """Every file but the manifest, also in linked folders."""
    walk = os.walk(folder, followlinks=True)
    return sorted(Path(parent, name) for parent, _, names in walk for name in names if name != NAME)


def blocks(file: Path) -> Iterator[bytes]:
    with file.open("rb") as stream:
        while block := stream.read(BLOCK):
            yield block


def is_blank(file: Path) -> bool:
    """Whether the file is empty or begins with nothing but zeros, as no download does."""
    with file.open("rb") as stream:
        return not stream.read(BLOCK).strip(b"\0")


def _matches(file: Path, size: int, date: int, checksum: int) -> bool:
    status = file.stat()
    if status.st_size != size:
        return False
    if file.is_symlink() and size >= LARGE and status.st_mtime_ns == date:
        return not is_blank(file)
    return _checksum(file) == checksum


def _checksum(file: Path) -> int:
    status = file.stat()
    return _checksum_of_version(file, status.st_ino, status.st_ctime_ns)


@lru_cache(1024)
def _checksum_of_version(file: Path, inode: int, changed: int) -> int:
    """A process reads a file once, unless it is replaced or written to."""
    checksum = 0
    for block in blocks(file):
        checksum = zlib.crc32(block, checksum)
    return checksum
