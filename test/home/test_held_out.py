"""A model-written home and its questions, which nothing was tuned on. Do not read them to fix a miss."""

from pathlib import Path

from grandpal_dialog.research.evaluation.home import score_home

FOLDER = Path(__file__).parent / "held_out"


def test_the_figures_of_the_docs_do_not_fall():
    score = score_home(FOLDER / "files", FOLDER / "questions.tsv")
    assert (score["questions"], score["answerable"]) == (130, 105)
    assert score["right"] >= 81 and score["wrong"] <= 2
