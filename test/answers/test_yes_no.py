import pytest

from grandpal_dialog.answers.yes_no import YesNo
from grandpal_dialog.runtime.embedder import load_embedder

PILL = "Já tomou o comprimido?"
TEA = "Quer um chá?"


@pytest.fixture(scope="module")
def yes_no():
    return YesNo(load_embedder())


@pytest.mark.parametrize(
    ("question", "answer", "meaning"),
    [
        ("Foi ao jardim?", "Fui.", "yes"),
        ("Precisa de ajuda?", "Preciso.", "yes"),
        ("Pôs os óculos?", "pus sim senhora", "yes"),
        ("Tricotou hoje?", "Tricotei.", "yes"),
        (PILL, "Pois.", "yes"),
        (PILL, "Então não tomei!", "yes"),
        (PILL, "Ainda não.", "no"),
        (PILL, "Já vou.", "no"),
        (PILL, "Tomo depois.", "no"),
        (PILL, "Sei lá.", "unsure"),
        (PILL, "Tomei... quer dizer, não tomei.", "no"),
        (PILL, "A minha vizinha tomou.", None),
        (PILL, "Tomei o pequeno-almoço.", None),
        (PILL, "Não percebi.", None),
        (TEA, "Porque não?", "yes"),
        (TEA, "Sim, não se preocupe com o açúcar.", "yes"),
        (TEA, "Não, quero dormir.", "no"),
        ("Quer almoçar?", "Já almocei.", "no"),
        ("Dormiu bem?", "Dormi muito mal.", "no"),
        ("Tem dores?", "Estou bem.", "no"),
        ("Tem dores?", "Tenho uma neta em França.", None),
        ("", "", None),
    ],
)
def test_an_answer_is_read_in_the_light_of_its_question(yes_no, question, answer, meaning):
    assert yes_no(question, answer) == meaning
