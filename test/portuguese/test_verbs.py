import pytest

from grandpal_dialog.portuguese.clitics import attach
from grandpal_dialog.portuguese.verbs import TU, Form, conjugate, readings


@pytest.mark.parametrize(
    ("verb", "tense", "forms"),
    [
        ("ficar", "subjunctive", "fique fiques fique fiquemos fiquem"),
        ("conhecer", "present", "conheço conheces conhece conhecemos conhecem"),
        ("passear", "subjunctive", "passeie passeies passeie passeemos passeiem"),
        ("sair", "future_subjunctive", "sair saíres sair sairmos saírem"),
        ("manter", "present", "mantenho manténs mantém mantemos mantêm"),
        ("fazer", "past_subjunctive", "fizesse fizesses fizesse fizéssemos fizessem"),
        ("dizer", "conditional", "diria dirias diria diríamos diriam"),
    ],
)
def test_conjugation(verb, tense, forms):
    assert conjugate(verb)[tense] == forms.split()


def test_a_word_has_every_reading():
    assert set(readings("foste")) == {Form("ser", "preterite", TU), Form("ir", "preterite", TU)}


@pytest.mark.parametrize(
    ("verb", "clitic", "joined"),
    [
        ("ver", "a", "vê-la"),
        ("faz", "o", "fá-lo"),
        ("distrair", "o", "distraí-lo"),
        ("ajudam", "a", "ajudam-na"),
        ("sentimos", "nos", "sentimo-nos"),
        ("direi", "lhe", "dir-lhe-ei"),
        ("ajudaria", "o", "ajudá-lo-ia"),
    ],
)
def test_pronouns_join_their_verb(verb, clitic, joined):
    assert attach(verb, clitic) == joined
