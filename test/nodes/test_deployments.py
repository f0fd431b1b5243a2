"""Ways of setting the robot up, over real DDS."""

import sys
import time
from pathlib import Path

import numpy as np
import pytest
from live import running, sample, until
from std_msgs.msg import String, UInt8MultiArray

from grandpal_dialog.audio.files import to_pcm
from grandpal_dialog.turns.records import ReplySentence, new_id

DOCTORED = [sys.executable, str(Path(__file__).with_name("doctored.py"))]
LUNCH = "O almoço é ao meio-dia e meia."


@pytest.fixture(scope="module")
def system(tmp_path_factory):
    """Text only, from the bank."""
    staff = tmp_path_factory.mktemp("bank") / "lar.csv"
    staff.write_text(f"Frase;Resposta\nA que horas é o almoço?;{LUNCH}\n", encoding="utf-8")
    phrases, parameters = staff.with_name("phrases.yaml"), staff.with_name("params.yaml")
    phrases.write_text("fall: Toque à campainha.", encoding="utf-8")
    parameters.write_text(f"tts: {{ros__parameters: {{phrases_file: {phrases}}}}}")
    with running("system2", prefix=DOCTORED, bank_files=staff, params_file=parameters) as robot:
        yield robot


@pytest.fixture
def robot(system):
    return system.afresh()


@pytest.mark.parametrize(
    "turn", ["Bom dia.", "Dormi mal.", "Sim.", "O comboio azul partiu.", "Quem pintou isto?"]
)
def test_the_bank_does_not_repeat_itself_in_20_turns(robot, turn):
    assert len({robot.chat(turn)["text"] for _ in range(21)}) == 21


def test_the_staffs_answer_is_given_every_time(robot):
    assert {robot.chat("A que horas é o almoço?")["text"] for _ in range(3)} == {LUNCH}


def test_phrases_that_only_the_speech_node_was_given_are_used(robot):
    assert robot.chat("Caí e não me consigo levantar.")["text"] == "Toque à campainha."


@pytest.mark.parametrize("node", ["en_pt", "stt"])
def test_the_person_s_name_can_be_set_on_either_node(node):
    with running(nodes="stt,en_pt,tts", ready=False, person_name="Dona Odete") as robot:
        until(lambda: robot.log().count("Loaded") == 3)
        spoken = robot.watch("dialog/speech")

        def says(expected):
            robot.publish("dialog/generated", ReplySentence(new_id(), 0, "E você?"))
            time.sleep(0.1)
            return any(sentence["text"] == expected for sentence in spoken)

        until(lambda: says("E a Dona Odete?"))
        assert robot.set(node, "person_name", "Dona Rosa").successful
        until(lambda: says("E a Dona Rosa?"))


@pytest.mark.slow
def test_200_turns_each_get_a_reply(robot):
    events = [robot.chat(f"O comboio número {number} já partiu.") for number in range(200)]
    assert all(event["event"] == "done" and event["text"] for event in events)


@pytest.mark.parametrize("idle", [False, True])
def test_a_reset_or_idle_time_forgets_the_conversation(robot, idle):
    robot.say("Segredo.")
    assert robot.chat("Pode repetir?")["text"] == "Segredo."
    robot.set("stt", "idle_reset", 0.3) if idle else robot.reset()
    until(lambda: robot.seen["dialog/heard"][-1]["type"] == "Reset")
    robot.set("stt", "idle_reset", 0)
    assert "Segredo" not in robot.chat("Pode repetir?")["text"]


def test_a_second_robot_with_its_own_recogniser_and_voice_by_remapping(robot):
    """ROS4HRI's names, in another namespace. Its generator also hangs, which costs one turn."""
    remap = "user_text:=asr/text,robot_utterance:=tts/text,user_speaking:=humans/voices/anonymous/is_speaking"
    with running("system2", False, DOCTORED, remap=remap, inference_timeout=1) as other:
        said, recogniser = [], other.node.create_publisher(String, "asr/text", 10)
        other.node.create_subscription(String, "tts/text", lambda message: said.append(message.data), 10)
        until(lambda: other.state == "listening" and recogniser.get_subscription_count())
        speaking = f"{other.node.get_namespace()}/humans/voices/anonymous/is_speaking"
        until(lambda: other.node.count_publishers(speaking))
        until(lambda: other.node.count_publishers(f"{other.node.get_namespace()}/tts/text"))

        def chat(text):
            return other.next_event(lambda: recogniser.publish(String(data=text)))

        assert chat("Bom dia.")["text"].startswith(until(lambda: said)[0])
        assert chat("O gerador encrava às vezes?")["text"].startswith("Desculpe, não percebi.")
        until(lambda: other.state == "error")
        until(lambda: other.state == "listening")
        assert chat("O comboio azul partiu.")["event"] == "done"
        assert "A model has hung" in other.log()
        assert other.seen["robot_utterance"] == []
    assert robot.seen["robot_utterance"] == robot.seen["user_utterance"] == []


def test_nodes_started_apart_make_one_robot_that_speaks_audio_common():
    arguments = {"namespace": f"test_{new_id()}", "audio_in": "topic", "audio_out": "topic"}
    with running("system2", False, DOCTORED, nodes="stt,tts", **arguments) as robot:
        heard, microphone = [], robot.node.create_publisher(UInt8MultiArray, "audio_data_in", 10)
        robot.node.create_subscription(UInt8MultiArray, "audio_data_out", heard.append, 1000)
        until(lambda: robot.log().count("Loaded") == 2)
        assert robot.state == "loading"
        with running("system2", nodes="dialog", **arguments):
            until(lambda: robot.state == "listening")
            for block in np.array_split(to_pcm(sample()), 20):
                microphone.publish(UInt8MultiArray(data=block.tobytes()))
                time.sleep(len(block) / 16000)
            until(
                lambda: robot.seen["user_utterance"] and len(heard) > 5 and len(robot.seen["audio_out"]) > 5
            )
    assert bytes(heard[5].data) == robot.seen["audio_out"][5].tobytes()
