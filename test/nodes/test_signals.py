"""`grandpal run` ends quietly and leaves no process."""

import os
import subprocess
import sys
import time
from signal import SIGINT, SIGTERM

import psutil
import pytest
from live import PATIENCE, Observer, until

from grandpal_dialog.turns.records import new_id


@pytest.mark.parametrize(
    ("moment", "signals"),
    [
        ("importing", [SIGINT]),
        ("importing", [SIGTERM]),
        ("loading", [SIGINT, SIGINT]),
        ("speaking", [SIGINT]),
        ("speaking", [SIGINT, SIGINT]),
        ("speaking", [SIGTERM]),
    ],
)
def test_a_signal_ends_everything(moment, signals):
    namespace = f"test_{new_id()}"
    arguments = ["models:=test", "audio_in:=none", "audio_out:=topic", f"namespace:={namespace}"]
    # Speaking takes only the speech node, which loads soonest.
    command = [sys.executable, "-m", "grandpal_dialog", "run", "system2", *arguments]
    command += ["nodes:=tts"] * (moment == "speaking")
    options = {"stderr": subprocess.PIPE, "text": True, "start_new_session": True}
    with Observer(namespace) as robot, subprocess.Popen(command, **options) as process:
        try:
            until(psutil.Process(process.pid).children)
            if moment != "importing":
                until(lambda: robot.seen["dialog/state"])
            if moment == "speaking":
                robot.next_utterance(lambda: robot.say("Uma frase comprida. " * 20, wait=False))
            nodes = psutil.Process(process.pid).children()
            for number in signals:
                os.killpg(process.pid, number)  # As a terminal does.
                time.sleep(0.02)
            log = process.communicate(timeout=PATIENCE)[1]
        finally:
            process.kill()
        assert "Traceback" not in log
        assert process.returncode == 0 or len(signals) == 2
        until(lambda: not any(node.is_running() and node.status() != "zombie" for node in nodes))
        if moment == "speaking":
            assert until(lambda: robot.seen["dialog/events"])[0]["event"] == "failed"
