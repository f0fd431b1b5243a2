"""Weeks of talk in minutes, and a minute of listening to nothing."""

import random
import time
from statistics import median

import numpy as np
import psutil
from live import running, sample, until

from grandpal_dialog.audio.files import to_pcm

TURNS, WARM_UP = 2000, 400
WHO = ["O meu primo", "A minha vizinha", "O carteiro", "A minha neta", "O padre", "A professora"]
DID = ["comprou", "pintou", "vendeu", "encontrou", "arranjou", "trouxe"]
WHAT = ["um barco", "uma bicicleta", "um relógio", "uma mesa", "um rádio", "uma viola"]
FAMILIAR = ["Bom dia.", "Que horas são?", "Dormi mal.", "Pode repetir?", "Obrigado.", "Gosto de futebol."]


def nodes(robot):
    return {name: psutil.Process(child.pid) for name, child in robot.processes.children.items()}


def megabytes(robot):
    return {name: process.memory_info().rss / 1e6 for name, process in nodes(robot).items()}


def test_memory_and_gap_hold_for_2000_turns():
    """One turn in 100 is spoken and one in 8 generated. Each cuts the last reply short, to save time."""
    choose, speech = random.Random(0).choice, to_pcm(np.pad(sample(), (0, 3 * 16000)))
    silence = to_pcm(np.zeros(320))
    with running(audio_in="topic", audio_out="topic", max_sentences=1) as robot:
        spoken, heard, gaps = robot.watch("dialog/spoken"), robot.seen["dialog/heard"], []
        children = dict(robot.processes.children)

        def answered():
            return heard and spoken and heard[-1]["id"] == spoken[-1]["sentence"]["turn"]

        for turn in range(TURNS):
            if turn % 200 == 0:
                print(f"Turn {turn}: {sum(megabytes(robot).values()):.0f} MB")
            if turn == WARM_UP:
                warm = megabytes(robot)
            robot.publish("audio_in", silence)  # A stream that stops is reported as a deaf robot.
            if turn % 100 == 0:
                robot.stop()
                until(lambda: robot.state == "listening")
                topic, value = "audio_in", speech
            elif turn % 8 == 1:
                topic, value = "user_text", f"{choose(WHO)} {choose(DID)} {choose(WHAT)}."
            else:
                topic, value = "user_text", choose(FAMILIAR)
            heard.clear()
            robot.seen["audio_out"].clear()
            start = time.monotonic()
            robot.publish(topic, value)
            until(answered)
            if turn % 8 == 1 and turn >= WARM_UP:
                gaps.append(time.monotonic() - start)
        end = megabytes(robot)
        assert robot.processes.children == children

    early, late = median(gaps[:60]), median(gaps[-60:])
    for name in warm:
        print(f"{name}: {warm[name]:.0f} MB, then {end[name]:.0f} MB")
    print(f"From text to a generated reply's sound: {early * 1000:.0f} ms, then {late * 1000:.0f} ms")
    assert sum(end.values()) < 1.05 * sum(warm.values())
    assert late < 1.15 * early


def test_idle_listening_costs_under_a_tenth_of_a_core():
    seconds, hiss = 30, np.random.default_rng(0).normal(0, 0.003, 30 * 16000).astype(np.float32)
    with running(audio_in="topic", audio_out="topic") as robot:
        processes = nodes(robot)

        def used():
            return np.array([sum(process.cpu_times()[:2]) for process in processes.values()])

        before = used()
        robot.speak(hiss)
        shares = (used() - before) / seconds
        assert not robot.seen["robot_utterance"]
    print(
        *(f"{name} {share:.1%}," for name, share in zip(processes, shares, strict=True)), f"{sum(shares):.1%}"
    )
    assert sum(shares) < 0.1
