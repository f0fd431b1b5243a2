import pytest

from grandpal_dialog import UserError
from grandpal_dialog.research.evaluation.variety import marker_figures, markers, uses_tu, variety_figures


@pytest.mark.parametrize(
    ("sentence", "kinds"),
    [
        ("Você está dormindo?", ["voce", "gerund"]),
        ("Ela me viu no ônibus.", ["clitic", "words"]),
        ("Ela não me viu e está a dormir.", []),
    ],
)
def test_markers(sentence, kinds):
    assert markers(sentence) == kinds


def test_tu_is_found_in_pronouns_and_verbs():
    assert all(map(uses_tu, ["Vejo-te amanhã.", "Gostaste?", "Não chores."]))
    assert not any(map(uses_tu, ["Gostou das casas?", "Não chore."]))


def test_figures_count_what_the_layer_mends():
    translations = {"I am reading.": "Estou lendo.", "It rains.": "Chove."}
    pairs = [("I am reading.", "Estou a ler."), ("It rains.", "Chove.")]
    figures = variety_figures(translations.get, pairs)
    assert (figures["brazilian_before"], figures["brazilian_after"]) == (50, 0)
    assert figures["chrf_before"] < figures["chrf_after"] == figures["unchanged"] == 100


def test_nothing_to_measure_is_refused():
    with pytest.raises(UserError):
        marker_figures([])
