"""What a node must still know after it is respawned, such as that it was muted."""

import json
import logging
import os
import threading
from pathlib import Path
from typing import Any

from grandpal_dialog.folders import RUN_FOLDER

log = logging.getLogger(__name__)


class SavedState:
    """A small file in the launch's own folder, so a new launch starts afresh. It never holds talk."""

    def __init__(self, role: str) -> None:
        folder = os.environ.get(RUN_FOLDER)
        self._path = Path(folder, f"{role}.json") if folder else None
        self._lock = threading.Lock()
        self.values: dict[str, Any] = {}
        if self._path and self._path.exists():
            self.values = json.loads(self._path.read_bytes())

    def update(self, **values: Any) -> None:
        with self._lock:
            self.values = self.values | values
            self._write()

    def _write(self) -> None:
        if self._path is None:
            return
        try:
            self._path.parent.mkdir(mode=0o700, exist_ok=True)  # Systems clear out old temporary folders.
            partial = self._path.with_suffix(".partial")
            partial.write_text(json.dumps(self.values))
            partial.replace(self._path)
        except OSError as error:
            log.error("This change will not outlast a restart of the node: %s", error)
