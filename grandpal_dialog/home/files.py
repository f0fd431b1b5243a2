"""Staff's files, read again when they change."""

from collections.abc import Sequence
from pathlib import Path

from grandpal_dialog import UserError
from grandpal_dialog.bank.exchanges import Exchange, read_exchanges


class Files:
    """The last good content of each file, and what is wrong with those that cannot be read now."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self.contents: dict[Path, list[Exchange]] = {Path(path): [] for path in paths}
        self.problems: dict[Path, str] = {}
        self._stamps: dict[Path, tuple[int, ...]] = {}

    def read_changed(self) -> bool:
        """Whether any content is new."""
        before = dict(self.contents)
        for path in self.contents:
            if (stamp := _stamp(path)) != self._stamps.get(path):
                self._stamps[path] = stamp
                try:
                    self.contents[path] = read_exchanges(path)
                    self.problems.pop(path, None)
                except UserError as error:
                    self.problems[path] = str(error)
        return self.contents != before


def _stamp(path: Path) -> tuple[int, ...]:
    """It changes when the file is written, replaced, removed or made readable."""
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
