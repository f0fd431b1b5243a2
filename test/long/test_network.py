"""Two computers, as two network namespaces joined by a lossy link. Needs root, `ip` and `nft`."""

import os
import shutil
import subprocess
import sys
import time

import numpy as np
import pytest
from computers import shell, two_computers
from live import Observer, running, sample, until

from grandpal_dialog.graph import plan
from grandpal_dialog.processes import Processes

pytestmark = pytest.mark.skipif(os.geteuid() or not shutil.which("nft"), reason="needs root and nftables")


@pytest.fixture
def computers(monkeypatch):
    """The robot and the other computer."""
    monkeypatch.setenv("ROS_AUTOMATIC_DISCOVERY_RANGE", "SUBNET")
    monkeypatch.setenv("FASTDDS_BUILTIN_TRANSPORTS", "UDPv4")  # Shared memory would go round the link.
    with two_computers() as names:
        yield names


def lose(computers, percent):
    rules = f"""flush ruleset
        table ip loss {{ chain input {{ type filter hook input priority 0;
            iifname "wire" numgen random mod 100 <= {percent - 1} drop; }}; }}"""
    for name in computers:
        shell(f"ip netns exec {name} nft -f -", rules)


@pytest.mark.parametrize(
    ("here", "there"),
    [("stt,tts", "pt_en,dialog,en_pt"), ("", "all")],
    ids=["text crosses the link", "audio crosses the link"],
)
def test_conversation_survives_loss_and_a_partition(computers, here, there):
    """In a process of its own, because Fast DDS reads the network's interfaces only once."""
    command = ["ip", "netns", "exec", computers[0], sys.executable, __file__, here, there, *computers]
    assert subprocess.call(command, env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}) == 0


def converse(here, there, *computers):
    arguments = {"models": "test", "audio_in": "topic", "audio_out": "topic", "namespace": "robot"}
    arguments["network"] = "environment"
    remote = Processes(
        plan("system1", arguments | {"nodes": there}),
        sys.stdout.buffer,
        ["ip", "netns", "exec", computers[1]],
    )
    speech = np.pad(sample(), (0, 16000))
    lose(computers, 5)
    local = running(ready=False, nodes=here, **arguments) if here else Observer("robot")
    with remote, local as robot:
        robot.wait_until_ready(40)
        events = robot.seen["dialog/events"]

        def exchange():
            """Seconds from the end of a spoken turn to the reply."""
            robot.stop()
            robot.speak(np.zeros(1600))
            until(lambda: robot.state == "listening")
            count = len(robot.seen["robot_utterance"])
            robot.speak(speech)
            start = time.monotonic() - 1
            until(lambda: robot.seen["robot_utterance"][count:])
            return round(time.monotonic() - start, 1)

        def generated():
            robot.stop()
            robot.speak(np.zeros(1600))
            until(lambda: robot.state == "listening")
            event = robot.chat("Ontem fui ver os barcos ao rio com o meu primo.")
            return event["event"] == "done" and "en_pt" in event["timings"]

        lossy = [exchange() for _ in range(2)]
        until(generated)
        robot.next_utterance(lambda: robot.publish("user_text", "O comboio vinha cheio de estudantes."))
        lose(computers, 100)
        time.sleep(10)
        assert (robot.state == "error") == bool(here)  # With no node on this side, the last state stands.
        lose(computers, 5)
        mended = time.monotonic()
        robot.speak(np.zeros(1600))  # A robot whose audio has stopped is not listening.
        until(lambda: robot.state == "listening")
        back = time.monotonic() - mended
        until(generated)
        after = [exchange() for _ in range(2)]
    print(f"Answered within {lossy} s; listening {back:.1f} s after the partition; then within {after} s")
    assert len({event["id"] for event in events}) == len(events)


if __name__ == "__main__":
    converse(*sys.argv[1:])
