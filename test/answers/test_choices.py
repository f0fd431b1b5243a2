from datetime import datetime

import pytest

from grandpal_dialog.answers.asking_again import asking_again
from grandpal_dialog.turns.records import OpenQuestion

DRINKS = ("chá", "café", "café com leite")
FAMILY = ("filha", "filho", "neta")
DISHES = ("carne", "peixe")


@pytest.mark.parametrize(
    ("answer", "number"),
    [
        ("Uns três.", "3"),
        ("Dois e meio.", "2.5"),
        ("Só um.", "1"),
        ("Nenhum.", "0"),
        ("Não bebi.", "0"),
        ("Três, não, quatro.", "4"),
        ("Três ou quatro.", None),
        ("Não bebi muitos.", None),
        ("Tive uma manhã difícil.", None),
        ("Não sei.", None),
    ],
)
def test_a_number(choose, answer, number):
    assert choose("Quantos copos bebeu?", "number", answer) == number


@pytest.mark.parametrize(
    ("question", "answer", "time"),
    [
        ("A que horas janta?", "Às oito.", "20:00"),
        ("Boa noite. A que horas acorda?", "seis e meia", "06:30"),
        ("A que horas janta?", "Às oito da manhã.", "08:00"),
        ("A que horas?", "Às três não, às quatro.", "16:00"),
        ("A que horas?", "Daqui a meia hora.", "11:00"),
        ("A que horas?", "Quero duas bolachas.", None),
    ],
)
def test_a_time(choose, question, answer, time):
    assert choose(question, "time", answer, datetime(2027, 1, 6, 10, 30)) == time


@pytest.mark.parametrize(
    ("choices", "answer", "choice"),
    [
        (DRINKS, "Café com leite.", "café com leite"),
        (DRINKS, "Café.", "café"),
        (DRINKS, "xá", "chá"),
        (DRINKS, "O último.", "café com leite"),
        (DRINKS, "O quinto.", None),
        (DRINKS, "não quero café quero chá", "chá"),
        (DRINKS, "Café não.", None),
        (DRINKS, "Chá e café.", None),
        (FAMILY, "À netinha.", "neta"),
        (FAMILY, "Ao neto.", None),
        (DISHES, "Bacalhau.", "peixe"),
        (("bacalhau", "frango"), "O peixe.", "bacalhau"),
        (("bacalhau", "frango"), "Pescada.", None),
        (("ler", "cantar"), "Leio.", "ler"),
        (FAMILY, "A filha está longe, ligue à neta.", "neta"),
        (FAMILY, "Nem a filha nem o filho.", "neta"),
        (DISHES, "O peixe tem muito sal, traga o outro.", "carne"),
        (DISHES, "Peixe, que o outro é duro.", "peixe"),
        (DISHES, "Peixe? Nem pensar.", "carne"),
        (DISHES, "Peixe não.", "carne"),
        (DISHES, "Peixe não me importava.", "peixe"),
        (DISHES, "Nem carne nem peixe.", None),
        (DISHES, "Não há peixe?", None),
        (("ouvir música", "ficar a descansar"), "Queria repousar.", "ficar a descansar"),
        (("falar com a família", "ver televisão"), "Conversar com os meus parentes.", "falar com a família"),
        (("com açúcar", "sem açúcar"), "Sem.", "sem açúcar"),
        (("piso 1", "piso 2"), "No dois.", "piso 2"),
        (("茶", "chá"), "", None),
    ],
)
def test_a_list(choose, choices, answer, choice):
    assert choose("O que prefere?", choices, answer) == choice


def test_the_first_is_the_first_that_the_person_heard(choose):
    assert choose("Peixe ou carne?", DISHES, "O primeiro.") == "peixe"


@pytest.mark.parametrize(
    ("question", "last"),
    [("O que quer?", "Pode escolher carne ou peixe."), ("Carne ou peixe?", "Carne ou peixe?")],
)
def test_asking_again_reads_out_choices_that_the_question_does_not_name(question, last):
    assert asking_again(OpenQuestion("q", ("Bom dia.", question), DISHES))[-1] == last
