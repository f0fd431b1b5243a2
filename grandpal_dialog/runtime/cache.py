"""The user cache. An entry is whole or absent, and one that is damaged later is made again."""

import hashlib
import logging
import os
import re
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from grandpal_dialog.runtime import manifest

log = logging.getLogger(__name__)


def root() -> Path:
    return (
        Path(os.environ.get("GRANDPAL_CACHE") or user_cache_path("grandpal_dialog")).expanduser().absolute()
    )


def entry(kind: str, name: str, *details: object) -> Path:
    """Where the cache keeps what is made from `name`. Other `details` give another entry."""
    digest = hashlib.sha256(repr((name, details)).encode()).hexdigest()[:12]
    return root() / kind / f"{re.sub(r'[^A-Za-z0-9.]+', '-', name).strip('-.')[-60:]}-{digest}"


def fill(folder: Path, build: Callable[[Path], object]) -> Path:
    """Have `build` write the entry unless it is sound: once, however many processes ask, and atomically."""
    if manifest.is_sound(folder):
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with _lock(folder):
        if manifest.is_sound(folder):
            return folder
        if folder.exists():
            log.warning("Making %s again: %s", folder, manifest.fault(folder))
        for abandoned in folder.parent.glob(f"{folder.name}.partial*"):
            shutil.rmtree(abandoned, ignore_errors=True)
        # A name of its own, since a child of whoever was killed here may still be writing.
        with tempfile.TemporaryDirectory(prefix=f"{folder.name}.partial", dir=folder.parent) as scratch:
            partial = Path(scratch, folder.name)
            partial.mkdir()
            build(partial)
            manifest.write(partial)
            os.sync()  # A robot is often switched off at the plug.
            if folder.exists():
                folder.rename(Path(scratch, "replaced"))
            partial.rename(folder)
    return folder


def discard(folder: Path) -> None:
    """Delete an entry, if it exists. Raises `OSError` if it has to stay."""
    if folder.exists():
        with _lock(folder):
            shutil.rmtree(folder)


def discard_damaged(kind: str) -> None:
    """Delete the damaged entries of one kind. Raises `OSError` if one has to stay."""
    for folder in root().glob(f"{kind}/*-{'[0-9a-f]' * 12}"):
        if not manifest.is_sound(folder):
            with _lock(folder):
                if folder.exists() and not manifest.is_sound(folder):
                    shutil.rmtree(folder)


def _lock(folder: Path) -> FileLock:
    return FileLock(f"{folder}.lock")
