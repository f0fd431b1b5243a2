"""The ratings of the evaluations, their summaries and their spreadsheet."""

import csv
import io
import math
from collections.abc import Iterable, Iterator
from dataclasses import astuple, dataclass
from functools import lru_cache
from itertools import groupby

import numpy as np

from grandpal_dialog.people.database import Database
from grandpal_dialog.research.evaluation.bootstrap import Scores
from grandpal_dialog.research.evaluation.ssa import ssa_percentages
from grandpal_dialog.tables import spreadsheet_text

SCORES = tuple(map(str, range(1, 11)))
MARKS = ("matching", "feasible", "wrong")
LABELS = ("senseless", "sensible", "specific")
"""For a reply within a rated chat. Only a sensible reply can be specific."""
TASKS = {"chat": SCORES, "translation": SCORES, "reply": MARKS}
FEWEST = 5
"""Scores that a bootstrap interval needs before it means anything."""
_RESAMPLES = 2000
_Z = 1.96
_COLUMNS = ("time", "task", "system", "models", "rater", "input", "output", "rating", "item")
_HEADINGS = ",".join(_COLUMNS)
_ITEM = "task, item, system, models, input, output"


@dataclass(frozen=True)
class Item:
    """Something to rate. Each rater has one rating of it: the latest."""

    task: str
    id: str
    system: str
    models: str = ""
    input: str = ""
    output: str = ""


@dataclass(frozen=True)
class Summary:
    """How often each mark was given to one system."""

    system: str
    models: str
    counts: dict[str, int]

    @property
    def total(self) -> int:
        return sum(self.counts.values())

    @property
    def mean(self) -> float:
        return sum(int(score) * count for score, count in self.counts.items()) / self.total

    @property
    def interval(self) -> list[float] | None:
        """The mean's 95% bootstrap interval. Resampling the histogram costs the same for any total."""
        if self.total < FEWEST:
            return None
        shares = [count / self.total for count in self.counts.values()]
        draws = np.random.default_rng(0).multinomial(self.total, shares, _RESAMPLES)
        return np.percentile(draws @ list(map(int, self.counts)) / self.total, [2.5, 97.5]).tolist()

    def share(self, mark: str) -> tuple[float, float, float]:
        """The percentage with this mark, and its 95% Wilson interval."""
        count = self.counts[mark]
        total = self.total
        centre, weight = count + _Z**2 / 2, 100 / (total + _Z**2)
        spread = _Z * math.sqrt(count * (total - count) / total + _Z**2 / 4)
        return 100 * count / total, max(0, centre - spread) * weight, (centre + spread) * weight


@dataclass(frozen=True)
class Sensibleness:
    """One system's labels. For each chat: its sensible replies, its specific ones, and all those labelled."""

    system: str
    models: str
    chats: list[tuple[int, ...]]

    @property
    def counts(self) -> dict[str, int]:
        sums = map(sum, zip(*self.chats, strict=True))
        return dict(zip(("sensible", "specific", "replies"), sums, strict=True))

    def scores(self) -> Scores:
        """Percentages. Whole chats are resampled, because the replies of one chat are not independent."""
        scores = Scores()
        scores.add(["sensible", "specific", "ssa"], self.chats, ssa_percentages)
        return scores


def label_item(chat: Item, place: int) -> Item:
    """The reply at this place in a rated chat, from 1."""
    return Item("ssa", f"{chat.id}:{place}", chat.system, chat.models)


class Ratings:
    """Reads and writes the ratings in the database."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, rater: str, participant: int | None, rated: Iterable[tuple[Item, str]]) -> None:
        with self._database.transaction() as connection:
            connection.executemany(
                "REPLACE INTO ratings "
                "(rater, participant, task, item, system, models, input, output, rating) "
                "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                [(rater, participant, *astuple(item), rating) for item, rating in rated],
            )

    def offer(self, rater: str, participant: int | None, item: Item) -> None:
        """Note what the rater is being shown. The first offer of an item stands."""
        query = f"INSERT OR IGNORE INTO offers (rater, participant, {_ITEM}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
        self._database.write(query, rater, participant, *astuple(item))

    def offered(self, rater: str, task: str) -> dict[str, Item]:
        """By id, oldest first."""
        query = f"SELECT {_ITEM} FROM offers WHERE rater = ? AND task = ? ORDER BY rowid"
        return {row["item"]: Item(*row) for row in self._database.rows(query, rater, task)}

    def undo(self, rater: str, task: str, item: str) -> None:
        self._database.write(
            "DELETE FROM ratings WHERE rater = ? AND task = ? AND item = ?", rater, task, item
        )

    def sensibleness(self) -> list[Sensibleness]:
        rows = self._database.rows(
            "SELECT system, models, sum(rating != 'senseless'), sum(rating = 'specific'), count(*) "
            "FROM ratings WHERE task = 'ssa' GROUP BY 1, 2, substr(item, 1, instr(item, ':'))"
        )
        return [
            Sensibleness(system, models, [tuple(row[2:]) for row in group])
            for (system, models), group in groupby(rows, lambda row: row[:2])
        ]

    def done(self, rater: str, task: str) -> set[str]:
        rows = self._database.rows("SELECT item FROM ratings WHERE rater = ? AND task = ?", rater, task)
        return {item for (item,) in rows}

    def summaries(self, task: str) -> list[Summary]:
        rows = self._database.rows(
            "SELECT system, models, rating, count(*) FROM ratings WHERE task = ? GROUP BY 1, 2, 3", task
        )
        return [
            Summary(system, models, dict.fromkeys(TASKS[task], 0) | {row[2]: row[3] for row in group})
            for (system, models), group in groupby(rows, lambda row: row[:2])
        ]

    def spreadsheet(self) -> Iterator[str]:
        """CSV that Excel opens as UTF-8, in pieces, so that others may use the database meanwhile."""
        # The database keeps UTC, and the Z says so.
        columns = _HEADINGS.replace("time", "time || 'Z'")
        query = f"SELECT rowid, {columns} FROM ratings WHERE rowid > ? ORDER BY rowid LIMIT 5000"
        as_text = lru_cache(50_000)(spreadsheet_text)
        last = 0
        yield f"\ufeff{_HEADINGS}\r\n"
        while rows := self._database.rows(query, last):
            file = io.StringIO()
            last = rows[-1][0]
            csv.writer(file).writerows(map(as_text, row[1:]) for row in rows)
            yield file.getvalue()
