"""The words with which a question is asked for the second time."""

from functools import cache

from grandpal_dialog.answers import FOLDER
from grandpal_dialog.portuguese.text import plain
from grandpal_dialog.tables import read_yaml
from grandpal_dialog.turns.records import OpenQuestion

LONGEST_LIST = 120
"""Characters. A longer list of choices is too much to take in by ear, and is not read out."""


@cache
def _phrases() -> dict[str, str]:
    return dict(read_yaml(FOLDER / "asking_again.yaml"))


def asking_again(question: OpenQuestion) -> tuple[str, ...]:
    """An apology, the question, and the kind of answer that it needs unless it names its own choices."""
    phrases, choices = _phrases(), question.choices
    sentences = (phrases["before"], *question.repetition)
    if isinstance(choices, str):
        return (*sentences, phrases[choices])
    repeated = plain(" ".join(question.repetition))
    if (
        not len(choices) > 1
        or len("".join(choices)) > LONGEST_LIST
        or all(plain(c) in repeated for c in choices)
    ):
        return sentences
    return (*sentences, phrases["list"].format(others=", ".join(choices[:-1]), last=choices[-1]))
