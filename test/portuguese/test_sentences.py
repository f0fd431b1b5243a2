import pytest

from grandpal_dialog.portuguese.sentences import punctuate, split_sentences
from grandpal_dialog.portuguese.text import fold

SPLITS = [
    "Bom dia.|Dormi mal.|O Sr. Silva vem hoje.|Que horas são?",
    "A D. Ana e a Dra. Rita vêm.|Que bom!",
    "Mr. Smith paid 3.50 dollars.|So did I.|Did you?",
    "Tomo vitamina D.|Faz-me bem.",
    "Comprei pão, leite, etc. e vim para casa.",
    "Bem... talvez amanhã.|Logo se vê.",
    "Ele disse «vou já.»|Depois saiu.",
    "dormi mal.|que horas são?",
    "I said no.|She left.",
]


@pytest.mark.parametrize("marked", SPLITS)
def test_splits_only_between_sentences(marked):
    assert split_sentences(marked.replace("|", " ")) == marked.split("|")


@pytest.mark.parametrize("marked", SPLITS)
def test_finished_pieces_of_growing_text_never_change(marked):
    text = marked.replace("|", " ")
    for end in range(len(text)):
        finished = split_sentences(text[:end])[:-1]
        assert finished == marked.split("|")[: len(finished)]


@pytest.mark.parametrize("text", ["", " ", "-", "...", ":)", "🙂"])
def test_text_without_words_has_no_sentences(text):
    assert split_sentences(text) == []
    assert punctuate(text) == text


@pytest.mark.parametrize(
    "expected",
    [
        "Que horas são?",
        "Onde está a minha filha?",
        "Olá como estás?",
        "Gostas de fado?",
        "Está frio não é?",
        "Dormi mal.",
        "Que dia tão bonito.",
        "Quando era nova dançava muito.",
        "Como sopa ao jantar.",
    ],
)
def test_bare_speech_gets_its_capital_and_mark(expected):
    assert punctuate(expected[:-1].lower()) == expected
    assert punctuate(expected) == expected


def test_fold_ignores_case_and_accents_in_either_unicode_form():
    assert fold("NÃO, Coração") == fold("na\u0303o, coracao") == "nao, coracao"
