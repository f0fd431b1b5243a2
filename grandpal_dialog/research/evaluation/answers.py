"""How well answers to questions with choices are understood."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from grandpal_dialog.answers.chooser import Chooser
from grandpal_dialog.research.evaluation.bootstrap import percent
from grandpal_dialog.tables import read_table
from grandpal_dialog.turns.records import Choices
from grandpal_dialog.turns.requests import KINDS_OF_CHOICES


@dataclass(frozen=True)
class LabelledAnswer:
    """What someone said to a question, and the choice that it makes, or None if it is no answer."""

    question: str
    choices: Choices
    text: str
    choice: str | None

    @property
    def kind(self) -> str:
        return self.choices if isinstance(self.choices, str) else "list"


def read_answers(path: Path) -> list[LabelledAnswer]:
    """A table of `question`, `choices` (a kind, or texts joined by |), `answer` and `choice`."""
    columns = {"question": ["pergunta"], "choices": ["opções"], "answer": ["resposta"], "choice": ["escolha"]}
    answers = []
    for _, row in read_table(path, columns):
        listed = tuple(text.strip() for text in row["choices"].split("|"))
        choices = row["choices"] if row["choices"] in KINDS_OF_CHOICES else listed
        answers.append(LabelledAnswer(row["question"], choices, row["answer"], row["choice"] or None))
    return answers


def answer_figures(choose: Chooser, answers: Sequence[LabelledAnswer]) -> dict[str, dict[str, Any]]:
    """For each kind of question, its count and three percentages that add up to 100.

    An answer is `right`, `asked_again` if the choice in it was missed, or `wrong`. Of the answers that mean
    yes or no, `opposite` is the percentage taken for the other.
    """
    results = [(answer, choose(answer.question, answer.choices, answer.text)) for answer in answers]
    figures = {}
    for kind in (*KINDS_OF_CHOICES, "list"):
        pairs = [(answer.choice, found) for answer, found in results if answer.kind == kind]
        figures[kind] = {
            "count": len(pairs),
            "right": percent([found == meant for meant, found in pairs]),
            "asked_again": percent([found is None and meant is not None for meant, found in pairs]),
            "wrong": percent([found not in (None, meant) for meant, found in pairs]),
        }
    polar = [{a.choice, found} for a, found in results if a.kind == "yes_no" and a.choice in ("yes", "no")]
    figures["yes_no"] |= {
        "opposite": percent([pair == {"yes", "no"} for pair in polar]),
        "yes_or_no": len(polar),
    }
    return figures
