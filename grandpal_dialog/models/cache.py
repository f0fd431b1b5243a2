"""The user cache, whose entries are whole or absent."""

import hashlib
import os
import re
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path


def root() -> Path:
    return (
        Path(os.environ.get("GRANDPAL_CACHE") or user_cache_path("grandpal_dialog")).expanduser().absolute()
    )


def entry(kind: str, name: str, *details: object) -> Path:
    """Where the cache keeps what is made from `name`. Other `details` give another entry."""
    digest = hashlib.sha256(repr((name, details)).encode()).hexdigest()[:12]
    return root() / kind / f"{re.sub(r'[^A-Za-z0-9.]+', '-', name).strip('-.')[-60:]}-{digest}"


def fill(folder: Path, build: Callable[[Path], object]) -> Path:
    """Have `build` write the entry if it is absent: once, however many processes ask, and atomically."""
    if folder.exists():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            for abandoned in folder.parent.glob(f"{folder.name}.partial*"):
                shutil.rmtree(abandoned, ignore_errors=True)
            # A name of its own, since a child of whoever was killed here may still be writing.
            with tempfile.TemporaryDirectory(prefix=f"{folder.name}.partial", dir=folder.parent) as scratch:
                partial = Path(scratch, folder.name)
                partial.mkdir()
                build(partial)
                os.sync()  # A robot is often switched off at the plug.
                partial.rename(folder)
    return folder
