"""Recorded speech into five processes over DDS, with real models."""

import threading

import numpy as np
import pytest
from live import running, until
from room import quiet

from grandpal_dialog import CONFIG
from grandpal_dialog.audio.files import read_audio, to_pcm
from grandpal_dialog.research.bench.clips import read_clips
from grandpal_dialog.research.bench.report import word_errors
from grandpal_dialog.runtime.timing import Pacer

STORY = (
    "Era uma vez uma aldeia junto ao mar, onde todas as manhãs os barcos saíam para a pesca. Fim da história."
)


@pytest.fixture(scope="module")
def system():
    with running(
        stt_model="openai/whisper-small", audio_in="topic", audio_out="topic", max_sentences=1
    ) as robot:
        yield robot


@pytest.fixture
def robot(system):
    system.reset()
    system.speak(quiet(1))
    until(lambda: system.state == "listening")
    system.seen.clear()
    return system


def talk_over(robot, sound):
    """Have the story told, make `sound` 1.5 s into it, and return how the story ended."""
    story = robot.say(STORY, wait=False)
    until(lambda: robot.seen["robot_utterance"])
    robot.speak(np.r_[quiet(1.5), sound])
    while not story.done():
        robot.speak(quiet(0.2))
    return story.result()


@pytest.mark.slow
def test_each_european_clip_gets_a_transcript_a_reply_and_its_audio(robot, shared_data):
    assert len({child.pid for child in robot.processes.children.values()}) == 5
    pairs = []
    for clip in read_clips([shared_data / "speech/sppas"]):
        robot.seen.clear()
        event = robot.next_event(lambda clip=clip: robot.speak(np.r_[quiet(1), clip.audio, quiet(1)]))
        (heard,) = robot.seen["user_utterance"]
        pairs.append((clip.transcript, heard))
        assert event["event"] == "done"
        until(lambda event=event: " ".join(robot.seen["robot_utterance"]) == event["text"] != "")
        assert np.abs(np.concatenate(robot.seen["audio_out"])).max() > 3000
    assert word_errors(pairs) <= 20


def test_a_real_interruption_ends_the_speech_for_good(robot):
    assert talk_over(robot, read_audio(CONFIG / "sample.ogg")) == "interrupted"
    until(lambda: len(robot.seen["dialog/events"]) == 2)
    assert "Fim da história." not in robot.seen["robot_utterance"]
    assert "obrigado" in " ".join(robot.seen["user_utterance"]).lower()


def test_a_sneeze_does_not_end_it(robot, shared_data):
    assert talk_over(robot, read_audio(shared_data / "noise/person_sneeze_1-54505-A.ogg")) == "done"
    until(lambda: len(robot.seen["robot_utterance"]) == 2)
    assert robot.seen["user_utterance"] == []


def test_its_own_voice_fed_back_late_is_not_heard(robot):
    stop = threading.Event()

    def feed_back():
        late, played, pacer = [to_pcm(quiet(0.02))] * 10, robot.seen["audio_out"], Pacer()
        while not stop.is_set():
            late.append(played.pop(0) if played else to_pcm(quiet(0.02)))
            robot.publish("audio_in", late.pop(0))
            pacer.wait(0.02)

    loop = threading.Thread(target=feed_back)
    loop.start()
    try:
        outcomes = [robot.say(STORY), robot.say("Bom dia.")]
        stop.wait(3)
    finally:
        stop.set()
        loop.join()
    assert outcomes == ["done", "done"]
    assert robot.seen["user_utterance"] == []


def test_a_greeting_sent_right_after_a_reset_is_spoken(robot):
    for _ in range(6):
        robot.publish("audio_in", to_pcm(read_audio(CONFIG / "sample.ogg")[:12000]))
        until(lambda: robot.seen["user_speaking"][-1:] == [True])
        robot.reset()
        assert robot.say("Olá.") == "done"
