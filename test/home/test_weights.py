from grandpal_dialog.home.choice import choose
from grandpal_dialog.home.facts import Fact
from grandpal_dialog.home.words import settings
from grandpal_dialog.research.training.home import LABELLED, examples_of, fit
from grandpal_dialog.runtime.embedder import load_embedder


def test_weak_evidence_or_a_close_rival_gives_no_answer():
    first, second = Fact(("Às 12h.",)), Fact(("Às 19h.",))
    assert choose({first: {"x": 3}, second: {"x": -1}}, {"x": 1}) == [first]
    assert choose({first: {"x": 0.1}, second: {"x": -1}}, {"x": 1}) == []
    assert choose({first: {"x": 3}, second: {"x": 2.9}}, {"x": 1}) == []


def test_fitting_weighs_the_same_evidence_as_the_shipped_weights():
    weights = fit(list(examples_of(LABELLED / "7", load_embedder())))
    assert weights.keys() == settings("weights").keys()
    assert weights["kind_lacking"] < 0 < weights["shared_words"]
