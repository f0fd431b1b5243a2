"""How often questions about a home are answered from its files, and how often with a wrong fact."""

from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from grandpal_dialog import UserError
from grandpal_dialog.home import Home
from grandpal_dialog.portuguese.text import fold
from grandpal_dialog.runtime.embedder import load_embedder
from grandpal_dialog.tables import read_table

NOW = datetime(2027, 1, 6, 10, 30)
"""The Wednesday morning on which the questions are asked."""
COLUMNS: dict[str, tuple[str, ...]] = {"before": (), "question": (), "expect": ()}


def outcomes(files: Path, questions: Path) -> Iterator[tuple[str, str, str]]:
    """Each question, the fact that it got, and: right, missed, wrong, or rightly declined.

    `files` is a folder of staff's files. `questions` has the columns `before` (the previous turn), `question`
    and `expect` (words joined by |, one of which the reply must hold; empty if there is no answer).
    """
    home = Home(load_embedder(), sorted(files.iterdir()))
    if home.problems:
        raise UserError(" ".join(home.problems))
    for _, row in read_table(questions, COLUMNS):
        earlier = home.answer(row["before"], NOW, {})
        answer = home.answer(row["question"], NOW, earlier.slots if earlier else {})
        fact = answer.replies[0] if answer and answer.known else ""
        yield row["question"], fact, outcome_of(fact, row["expect"])


def outcome_of(fact: str, expect: str) -> str:
    if not fact:
        return "missed" if expect else "declined"
    expected = filter(None, fold(expect).split("|"))
    return "right" if any(words in fold(fact) for words in expected) else "wrong"


def score_home(files: Path, questions: Path) -> dict[str, float]:
    """`answered` is a share of the questions that the files answer, and `wrong_facts` of all questions."""
    results = [outcome for _, _, outcome in outcomes(files, questions)]
    answerable = sum(bool(row["expect"]) for _, row in read_table(questions, {"question": (), "expect": ()}))
    counts = {name: results.count(name) for name in ("right", "missed", "wrong", "declined")}
    return {
        "questions": len(results),
        "answerable": answerable,
        **counts,
        "answered": counts["right"] / max(answerable, 1),
        "wrong_facts": counts["wrong"] / max(len(results), 1),
    }
