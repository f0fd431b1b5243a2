"""What a behaviour can do with a robot that hears and speaks, over real DDS."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from live import PATIENCE, example, running, sample, until

from grandpal_dialog.audio.files import to_pcm

LONG = "Esta frase é bastante comprida, para que haja tempo de a cortar. Esta já não será dita."


@pytest.fixture(scope="module")
def system():
    with running("system2", audio_in="topic", audio_out="topic", speaking_rate=2) as robot:
        yield robot


@pytest.fixture
def robot(system):
    return system.afresh()


def talk(robot, seconds=None):
    """Until the person is heard to speak, and on for the sample or `seconds` of it."""
    thread = threading.Thread(target=robot.speak, args=[sample()[: seconds and round(seconds * 16000)]])
    thread.start()
    until(lambda: True in robot.seen["user_speaking"])
    return thread


def sound_of(robot, text):
    robot.seen["audio_out"].clear()
    assert robot.say(text) == "done"
    time.sleep(0.1)
    return np.concatenate(robot.seen["audio_out"]).astype(float)


def test_reminders_are_spoken_verbatim_by_priority_with_one_event_each(robot):
    robot.publish("say", {"id": "first", "text": "Tome 2 às 8h."})
    robot.publish("say", {"id": 2, "text": "Baixa.", "priority": "low"})
    robot.publish("say", "Simples.")
    robot.publish("say", {"id": "high", "text": "Alta.", "priority": 10})
    until(lambda: len(robot.seen["dialog/events"]) == 4)
    assert robot.seen["robot_utterance"] == ["Tome 2 às 8h.", "Alta.", "Simples.", "Baixa."]
    first, high, plain, low = robot.seen["dialog/events"]
    assert (first["id"], high["id"], low["id"], plain["text"]) == ("first", "high", 2, "Simples.")
    assert {event["event"] for event in robot.seen["dialog/events"]} == {"done"}


def test_a_reminder_waits_for_the_person_to_finish(robot):
    person, turns_before = talk(robot), []
    reminder = robot.say("Lembrete.", wait=False)
    reminder.add_done_callback(lambda _: turns_before.append(len(robot.seen["user_utterance"])))
    person.join()
    assert reminder.result(PATIENCE) == "done"
    assert robot.seen["robot_utterance"].index("Lembrete.") > 0  # After the reply.
    assert until(lambda: turns_before) == [1]


def test_an_urgent_request_cuts_in(robot):
    robot.next_utterance(lambda: robot.publish("say", {"id": "long", "text": LONG}))
    assert robot.say("Fogo!", "urgent") == "done"
    until(lambda: len(robot.seen["dialog/events"]) == 2)
    assert robot.seen["dialog/events"][0]["event"] == "interrupted"
    assert robot.seen["robot_utterance"][1:] == ["Fogo!"]


def test_a_question_gets_its_answer_or_a_time_out_and_the_chatbot_keeps_out(robot):
    with ThreadPoolExecutor() as pool:
        answer = pool.submit(robot.ask, "Quer chá?", PATIENCE)
        until(lambda: robot.seen["dialog/events"])
        robot.publish("user_text", "Quero, obrigado.")
    assert answer.result() == "Quero, obrigado."
    assert robot.ask("E bolo?", timeout=0.3) is None
    assert robot.seen["robot_utterance"] == ["Quer chá?", "E bolo?"]


def test_stop_ends_the_sound_and_the_queue(robot):
    requests = [robot.say(text, wait=False) for text in (LONG, "Depois.")]
    until(lambda: robot.seen["audio_out"])
    robot.stop()
    assert [request.result(PATIENCE) for request in requests] == ["interrupted"] * 2
    time.sleep(0.2)
    blocks = len(robot.seen["audio_out"])
    time.sleep(0.3)
    assert len(robot.seen["audio_out"]) == blocks
    assert (len(robot.seen["robot_utterance"]), robot.seen["robot_speaking"]) == (1, [True, False])


def test_muted_in_mid_turn_it_hears_nothing_and_listening_comes_back(robot):
    speech = to_pcm(np.pad(sample(), (0, 48000)))
    person = talk(robot, 2)
    robot.listen(False)
    person.join()
    robot.publish("audio_in", speech)
    until(lambda: robot.state == "muted")
    assert robot.say("Vou andar.") == "done"
    assert (robot.seen["user_utterance"], robot.seen["user_speaking"][-1]) == ([], False)
    time.sleep(1)  # For its own voice to leave the room.
    robot.listen(True)
    robot.publish("audio_in", speech)
    assert until(lambda: robot.seen["user_utterance"])


def test_the_mouth_follows_the_sound(robot):
    blocks = sound_of(robot, "Bom dia.").reshape(-1, 320)
    mouth = until(lambda: robot.seen["mouth_open"][-1] == 0 and robot.seen["mouth_open"])
    assert 0.3 < max(mouth) <= 1
    assert 3 < len(mouth) <= len(blocks) + 1
    assert robot.seen["robot_speaking"] == [True, False]
    assert robot.seen["dialog/state"][-2:] == ["speaking", "listening"]


def test_volume_rate_and_patience_change_live(robot):
    quick = sound_of(robot, "Hoje está um lindo dia.")
    assert robot.set("tts", "speaking_rate", 1).successful
    assert robot.set("tts", "volume", 0.25).successful
    slow = sound_of(robot, "Hoje está um lindo dia.")
    assert len(slow) > 1.3 * len(quick)
    assert np.abs(slow).max() < 0.5 * np.abs(quick).max()
    for node, name, value in [("tts", "speaking_rate", 2.0), ("tts", "volume", 1.0), ("stt", "patience", 1)]:
        assert robot.set(node, name, value).successful


@pytest.mark.parametrize(
    ("node", "name", "value"),
    [
        ("tts", "volume", -1.0),
        ("tts", "volume", float("nan")),
        ("tts", "speaking_rate", "depressa"),
        ("stt", "patience", 100),
        ("stt", "patience", [1.0]),
        ("tts", "voice", "another"),
    ],
)
def test_a_bad_value_is_refused_with_a_reason(system, node, name, value):
    result = system.set(node, name, value)
    assert (result.successful, name in result.reason) == (False, True)


def test_the_gestures(robot):
    with example(robot, "gestures") as process:
        moves = process.stdout.read().splitlines()
    assert [move for move in moves if move.startswith("head")] == ["head nod", "head tilt"]
    assert {"led green", "led blue"} <= set(moves)
    assert len({move for move in moves if move.startswith("mouth")}) > 2
