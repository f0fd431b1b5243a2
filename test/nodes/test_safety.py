"""What must hold under the default settings, whatever goes wrong, over real DDS."""

import sys
import time
from pathlib import Path

import numpy as np
import psutil
import pytest
from live import PATIENCE, running, until
from rcl_interfaces.srv import GetParameters
from room import quiet

from grandpal_dialog.nodes.client import Robot
from grandpal_dialog.turns.records import MAX_TURN

DOCTORED = [sys.executable, str(Path(__file__).with_name("doctored.py"))]
CHAT = "O comboio azul partiu."


@pytest.fixture(scope="module")
def system(tmp_path_factory):
    """Both of the staff's files are bad, and the robot is started with no HOME."""
    folder = tmp_path_factory.mktemp("staff")
    (folder / "bad.csv").write_text("Frase;Resposta\nOnde é a capela?;\n", "utf-8")
    (folder / "good.csv").write_text("Frase;Resposta\nOnde é o bar?;No jardim.\n", "utf-8")
    (folder / "phrases.yaml").write_text("queda: Calma.", "utf-8")
    files = {"bank_files": f"{folder}/bad.csv,{folder}/good.csv", "phrases_file": folder / "phrases.yaml"}
    with running("system2", prefix=["env", "-u", "HOME", *DOCTORED], **files) as robot:
        yield robot


@pytest.fixture
def robot(system):
    return system.afresh()


def get(robot, node, name):
    return robot.call(GetParameters, f"{node}/get_parameters", names=[name]).values[0].double_value


def alerts(robot):
    return [alert["kind"] for alert in robot.seen["dialog/alert"]]


def respawn(robot, *names):
    old = {name: robot.processes.children[name] for name in names}
    for child in old.values():
        child.kill()
    until(lambda: all(robot.processes.children[name] is not old[name] for name in names))
    until(lambda: robot.state in ("error", "loading"))
    until(lambda: robot.state not in ("error", "loading"))


def test_alerts_outlive_bad_files_which_the_diagnostics_name(robot):
    statuses = robot.diagnostics()
    assert "112" in robot.chat("Caí e não me consigo levantar.")["text"]
    assert until(lambda: alerts(robot)) == ["fall"]
    assert robot.chat("Onde é o bar?")["text"] == "No jardim."
    for cause in ("bad.csv, line 2", "no phrase is called 'queda'"):
        until(lambda cause=cause: any(cause in status.message for status in statuses))


def test_an_alert_waits_through_a_kill_for_a_late_subscriber_to_acknowledge_it(robot):
    def listed():
        return next((alert for alert in lists[-1] if alert["id"] == raised["id"]), None) if lists else None

    robot.chat("Chame a enfermeira.")
    (raised,) = until(lambda: robot.seen["dialog/alert"])
    assert (raised["kind"], raised["detail"], raised["urgency"]) == ("help", "nurse", "soon")
    respawn(robot, "stt")
    lists = robot.watch("dialog/alerts")
    assert until(listed) | {"text": "Chame a enfermeira."} == raised
    assert "ainda ninguém respondeu" in robot.chat("Vem alguém?")["text"]
    robot.publish("dialog/acknowledge", raised["id"])
    until(lambda: not listed())
    assert "já foi visto" in robot.chat("Vem alguém?")["text"]


@pytest.mark.parametrize(
    ("turns", "kind"),
    [(["Não consigo", "respirar"], "medical"), (["Eu quero", "Morrer."], "self_harm")],
)
def test_a_cry_broken_by_a_pause_is_raised_once(robot, turns, kind):
    *_, reply = [robot.chat(turn)["text"] for turn in turns]
    robot.chat("Está bem.")
    assert ("112" in reply, alerts(robot)) == (True, [kind])


def test_one_person_s_last_words_are_not_read_with_the_next_one_s(robot):
    robot.chat("Eu quero")
    robot.reset()
    robot.chat("morrer de velha")
    robot.chat("Não consigo")
    robot.reset()
    robot.chat("respirar")
    assert alerts(robot) == []


def test_a_cry_at_the_end_of_an_overlong_turn_is_raised(robot):
    event = robot.chat("Hoje esteve sol. " * 3000 + "Dói-me muito o peito.")
    (alert,) = until(lambda: robot.seen["dialog/alert"])
    assert (event["event"], alert["kind"]) == ("failed", "medical")
    assert "peito" in alert["text"] and len(alert["text"]) <= MAX_TURN


def test_a_cry_behind_thousands_of_waiting_turns_is_raised(robot):
    stt = psutil.Process(robot.processes.children["stt"].pid)
    robot.publish("user_text", "O ouvido demora.")  # Holds the worker until the flood is in.
    for number in range(2000):
        robot.publish("user_text", "Socorro, ajudem-me!" if number == 1500 else "Bom dia.")
        time.sleep(0.001)
    assert until(lambda: alerts(robot)) == ["help"]
    until(lambda: len(robot.seen["dialog/events"]) >= 1990)
    robot.publish("user_text", "Até logo.")  # The last of the flood must not reach the next test.
    until(lambda: "Até logo." in robot.seen["user_utterance"])
    assert stt.is_running()


def test_a_question_about_doses_is_refused_even_as_an_answer(robot):
    robot.next_event(lambda: robot.publish("ask", {"id": 1, "text": "Já o tomou?"}))
    reply = robot.chat("Já tomei dois comprimidos, posso tomar outro?")["text"]
    assert reply.startswith("Sobre medicamentos não posso dar conselhos.")
    assert until(lambda: robot.seen["answer"])[0]["text"].startswith("Já tomei dois")


def test_a_question_and_the_reminders_behind_it_outlast_an_idle_reset(robot):
    robot.next_event(lambda: robot.publish("ask", {"id": 1, "text": "Quer chá?", "timeout": 600}))
    reminder = robot.say("Lembrete.", wait=False)
    robot.set("stt", "idle_reset", 0.3)
    until(lambda: any(record.get("idle") for record in robot.seen["dialog/heard"]))
    robot.set("stt", "idle_reset", 0)
    robot.publish("user_text", "Quero.")
    assert reminder.result(PATIENCE) == "done"
    assert until(lambda: robot.seen["answer"]) == [{"id": 1, "text": "Quero.", "choice": None}]


def test_spoken_adjustments_end_with_the_person_and_the_operator_s_do_not(robot):
    robot.set("tts", "volume", 1.5)
    for turn in ["Mais baixo."] * 7 + ["Mais devagar."]:
        robot.chat(turn)
    assert get(robot, "tts", "volume") < 0.2
    robot.set("tts", "speaking_rate", 0.7)
    robot.reset()
    assert (get(robot, "tts", "volume"), get(robot, "tts", "speaking_rate")) == (1.5, 0.7)


def test_a_mute_and_live_settings_outlast_a_respawn(robot):
    robot.listen(False)
    robot.set("stt", "patience", 2.5)
    robot.set("tts", "volume", 0.5)
    respawn(robot, "stt", "tts")
    assert (robot.state, get(robot, "stt", "patience"), get(robot, "tts", "volume")) == ("muted", 2.5, 0.5)


def test_the_state_is_error_for_as_long_as_the_speech_node_is_gone(robot):
    tts = psutil.Process(robot.processes.children["tts"].pid)
    tts.suspend()  # A killed one would be back before it was missed.
    until(lambda: robot.state == "error")
    tts.resume()
    until(lambda: robot.state == "listening" and robot.node.count_publishers("dialog/state") == 1)
    with Robot(robot.node.get_namespace()) as late:
        late.wait_until_ready(PATIENCE)
        assert (late.state, robot.state) == ("listening", "listening")


def test_a_dead_link_is_noticed_and_mended(robot):
    robot.set("tts", "reply_timeout", 1)
    time.sleep(5)  # Nodes that have just been away are not blamed.
    assert robot.chat("A ligação morre às vezes.")["reason"] == "no reply in time"
    until(lambda: "Restarting dialog" in robot.log())
    until(lambda: robot.state == "error")
    until(lambda: robot.state == "listening")
    robot.set("tts", "reply_timeout", 8)
    assert robot.chat(CHAT)["event"] == "done"
    assert robot.log().count("Restarting") == 1


def test_a_robot_whose_audio_stops_says_so_and_still_takes_requests():
    with running("system2", audio_in="Topic") as robot:
        statuses = robot.diagnostics()
        robot.speak(quiet(1))
        until(lambda: robot.state == "error")
        until(lambda: any(status.message == "audio_in has stopped" for status in statuses))
        robot.wait_until_ready(5)
        assert robot.say("Olá.") == "done"
        robot.speak(quiet(1))
        until(lambda: robot.state == "listening")


def test_a_robot_with_no_speaker_says_so():
    with running("system2", audio_out="Speaker", output_device="not plugged in") as robot:
        until(lambda: robot.state == "error")
        assert robot.say("Olá.") == "failed"
    assert not Path("Speaker").exists()


def test_the_longest_request_is_said_though_it_has_no_punctuation(tmp_path):
    text = " ".join(["uma palavra atrás da outra"] * 363)
    with running("system2", nodes="tts", ready=False, audio_out=tmp_path, voice="espeak-ng") as robot:
        assert robot.say(text) == "done"
        until(lambda: " ".join(robot.seen["robot_utterance"]) == text)
    assert max(map(len, robot.seen["robot_utterance"])) <= 400
    assert np.min([file.stat().st_size for file in tmp_path.glob("*.wav")]) > 50_000
