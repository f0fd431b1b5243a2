"""Two computers, as two network namespaces joined by a lossy link. Needs root, `ip` and `nft`."""

import os
import shutil
import subprocess
import sys
import time

import numpy as np
import pytest
from live import running, sample, until

from grandpal_dialog.core.records import new_id
from grandpal_dialog.graph import plan
from grandpal_dialog.processes import Processes

pytestmark = pytest.mark.skipif(os.geteuid() or not shutil.which("nft"), reason="needs root and nftables")


def shell(command, text=None):
    return subprocess.check_output(command.split(), input=text, text=True)


@pytest.fixture
def computers(monkeypatch):
    """The robot and the other computer. Neither has a way out."""
    monkeypatch.setenv("ROS_AUTOMATIC_DISCOVERY_RANGE", "SUBNET")
    monkeypatch.setenv("FASTDDS_BUILTIN_TRANSPORTS", "UDPv4")  # Shared memory would go round the link.
    names = [f"grandpal_{new_id()}" for _ in range(2)]
    for name in names:
        shell(f"ip netns add {name}")
    try:
        shell(f"ip -n {names[0]} link add wire type veth peer name wire netns {names[1]}")
        for host, name in enumerate(names, 1):
            for step in (f"address add 192.0.2.{host}/24 dev wire", "link set lo up", "link set wire up"):
                shell(f"ip -n {name} {step}")
        for name in names:  # Fast DDS only uses the interfaces that are up when it starts.
            until(lambda name=name: "state UP" in shell(f"ip -n {name} link show wire"))
        yield names
    finally:
        for name in names:
            shell(f"ip netns delete {name}")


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
    remote = Processes(
        plan("system1", arguments | {"nodes": there}),
        sys.stdout.buffer,
        ["ip", "netns", "exec", computers[1]],
    )
    speech = np.pad(sample(), (0, 16000))
    lose(computers, 5)
    # Where no model stays on the robot, its one node is a bridge that has no device to play on.
    with remote, running(ready=False, nodes=here or "speaker", **arguments) as robot:
        robot.wait_until_ready(40)
        events = robot.seen["dialog/events"]

        def exchange():
            """Seconds from the end of a spoken turn to the reply."""
            robot.stop()
            until(lambda: robot.state == "listening")
            count = len(robot.seen["robot_utterance"])
            robot.speak(speech)
            start = time.monotonic() - 1
            until(lambda: robot.seen["robot_utterance"][count:])
            return round(time.monotonic() - start, 1)

        def generated():
            robot.stop()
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
        until(lambda: robot.state == "listening")
        back = time.monotonic() - mended
        until(generated)
        after = [exchange() for _ in range(2)]
    print(f"Answered within {lossy} s; listening {back:.1f} s after the partition; then within {after} s")
    assert len({event["id"] for event in events}) == len(events)


if __name__ == "__main__":
    converse(*sys.argv[1:])
