"""The files of the home's facts that carers may edit."""

import shutil
import tempfile
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from grandpal_dialog import UserError
from grandpal_dialog.home.files import CARERS_NOTES, Content, read_file
from grandpal_dialog.research.training.saving import replacing
from grandpal_dialog.tables import read_text
from grandpal_dialog.web.digests import digest

_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
_writing = threading.RLock()


class Changed(Exception):
    """Someone else has changed the file since the page showed it."""


def editable_files(database: Path, given: Sequence[Path]) -> list[Path]:
    paths = [path.expanduser().resolve() for path in given]
    if missing := next((path for path in paths if not path.is_file()), None):
        raise UserError(f"There is no file at {missing}. Check --home-files.")
    return list(dict.fromkeys([database.with_name(CARERS_NOTES).resolve(), *paths]))


@dataclass(frozen=True)
class HomeFile:
    """A robot never sees half of an edit, nor one that it could not read."""

    path: Path

    @property
    def key(self) -> str:
        return digest(str(self.path))

    @property
    def is_text(self) -> bool:
        return self.path.suffix.lower() not in _WORKBOOKS

    def text(self) -> str | None:
        """None if it cannot be shown as text."""
        try:
            return "\n".join(read_text(self.path).splitlines()) if self.path.exists() else ""
        except UserError:
            return None

    def content(self) -> Content | None:
        """What a robot makes of it, or None if a robot cannot read it."""
        try:
            return read_file(self.path) if self.path.exists() else Content()
        except UserError:
            return None

    def write_text(self, text: str, revision: str) -> None:
        """`revision` is the digest of the text that was edited."""
        text = "\n".join(text.splitlines())
        # Without the mark, Excel would misread the accents of a CSV file.
        encoding = "utf-8-sig" if self.path.suffix.lower() == ".csv" else "utf-8"
        with _writing:
            if revision != digest(old := self.text()) and text != old:
                raise Changed
            self.write(f"{text}\n".encode(encoding))

    def write(self, data: bytes) -> None:
        try:
            with tempfile.TemporaryDirectory() as folder:
                trial = Path(folder, self.path.name)
                trial.write_bytes(data)
                try:
                    read_file(trial)
                except UserError as error:
                    raise UserError(str(error).replace(str(trial), trial.name)) from None
            with _writing, replacing(self.path) as file:
                file.write(data)
                if self.path.exists():
                    shutil.copymode(self.path, file.name)
        except OSError as error:
            raise UserError(f"Cannot write {self.path.name} ({error.strerror}).") from None
