"""held_out.tsv is model-written, apart from the readers and their examples. Do not tune on it."""

from pathlib import Path

import pytest

from grandpal_dialog.research.evaluation.answers import LabelledAnswer, answer_figures, read_answers


@pytest.fixture(scope="module")
def figures(choose):
    return answer_figures(choose, read_answers(Path(__file__).with_name("held_out.tsv")))


@pytest.mark.parametrize(("kind", "right"), [("yes_no", 95), ("number", 95), ("time", 100), ("list", 89)])
def test_the_documented_figures_hold(figures, kind, right):
    assert figures[kind]["right"] >= right


def test_no_more_answers_become_their_opposite(figures):
    assert figures["yes_no"]["opposite"] < 1


def test_each_outcome_is_counted():
    meant_and_found = [("yes", "yes"), ("yes", "no"), ("no", ""), (None, "yes")]
    answers = [LabelledAnswer("Quer?", "yes_no", found, meant) for meant, found in meant_and_found]
    figures = answer_figures(lambda question, choices, text: text or None, answers)["yes_no"]
    assert figures == {
        "count": 4,
        "right": 25,
        "asked_again": 25,
        "wrong": 50,
        "opposite": 33.33,
        "yes_or_no": 3,
    }
