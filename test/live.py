"""Real nodes in their own processes, and a client that records everything they publish."""

import json
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections import defaultdict
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import numpy as np
from diagnostic_msgs.msg import DiagnosticArray
from rcl_interfaces.srv import SetParameters
from rclpy.parameter import Parameter

from grandpal_dialog import CONFIG
from grandpal_dialog.audio.files import read_audio, to_pcm
from grandpal_dialog.graph import plan
from grandpal_dialog.models.needs import get_all
from grandpal_dialog.nodes.client import Robot
from grandpal_dialog.processes import Processes
from grandpal_dialog.runtime.timing import Pacer
from grandpal_dialog.turns.records import new_id

PATIENCE = float(os.environ.get("GRANDPAL_TEST_TIMEOUT", 90))
EXAMPLES = Path(__file__).parents[1] / "examples"
RECORDED = [
    "robot_utterance",
    "user_utterance",
    "robot_speaking",
    "user_speaking",
    "mouth_open",
    "audio_out",
    "dialog/state",
]
RECORDED_JSON = ["answer", "dialog/events", "dialog/alert", "dialog/heard"]


def until(condition, timeout=PATIENCE):
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.01)
    return result


def sample():
    """A few seconds of Portuguese speech, at 16 kHz."""
    return read_audio(CONFIG / "sample.ogg")


class Observer(Robot):
    """`seen[topic]` lists what has arrived, JSON already parsed."""

    def __init__(self, namespace=""):
        super().__init__(namespace)
        self.seen = defaultdict(list)
        for topic in RECORDED + RECORDED_JSON:
            self.on(topic, partial(self._record, topic))

    def _record(self, topic, value):
        self.seen[topic].append(json.loads(value) if topic in RECORDED_JSON else value)

    def watch(self, topic):
        """A list that gathers the JSON records of a topic that is not recorded anyway."""
        records = []
        self.on(topic, lambda text: records.append(json.loads(text)))
        return records

    def diagnostics(self):
        """A list that gathers the statuses of this namespace's nodes."""
        statuses, prefix = [], self.node.get_namespace() + "/"

        def gather(report):
            statuses.extend(status for status in report.status if status.name.startswith(prefix))

        self.node.create_subscription(DiagnosticArray, "/diagnostics", gather, 100)
        return statuses

    def call(self, kind, name, **fields):
        client = self.node.create_client(kind, name)
        until(client.service_is_ready)
        future = client.call_async(kind.Request(**fields))
        until(future.done)
        return future.result()

    def set(self, node, name, value):
        parameter = Parameter(name, value=value).to_parameter_msg()
        return self.call(SetParameters, f"{node}/set_parameters", parameters=[parameter]).results[0]

    def afresh(self):
        """For the next test of a shared system: a new conversation, and nothing seen yet."""
        self.wait_until_ready(PATIENCE)
        self.listen(True)
        count = len(self.seen["dialog/heard"])
        self.reset()
        until(lambda: any(record["type"] == "Reset" for record in self.seen["dialog/heard"][count:]))
        if self.node.count_subscribers("audio_in"):
            # Its audio stopped with the last test, and the robot's echo dies away only as audio arrives.
            self.publish("audio_in", to_pcm(np.zeros(24000)))
            self.speak(np.zeros(640))
        until(lambda: self.state == "listening")
        time.sleep(0.1)
        for records in self.seen.values():
            records.clear()
        return self

    def next_utterance(self, action):
        count = len(self.seen["robot_utterance"])
        action()
        return until(lambda: self.seen["robot_utterance"][count:])[0]

    def next_event(self, action):
        count = len(self.seen["dialog/events"])
        action()
        return until(lambda: self.seen["dialog/events"][count:])[0]

    def chat(self, text):
        """Type a turn and return the event that closes its reply."""
        return self.next_event(lambda: self.publish("user_text", text))

    def speak(self, audio, block=320):
        """Play 16 kHz samples into `audio_in` in real time."""
        pacer = Pacer()
        for start in range(0, len(audio), block):
            self.publish("audio_in", to_pcm(np.asarray(audio[start : start + block])))
            pacer.wait(block / 16000)


@contextmanager
def running(system="system1", ready=True, prefix=(), **arguments):
    """Yields an `Observer` that also has `processes` and `log()`. Text only by default."""
    defaults = {"models": "test", "audio_in": "none", "audio_out": "none", "namespace": f"test_{new_id()}"}
    arguments = defaults | {name: str(value) for name, value in arguments.items()}
    plans = plan(system, arguments)
    if ready:
        get_all((node.settings, node.name) for node in plans)
    with tempfile.NamedTemporaryFile() as output, Observer(arguments["namespace"]) as robot:
        robot.log = lambda: open(output.name, errors="replace").read()  # noqa: PTH123, SIM115
        try:
            with Processes(plans, output, prefix) as robot.processes:
                if ready:
                    robot.wait_until_ready(10 * PATIENCE)
                yield robot
        finally:
            print(robot.log())
        assert "Traceback" not in robot.log()


@contextmanager
def program(*command):
    """A process with pipes for text, which must end well by itself once the block is over."""
    interruptible = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # A background job ignores Ctrl-C.
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, preexec_fn=interruptible, **pipes) as process:
        limit = threading.Timer(3 * PATIENCE, process.kill)  # Or a read of its output could wait for ever.
        limit.start()
        try:
            yield process
            assert process.wait(PATIENCE) == 0
        finally:
            limit.cancel()
            process.kill()


def example(robot, name, prefix=()):
    return program(*prefix, sys.executable, EXAMPLES / f"{name}.py", robot.node.get_namespace())
