"""Scoring an integrator's file against their sentences."""

import pytest

from grandpal_dialog import UserError
from grandpal_dialog.intents import FOLDER
from grandpal_dialog.intents.requests import Intents
from grandpal_dialog.research.evaluation.intents import intent_figures


@pytest.fixture
def score(example_file, intents, tmp_path, monkeypatch):
    monkeypatch.setattr(Intents, "load", lambda *_: intents)

    def run(table, ordinary=""):
        (tmp_path / "sentences.csv").write_text(table, "utf-8")
        (tmp_path / "talk.txt").write_text(ordinary, "utf-8")
        return intent_figures(example_file, tmp_path / "sentences.csv", tmp_path / "talk.txt")

    return run


def test_the_wrong_sentences_are_listed(score):
    figures = score(
        "As minhas frases\n\nFrase;Intenção;Valores\n"
        'Leve isto da sala para a cozinha;CARRY;"from=sala; to = Cozinha"\n'
        "Ligue à minha neta;call_family;who=filha\n"
        "Ontem liguei à minha filha;;\n",
        "Nasci em Viseu.\n\nApague a luz.\n",
    )
    assert (figures["right"], figures["right_intent"], figures["false_intents_look_alikes"]) == (50, 100, 0)
    assert [(row["line"], row["found"]["slots"]) for row in figures["wrong"]] == [(5, {"who": "neta"})]
    assert (figures["false_intents_ordinary"], figures["wrong_ordinary"][0]["line"]) == (50, 3)


@pytest.mark.parametrize("row", ["Ligue,ring,", "Ligue,call_family,whom=neta", "Ligue,call_family,who=tia"])
def test_a_label_that_the_file_lacks_names_its_line(score, row):
    with pytest.raises(UserError, match=r"line 2: '\w+' is no"):
        score(f"text,intent,slots\n{row}\n")


def test_the_held_out_figures_do_not_fall():
    """Nothing may be tuned on these two files."""
    figures = intent_figures(FOLDER / "held_out.yaml", FOLDER / "held_out.tsv")
    right, false = figures["right"], figures["false_intents_look_alikes"]
    assert right >= 88
    assert false <= 2


def test_a_question_about_a_relative_does_not_ring_them(score):
    rows = [
        "Como se chama a minha neta?;",
        "onde mora a minha neta;",
        "Ligue à minha neta quando puder;call_family",
    ]
    figures = score("\n".join(["text;intent", *rows]))
    assert (figures["right_intent"], figures["false_intents_look_alikes"]) == (100, 0)
