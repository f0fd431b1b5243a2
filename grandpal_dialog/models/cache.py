"""The user cache, whose entries are whole or absent."""

import hashlib
import os
import re
import shutil
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path


def entry(kind: str, name: str, *details: object) -> Path:
    """Where the cache keeps what is made from `name`. Other `details` give another entry."""
    root = Path(os.environ.get("GRANDPAL_CACHE") or user_cache_path("grandpal_dialog"))
    digest = hashlib.sha256(repr((name, details)).encode()).hexdigest()[:12]
    return root / kind / f"{re.sub(r'[^A-Za-z0-9.]+', '-', name).strip('-.')[-60:]}-{digest}"


def fill(folder: Path, build: Callable[[Path], object]) -> Path:
    """Have `build` write the entry if it is absent: once, however many processes ask, and atomically."""
    if folder.exists():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            partial = Path(f"{folder}.partial")
            shutil.rmtree(partial, ignore_errors=True)
            partial.mkdir()
            try:
                build(partial)
                os.sync()  # A robot is often switched off at the plug.
                partial.rename(folder)
            finally:
                shutil.rmtree(partial, ignore_errors=True)
    return folder
