"""Telling, asking and correcting."""

from pathlib import Path

import pytest

from grandpal_dialog.memory.retelling import retell
from grandpal_dialog.memory.wording import say
from grandpal_dialog.research.evaluation.memory import recall_figures
from grandpal_dialog.runtime.embedder import load_embedder
from grandpal_dialog.tables import read_yaml

NOT_TOLD = say("not_told")


def test_it_answers_the_next_day_and_only_what_was_told(robot):
    robot.say("A minha neta chama-se Rita.", "Ela mora em Braga e tem doze anos.")
    robot.meet(1)
    assert robot.say("como se chama a minha neta") == "Disse-me que a sua neta se chama Rita."
    assert robot.say("Onde vive a minha neta?") == "Disse-me que a Rita mora em Braga."
    assert robot.say("Como se chama o meu neto?") == NOT_TOLD
    assert robot.say("Qual é a profissão da minha neta?") == NOT_TOLD
    assert robot.say("Onde é que eu moro?") == NOT_TOLD


def test_a_short_answer_is_kept_with_its_question_unless_that_is_a_quiz(robot):
    robot.say("Em Lisboa.", asked="Onde nasceu o Camões?")
    assert robot.say("Onde é que eu nasci?") == NOT_TOLD
    robot.say("Em Viseu.", asked="Onde nasceu?")
    assert "«Em Viseu»" in robot.say("De onde é que eu sou?")


@pytest.mark.parametrize(
    "turn", ["Onde nasceu?", "Onde fica Viseu?", "Onde estão os meus óculos?", "Quando nasci não havia luz."]
)
def test_it_leaves_stories_and_other_questions(robot, turn):
    assert robot.say("Nasci em Viseu.", turn) is None


@pytest.mark.parametrize(
    ("told", "asked", "answer"),
    [
        ("Em nova dançava o fandango.", "O que é que eu bailava?", "fandango"),
        ("A viagem mais bonita foi a Malta, fui com a minha prima Ilda.", "Com quem fui a Malta?", "Ilda"),
        (
            "A minha filha mora em Ovar, e o marido dela, o Abel, é pintor.",
            "Como se chama o meu genro?",
            "Abel",
        ),
        ("A minha mais velha, a Rosa, vive em Genebra.", "onde é que mora a minha filha", "Genebra"),
        ("Eu disse-lhe? A minha irmã mora em Sines.", "Onde vive a minha irmã?", "Sines"),
    ],
)
def test_a_question_need_not_repeat_the_words_of_the_telling(robot, told, asked, answer):
    assert answer in robot.say(told, asked)


@pytest.mark.parametrize(
    "asked", ["Quantas vacas tinha eu?", "A que horas é a minha consulta?", "Como se chama o café do Rui?"]
)
def test_a_near_memory_does_not_answer_for_a_detail_that_it_lacks(robot, asked):
    robot.say("Fui lavrador trinta anos.", "Tenho consulta na sexta.", "O meu filho Rui tem um café.")
    assert robot.say(asked) in (NOT_TOLD, None)


def test_passing_remarks_are_not_kept(robot):
    robot.say("Estou com sono.", "Está muito calor hoje.", "Pois, tem razão.")
    assert robot.kept() == set()


@pytest.mark.parametrize(
    "correction",
    ["Não, enganei-me, é Rute.", "não é rita é rute", "Afinal a minha neta chama-se Rute."],
)
def test_a_corrected_name_is_replaced_everywhere(robot, correction):
    robot.say("A minha neta chama-se Rita.", "Ela mora em Braga.", correction)
    assert robot.say("Onde mora a minha neta?") == "Disse-me que a Rute mora em Braga."
    assert b"Rita" not in robot.on_disk()


@pytest.mark.parametrize(
    ("told", "then", "kept"),
    [
        ("A minha filha mora em Braga.", "Afinal é no Porto.", "A minha filha mora no Porto"),
        ("Nasci em Viseu em 1940.", "Enganei-me, nasci em 1941.", "Nasci em Viseu em 1941"),
        ("A minha neta toca flauta.", "não é flauta que ela toca é violino", "A minha neta toca violino"),
        ("Tenho três netos.", "Tenho quatro netos.", "Tenho quatro netos"),
        ("Gosto muito de café.", "Já não gosto de café.", "Já não gosto de café"),
    ],
)
def test_a_correction_replaces_the_old_fact(robot, told, then, kept):
    robot.say(told, then)
    assert robot.kept() == {kept}


@pytest.mark.parametrize("turn", ["A minha neta chama-se Joana.", "Não, é bonita.", "Não gosto."])
def test_what_is_no_correction_loses_nothing(robot, turn):
    robot.say("Gosto de fado.", "A minha neta chama-se Rita.", turn)
    assert robot.kept() >= {"Gosto de fado", "A minha neta chama-se Rita"}


def test_a_story_that_repeats_a_place_corrects_nothing(robot):
    robot.say("Nasci em Viseu.", "Em Viseu não havia trabalho, fui para Lisboa.")
    assert "Nasci em Viseu" in robot.kept()


def test_two_granddaughters_are_kept_apart(robot):
    robot.say("A minha neta Rita mora em Braga.", "Tenho outra neta, a Joana.")
    assert robot.say("Como se chamam as minhas netas?") == "Falou-me da sua neta Rita e da sua neta Joana."
    assert robot.say("Onde mora a Joana?") == NOT_TOLD


def test_the_dead_are_never_spoken_of_as_living(robot):
    robot.say(
        "O meu marido chama-se António e vem cá amanhã.", "Ele gosta de pescar.", "O meu marido morreu."
    )
    robot.meet(2)
    assert robot.say("Bom dia.") is None
    assert robot.say("Como se chama o meu marido?") == "Disse-me que o seu marido se chamava António."
    assert "gostava de pescar" in robot.say("De que gosta o meu marido?")
    for waiting in ("Quando vem o António?", "Onde está o meu marido?"):
        assert robot.say(waiting).startswith("Vejo que está a pensar no seu marido")
    assert "já faleceu" in robot.say("O meu marido ainda é vivo?")
    assert "recordação" in robot.say("Tenho saudades do meu marido.")


def test_a_widower_s_wife_is_dead_although_only_her_name_was_told(robot):
    robot.say("Sou viúvo.", "A minha Alda era modista.")
    assert "modista" in robot.say("Qual era a profissão da minha mulher?")
    assert "já faleceu" in robot.say("A minha mulher ainda é viva?")


def test_a_request_for_its_opinion_gets_no_memory(robot):
    robot.say("O meu irmão Abílio vive em Tomar.")
    assert "Tomar" in robot.say("Onde vive o meu irmão?")
    assert robot.say("Acha que o meu irmão vive bem?") is None


def test_the_profile_answers_too_except_on_subjects_to_avoid(robot):
    about = "Foi costureira. Tem uma filha, a Ana, que vive em França. O filho Rui morreu em 2010."
    robot.meet(name="Dona Maria", about=about, avoid="Não falar do filho")
    assert "Dona Maria" in robot.say("Como é que eu me chamo?")
    assert "costureira" in robot.say("Qual era a minha profissão?")
    assert "França" in robot.say("Onde mora a minha filha?")
    assert robot.say("Onde está o meu filho?") == say("avoided")
    assert robot.kept() == set()


@pytest.mark.parametrize(
    ("told", "retold"),
    [
        ("Eu casei-me em Fátima", "se casou em Fátima"),
        ("Tínhamos a nossa horta", "tinham a vossa horta"),
        ("A minha irmã telefona-me ao domingo", "a sua irmã lhe telefona ao domingo"),
        ("O meu filho vem visitar-me", "o seu filho vem visitá-la"),
        ("Faço o meu trabalho", "faz o seu trabalho"),
        ("A tropa fi-la em Tavira", None),
        ("Eu e o Rui fomos a Roma", None),
        ("Costureira", None),
    ],
)
def test_retelling_is_polite_or_leaves_it_to_a_quotation(told, retold):
    assert retell(told, "female") == retold


def test_the_figures_on_held_out_people_hold():
    figures = recall_figures(load_embedder(), read_yaml(Path(__file__).with_name("held_out.yaml")))
    assert figures["right"] >= 57
    assert figures["invented"] <= 3
    assert figures["foreign"] == 0
