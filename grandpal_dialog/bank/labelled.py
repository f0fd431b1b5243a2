"""The model-written and model-labelled turns that the turn model and the chooser are fitted on."""

from collections.abc import Iterator
from dataclasses import dataclass

from grandpal_dialog.bank.exchanges import FOLDER
from grandpal_dialog.bank.subjects import shipped_subjects
from grandpal_dialog.care.rules import read_lines


@dataclass(frozen=True)
class Example:
    """A turn. A label that is not known is empty."""

    text: str
    subject: str = ""
    tone: str = ""
    time: str = ""
    apt: tuple[str, ...] = ()
    """Subjects whose reply to this turn was both sensible and specific; and noun phrases, after a "~"."""
    inapt: tuple[str, ...] = ()


def labelled_turns() -> Iterator[list[Example]]:
    """A list for each file, so that an edit leaves the cached vectors of the others good."""
    yield [Example(text, subject.name) for subject in shipped_subjects().values() for text in subject.say]
    for file in sorted((FOLDER / "examples").glob("*.tsv")):
        rows = (line.split("\t") for line in read_lines(file))
        yield [Example(text, subject, tone, time) for subject, tone, time, text in rows]
    for file in sorted((FOLDER / "news").glob("*.txt")):
        tone = "sad" if file.name.startswith("sad") else "plain"
        yield [Example(text, tone=tone) for text in read_lines(file)]
    for file in sorted((FOLDER / "choices").glob("*.tsv")):
        rows = (line.split("\t") for line in read_lines(file))
        yield [
            Example(text, "", tone, time, _names(apt), _names(inapt)) for tone, time, apt, inapt, text in rows
        ]


def _names(cell: str) -> tuple[str, ...]:
    return tuple(filter(None, cell.split(",")))
