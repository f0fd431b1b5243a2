"""Reads a folder of timed conversation, and finds one speaker's turns in it. See docs/performance.md."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from grandpal_dialog import UserError
from grandpal_dialog.audio.files import SUFFIXES
from grandpal_dialog.care.commands import is_backchannel
from grandpal_dialog.tables import read_table

LONGEST_PAUSE = 2.0
"""Seconds. After a longer silence a listener may fairly speak, so what follows is a new stretch."""
STORY = 8.0
"""Seconds from which a stretch counts as storytelling."""
_STRETCH = 11.0
"""Longer talk is divided into stretches of about so many seconds, so that all weigh the same."""
_SHORTEST_TURN = 3
"""Words. A listener who says fewer, and asks nothing, has not taken the turn."""
_TABLES = (".csv", ".tsv", ".xlsx")
_COLUMNS = {"start": ("start_time",), "end": ("end_time",), "speaker": (), "text": ("transcript",)}
_ANNOTATION = re.compile(r"\(\(.*?\)\)")


@dataclass(frozen=True)
class Row:
    """What one speaker said between two times, in seconds. With no speaker, that time is left out."""

    start: float
    end: float
    speaker: str
    text: str


@dataclass(frozen=True)
class Stretch:
    """Talk of the person's that the robot should hear to its end."""

    rows: tuple[Row, ...]
    prompt: str
    """What the listener said just before, if this stretch begins a turn."""
    ends_turn: bool
    """The listener spoke next."""
    earlier: float = 0.0
    """The seconds of the same talk that came before it."""

    @property
    def start(self) -> float:
        return self.rows[0].start

    @property
    def seconds(self) -> float:
        return self.rows[-1].end - self.start


@dataclass(frozen=True)
class Conversation:
    """Whoever talks most is the person. The others stand for the robot."""

    name: str
    rows: tuple[Row, ...]
    audio_path: Path | None = None

    @property
    def person(self) -> str:
        talked: Counter[str] = Counter()
        for row in self.rows:
            talked[row.speaker] += round(1000 * (row.end - row.start)) if row.speaker else 0
        return talked.most_common(1)[0][0]

    def stretches(self) -> Iterator[Stretch]:
        person = self.person
        talk: list[Row] = []
        prompt = ""
        for run in _runs(self.rows, person):
            if run[0].speaker == person:
                if talk and run[0].start - talk[-1].end > LONGEST_PAUSE:
                    yield from _divided(talk, prompt, ends_turn=False)
                    talk, prompt = [], ""
                talk += run
            elif not run[0].speaker:
                yield from _divided(talk, prompt, ends_turn=False)
                talk, prompt = [], ""
            elif _takes_turn(text := " ".join(row.text for row in run)):
                if talk and run[-1].end <= talk[-1].end:
                    continue  # The person talked through it.
                yield from _divided(talk, prompt, ends_turn=True)
                talk, prompt = [], text
        yield from _divided(talk, prompt, ends_turn=False)


def _runs(rows: Sequence[Row], person: str) -> list[list[Row]]:
    """Each row of the person's alone, and each listener's consecutive rows together."""
    runs: list[list[Row]] = []
    for row in rows:
        if runs and row.speaker != person and row.speaker == runs[-1][-1].speaker:
            runs[-1].append(row)
        else:
            runs.append([row])
    return runs


def _takes_turn(text: str) -> bool:
    """A listener's row with no text is taken on trust."""
    return not text.strip() or "?" in text or not (len(text.split()) < _SHORTEST_TURN or is_backchannel(text))


def _divided(talk: Sequence[Row], prompt: str, ends_turn: bool) -> Iterator[Stretch]:
    first = 0
    for place, row in enumerate(talk):
        earlier = talk[first].start - talk[0].start
        if place == len(talk) - 1:
            yield Stretch(tuple(talk[first:]), prompt, ends_turn, earlier)
        elif row.end - talk[first].start >= _STRETCH - 1 and talk[-1].end - talk[place + 1].start >= STORY:
            yield Stretch(tuple(talk[first : place + 1]), prompt, False, earlier)
            first, prompt = place + 1, ""


def read_conversations(folder: Path) -> list[Conversation]:
    """Each table in the folder, with the recording of the same name if there is one."""
    files = sorted(folder.glob("[!.~]*")) if folder.is_dir() else []
    recordings = {file.stem: file for file in files if file.suffix.lower() in SUFFIXES}
    tables = [file for file in files if file.suffix.lower() in _TABLES]
    if not tables:
        raise UserError(
            f"There is no timed conversation in {folder}. Give a folder of CSV files with the columns "
            "start, end, speaker and text, each beside its recording."
        )
    return [Conversation(table.stem, _read_rows(table), recordings.get(table.stem)) for table in tables]


def _read_rows(table: Path) -> tuple[Row, ...]:
    rows = []
    for line, cells in read_table(table, _COLUMNS, optional=["text"]):
        start, end = _seconds(cells["start"]), _seconds(cells["end"])
        if not 0 <= start < end < math.inf:
            raise UserError(f"{table}, line {line}: start and end must be seconds, the end after the start.")
        rows.append(Row(start, end, cells["speaker"].strip(), _ANNOTATION.sub("", cells["text"]).strip()))
    if not any(row.speaker for row in rows):
        raise UserError(f"{table} has no row with a speaker.")
    return tuple(sorted(rows, key=lambda row: row.start))


def _seconds(cell: str) -> float:
    try:
        return float(cell.replace(",", "."))
    except ValueError:
        return math.nan
