"""The times that behaviours rely on."""

import time
from statistics import median

from live import running, until

TURNS = ["Bom dia.", "Dormi mal esta noite.", "O comboio azul partiu cedo.", "Quem pintou este quadro?"]


def report(what, seconds):
    print(f"{what}: {median(seconds) * 1000:.0f} ms, at most {max(seconds) * 1000:.0f} ms")
    return max(seconds)


def test_the_bank_answers_text_within_100_ms():
    with running("system2") as robot:
        heard, gaps = [], []
        robot.on_utterance(lambda _: heard.append(time.monotonic()))
        for text in TURNS * 25:
            time.sleep(0.02)
            heard.clear()
            start = time.monotonic()
            robot.chat(text)
            gaps.append(until(lambda: heard)[0] - start)
    assert report("From user_text to robot_utterance", gaps) < 0.1


def test_stop_takes_under_200_ms():
    with running("system2", audio_out="topic") as robot:
        blocks, delays = [], []
        robot.on("audio_out", lambda _: blocks.append(time.monotonic()))
        for _ in range(10):
            robot.next_utterance(lambda: robot.say("Esta frase é comprida e vai ser cortada.", wait=False))
            time.sleep(0.2)
            start = time.monotonic()
            robot.stop()
            time.sleep(0.3)
            delays.append(blocks[-1] + 0.02 - start)
    assert report("From dialog/stop to the end of the last block", delays) < 0.2
