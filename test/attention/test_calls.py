import time
import unicodedata

import pytest

from grandpal_dialog import UserError
from grandpal_dialog.attention.calls import RobotName
from grandpal_dialog.settings import resolve

NAME = RobotName(["Jeremias"])


@pytest.mark.parametrize(
    ("heard", "meant"),
    [
        ("Jeremias, que horas são?", "Que horas são?"),
        ("Que horas são, Jeremias?", "Que horas são?"),
        ("jeremias que horas são", "Que horas são"),
        ("que horas são jeremias", "que horas são"),
        ("Ó Jeremias, conta-me uma história.", "Conta-me uma história."),
        ("O Jeremias, conta-me uma história.", "Conta-me uma história."),
        ("O Jeremias conte-me uma história.", "Conte-me uma história."),
        ("O Jeremias estou aborrecida.", "Estou aborrecida."),
        ("Gosta de Fado, Jeremias.", "Gosta de Fado."),
        ("O Jeremias que horas são?", "Que horas são?"),
        ("Jeremias conta-me uma história.", "Conta-me uma história."),
        ("Jeremias hoje dormi mal.", "Hoje dormi mal."),
        ("Olhe, Jeremias, a minha filha vem cá.", "Olhe, a minha filha vem cá."),
        ("Diz-me lá, ó Jeremias, o que é o almoço?", "Diz-me lá, o que é o almoço?"),
        ("Bom dia Jeremias!", "Bom dia!"),
        ("Jeremias. Estou triste.", "Estou triste."),
        ("Geremias, bom dia.", "Bom dia."),
        ("Jermias, bom dia.", "Bom dia."),
        ("Xeremia, bom dia.", "Bom dia."),
        ("Já remias, bom dia.", "Bom dia."),
        ("Obrigada, Jerémías.", "Obrigada."),
        *((alone, "") for alone in ("Jeremias?", "JEREMIAS", "Ó Jeremias!", "O Jeremias.", "Ou Jeremias.")),
        ("Jeremias, Jeremias!", ""),
    ],
)
def test_a_call_is_found_and_its_name_taken_off(heard, meant):
    assert NAME.call_in(heard).text == meant


@pytest.mark.parametrize(
    "heard",
    [
        "O Jeremias é muito simpático.",
        "O Jeremias está desligado?",
        "O Jeremias contou-me uma história.",
        "O Jeremias não sabe nada.",
        "Ontem falei com o Jeremias.",
        "Já viste o Jeremias?",
        "Pergunta ao Jeremias, que ele sabe.",
        "O robô chama-se Jeremias.",
        "O meu irmão, Jeremias, era pescador.",
        "O Jeremias, que é o robô do lar, conta histórias.",
        "Vieram o Rui, a Ana, Jeremias e a mãe.",
        "Jeremias Fonseca venceu a corrida.",
        "A reportagem é de Paulo Jeremias.",
        "Jeremias anunciou a queda da cidade.",
        "Leitura do livro do profeta Jeremias.",
        "Tu gemias, de noite.",
        "Já dormias?",
        *("", "...", "😀", "привет"),
    ],
)
def test_talk_about_the_robot_is_no_call(heard):
    assert NAME.call_in(heard) is None


@pytest.mark.parametrize(
    ("name", "call", "other"),
    [
        ("Zé", "Ó Zé, anda cá.", "Se, por acaso, chover."),
        ("Maria", "Maria, bom dia.", "Faria, se pudesse."),
        ("Pepper", "Péper, bom dia.", "Pedro, bom dia."),
        ("Dona Rosa", "Bom dia, dona Roza.", "Bom dia, dona Rita."),
        ("GrandPal", "Gran Pal, bom dia.", "Grande, muito grande."),
        ("Tobias", "To bias, bom dia.", "Sabias, por acaso?"),
        (unicodedata.normalize("NFD", "Conceição"), "Conseisão, bom dia.", "Com certeza, bom dia."),
        ("Vizzy, Robô", "Ó robô, anda cá.", "O robô anda cá."),
        ("Vizzy, Robô", "Visi, anda cá.", "Vivi, sim."),
    ],
)
def test_a_home_s_own_names(name, call, other):
    names = RobotName(resolve({"robot_name": name}).robot_names)
    assert names.call_in(call) and not names.call_in(other)


@pytest.mark.parametrize("name", ["", " ", "!!", "42", "Rosa,", "a" * 41, "Роза"])
def test_a_name_that_cannot_be_heard_is_refused(name):
    with pytest.raises(UserError, match="robot_name must be"):
        resolve({"robot_name": name})


@pytest.mark.parametrize("word", ["Jeremias, ", "Geremia ", "a, ", "o Jeremias "])
def test_the_longest_turn_takes_little_time(word):
    began = time.process_time()
    NAME.call_in(word * (4000 // len(word)))
    assert time.process_time() - began < 1
