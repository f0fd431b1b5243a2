"""The part of Meteor's paraphrase table that some texts can match. Java takes seconds to read the whole."""

import gzip
import re
import sqlite3
from collections.abc import Iterable
from contextlib import closing
from functools import partial
from pathlib import Path

from grandpal_dialog.runtime import cache

LONGEST_PHRASE = 7
_INDEX = "phrases.sqlite"
# An entry is three lines: a probability, a phrase and its paraphrase. Those of one phrase stand together.
_ONE_PHRASE = re.compile(rb".*\n(.*)\n.*\n(?:.*\n\1\n.*\n)*")


def table_for(texts: Iterable[str], whole: Path) -> bytes:
    """The entries of `whole` with both phrases in the normalised `texts`, in the same format and order."""
    phrases = {
        " ".join(words[start:end])
        for words in (text.lower().split() for text in texts)
        for start in range(len(words))
        for end in range(start + 1, min(start + LONGEST_PHRASE, len(words)) + 1)
    }
    folder = cache.fill(cache.entry("meteor", whole.name, whole.stat().st_size), partial(_index, whole))
    with closing(sqlite3.connect(folder / _INDEX)) as database:
        database.create_function("wanted", 1, phrases.__contains__)
        rows = database.execute("SELECT * FROM phrases INDEXED BY by_phrase WHERE wanted(phrase)")
        entries = [
            f"0\n{phrase}\n{other}\n"  # Meteor ignores the probability.
            for phrase, others in rows
            for other in filter(phrases.__contains__, others.splitlines())
        ]
    return gzip.compress("".join(entries).encode(), compresslevel=0)


def _index(whole: Path, folder: Path) -> None:
    with gzip.open(whole) as file, closing(sqlite3.connect(folder / _INDEX)) as database, database:
        runs = _ONE_PHRASE.finditer(file.read())
        rows = ((run[1].decode(), b"\n".join(run[0].split(b"\n")[2::3]).decode()) for run in runs)
        database.execute("CREATE TABLE phrases (phrase TEXT, paraphrases TEXT)")
        database.executemany("INSERT INTO phrases VALUES (?, ?)", rows)
        database.execute("CREATE INDEX by_phrase ON phrases (phrase)")
