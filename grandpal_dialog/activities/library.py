"""All that conversations share: the items, and the classifiers."""

from collections.abc import Sequence
from pathlib import Path

from grandpal_dialog import UserError
from grandpal_dialog.activities import FOLDER
from grandpal_dialog.activities.items import Item, read_items
from grandpal_dialog.activities.understanding import Moves, Requests
from grandpal_dialog.answers.yes_no import YesNo
from grandpal_dialog.care.classifier import Embed


def shipped_items() -> list[Item]:
    return [item for path in sorted((FOLDER / "items").glob("*.csv")) for item in read_items(path)]


class Library:
    """`paths` are staff's files. A bad one is left out and named in `problems`."""

    def __init__(self, embed: Embed, paths: Sequence[Path] = (), yes_no: YesNo | None = None) -> None:
        self.requests, self.moves, self.yes_no = Requests(embed), Moves(embed), yes_no or YesNo(embed)
        self.problems: list[str] = []
        added: dict[str, Item] = {}
        for path in paths:
            try:
                added |= {item.key: item for item in read_items(Path(path))}
            except UserError as error:
                self.problems.append(str(error))
        shipped = {item.key: item for item in shipped_items() if item.key not in added}
        self.items = added | shipped
        self.groups = (list(added.values()), list(shipped.values()))
        """Staff's items, which are used first, and the others."""
