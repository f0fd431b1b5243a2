"""Deletes the cached vectors of rows that staff have removed, since a vector gives much of its text away."""

import json
import logging
from collections.abc import Collection, Iterable
from pathlib import Path

from grandpal_dialog.runtime import cache

log = logging.getLogger(__name__)


def keep_only(entries: Collection[Path], files: Iterable[Path]) -> None:
    """Note that these `files` now need these cache `entries`, and delete the others that they needed.

    Each set of files has its own list, so robots that share a cache do not delete each other's vectors.
    A list is also given up when one of its files is gone, as when next month's menu has another name.
    """
    paths = sorted(path.absolute() for path in files)
    own = cache.entry("home", "vectors", *map(str, paths)).with_suffix(".json")
    wanted = {str(entry.relative_to(cache.root())) for entry in entries}
    try:
        for listing in own.parent.glob("*.json"):
            listed_files, listed_entries = _read(listing)
            if listing == own or not all(Path(file).exists() for file in listed_files):
                for entry in set(listed_entries) - wanted:
                    cache.discard(cache.root() / entry)
                listing.unlink(missing_ok=True)
        if wanted:
            own.parent.mkdir(parents=True, exist_ok=True)
            existing = [str(path) for path in paths if path.exists()]
            own.write_text(json.dumps({"files": existing, "entries": sorted(wanted)}), "utf-8")
    except OSError as error:
        log.warning("The cache may keep the vectors of rows that were removed (%s).", error)


def _read(listing: Path) -> tuple[list[str], list[str]]:
    try:
        content = json.loads(listing.read_text("utf-8"))
        return content["files"], content["entries"]
    except (FileNotFoundError, ValueError):  # Another robot is writing it, or a power cut has emptied it.
        return [], []
