"""The ratings of the three evaluations, their summaries and their spreadsheet."""

import csv
import io
import math
from collections.abc import Iterable, Iterator
from dataclasses import astuple, dataclass
from functools import lru_cache
from itertools import groupby

import numpy as np

from grandpal_dialog.people.database import Database
from grandpal_dialog.tables import spreadsheet_text

SCORES = tuple(map(str, range(1, 11)))
MARKS = ("matching", "feasible", "wrong")
TASKS = {"chat": SCORES, "translation": SCORES, "reply": MARKS}
FEWEST = 5
"""Scores that a bootstrap interval needs before it means anything."""
_RESAMPLES = 2000
_Z = 1.96
_COLUMNS = ("time", "task", "system", "models", "rater", "input", "output", "rating")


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
        query = f"SELECT rowid, {', '.join(_COLUMNS)} FROM ratings WHERE rowid > ? ORDER BY rowid LIMIT 5000"
        as_text = lru_cache(50_000)(spreadsheet_text)
        last = 0
        yield f"\ufeff{','.join(_COLUMNS)}\r\n"
        while rows := self._database.rows(query, last):
            file = io.StringIO()
            last = rows[-1][0]
            csv.writer(file).writerows(map(as_text, row[1:]) for row in rows)
            yield file.getvalue()
