"""Three people over five days, on the running nodes, with a kill and an erasure."""

import sys
from pathlib import Path

import pytest
from live import running, until
from rcl_interfaces.srv import GetParameters

from grandpal_dialog.cli import main

DOCTORED = [sys.executable, str(Path(__file__).with_name("doctored.py"))]
MENU = "Dia;Almoço;Jantar\nQuinta;Pescada cozida;Canja\nSexta;{};Sopa de legumes\n"
INTENTS = """
call_family:
  examples: ["Telefone à minha filha", "Quero falar com o meu neto", "Ligue para a minha família"]
  slots: {who: [filha, filho, neta, neto]}
  ask: {who: "A quem quer ligar?"}
"""


class Home:
    def __init__(self, folder):
        self.folder = folder
        (folder / "menu.csv").write_text(MENU.format("Bacalhau"), "utf-8")
        (folder / "intents.yaml").write_text(INTENTS, "utf-8")

    def it_is(self, moment):
        (self.folder / "next").write_text(f"2027-03-{moment}")
        (self.folder / "next").replace(self.folder / "clock")

    def people(self, *arguments):
        assert main(["people", *arguments, "--database", str(self.folder / "home.sqlite")]) == 0

    def holds(self, word):
        return any(word.encode() in file.read_bytes() for file in self.folder.glob("home.sqlite*"))


@pytest.fixture
def home(tmp_path):
    home = Home(tmp_path)
    home.it_is("01 10:00")  # A Monday.
    home.people("add", "ana", "--name", "Ana", "--remember", "--volume", "1.5")
    home.people("add", "rui", "--name", "Rui", "--remember")
    home.people("add", "eva", "--name", "Eva")
    return home


@pytest.fixture
def robot(home):
    names = {"database": "home.sqlite", "bank_files": "menu.csv", "intents_file": "intents.yaml"}
    files = {setting: home.folder / name for setting, name in names.items()}
    prefix = ["env", f"CLOCK_FILE={home.folder / 'clock'}", *DOCTORED]
    with running("system2", prefix=prefix, person="ana", **files) as robot:
        robot.present = []
        robot.on("dialog/current_person", robot.present.append)
        yield robot


def meet(robot, person):
    def resets():
        return sum(record["type"] == "Reset" for record in robot.seen["dialog/heard"])

    before = resets()
    robot.publish("dialog/person", person)
    until(lambda: robot.present[-1:] == [person] and resets() > before)


def reply(robot, text):
    return robot.chat(text)["text"]


def volume(robot):
    return robot.call(GetParameters, "tts/get_parameters", names=["volume"]).values[0].double_value


def test_three_people_over_five_days(home, robot):
    intents = robot.watch("intent")
    until(lambda: volume(robot) == 1.5)
    reply(robot, "A minha neta chama-se Rita.")
    reply(robot, "A Rita vem cá amanhã.")
    assert "Teresa" in reply(robot, "Lembre-me amanhã às cinco da tarde de telefonar à Teresa.")
    meet(robot, "eva")
    until(lambda: volume(robot) == 1)
    reply(robot, "O meu gato chama-se Tareco.")
    assert "Tareco" in reply(robot, "Como se chama o meu gato?")
    meet(robot, "rui")
    assert "Rita" not in reply(robot, "Como se chama a minha neta?")
    reply(robot, "A minha neta chama-se Leonor.")
    reply(robot, "Fui carteiro em Viseu.")
    until(lambda: home.holds("Viseu"))

    home.it_is("02 17:00")
    robot.processes.children["stt"].kill()
    until(lambda: robot.state == "error")
    until(lambda: robot.state == "listening")
    assert "Leonor" in reply(robot, "Como se chama a minha neta?")
    assert not any("São cinco" in sentence for sentence in robot.seen["robot_utterance"])
    meet(robot, "ana")
    until(lambda: "Teresa" in robot.seen["dialog/events"][-1]["text"])

    home.it_is("03 09:00")
    meet(robot, "ana")
    assert "Rita" in reply(robot, "Bom dia.")
    reply(robot, "Enganei-me, a minha neta chama-se Marta.")
    meet(robot, "eva")
    assert "Tareco" not in reply(robot, "Como se chama o meu gato?")
    assert "Teresa" in reply(robot, "Lembre-me amanhã às nove da manhã de escrever à Teresa.")
    meet(robot, "rui")

    home.it_is("04 12:00")
    missed = until(lambda: [event for event in robot.seen["dialog/events"] if event["event"] == "missed"])
    assert [event["person"] for event in missed] == ["eva"]
    home.people("forget", "rui")
    until(lambda: robot.present[-1] == "")
    assert "Leonor" not in reply(robot, "Como se chama a minha neta?")
    assert [word for word in ("Leonor", "Viseu", "Tareco", "Marta") if home.holds(word)] == ["Marta"]

    home.it_is("05 10:00")
    meet(robot, "ana")
    granddaughter = reply(robot, "Qual é o nome da minha neta?")
    assert ("Marta" in granddaughter, "Rita" in granddaughter) == (True, False)
    assert "bacalhau" in reply(robot, "O que é hoje o almoço?").lower()
    (home.folder / "menu.csv").write_text(MENU.format("Arroz de polvo"), "utf-8")
    until(lambda: "polvo" in reply(robot, "O que é hoje o almoço?"))
    (home.folder / "casa.txt").write_text("A capela fica no primeiro andar.", "utf-8")
    until(lambda: "primeiro andar" in reply(robot, "Onde fica a capela?"))
    assert reply(robot, "Queria fazer uma chamada para a família.") == "A quem quer ligar?"
    assert reply(robot, "À minha neta.") == ""
    (intent,) = until(lambda: intents)
    assert (intent["name"], intent["slots"], intent["person"]) == ("call_family", {"who": "neta"}, "ana")
