"""What the robot brings up by itself, and how it speaks of days."""

import pytest


def test_it_asks_once_how_an_event_went(robot):
    robot.say("A Rita vem cá hoje.")
    robot.meet()
    assert robot.say("Bom dia.") is None
    robot.meet(1)
    assert robot.say("Bom dia.") == "Bom dia! Ontem disse-me que a Rita vinha cá. Como correu?"
    robot.meet(1)
    assert robot.say("Bom dia.") is None


def test_tomorrow_is_said_as_of_today(robot):
    robot.say("A minha filha vem cá amanhã.")
    robot.meet(1)
    assert robot.say("Quando vem a minha filha?") == "Disse-me que a sua filha vem cá hoje."
    robot.meet(9)
    assert robot.say("Olá.") is None
    expected = "No dia 6 de janeiro disse-me que a sua filha vinha cá no dia seguinte."
    assert robot.say("Quando vem a minha filha?") == expected


def test_it_brings_up_one_liking_a_day(robot):
    robot.say("Gosto muito de fado.", "Adoro sardinhas.")
    robot.meet(1)
    assert "adora sardinhas" in robot.say("Não sei o que dizer.")
    robot.meet(1)
    assert robot.say("Não sei o que dizer.") is None
    robot.meet(2)
    assert "gosta muito de fado" in robot.say("Olá.")


@pytest.mark.parametrize("avoid", ["a filha", "Não falar da família", "Rita", "visitas"])
def test_it_keeps_off_a_subject_to_avoid(robot, avoid):
    robot.say("A minha filha chama-se Rita.", "Ela vem cá amanhã.")
    robot.meet(2, avoid=avoid)
    assert robot.say("Bom dia.") is None
    robot.meet(2, avoid="a guerra")
    assert "Como correu?" in robot.say("Bom dia.")
