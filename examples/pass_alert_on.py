"""Passes each alert on to the staff, until Ctrl-C. Argument: the robot's namespace."""

import sys
import threading
from contextlib import suppress

from grandpal_dialog.nodes.client import Robot


def call_staff(kind: str) -> None:
    """Put your nurse-call system here."""
    print(f"Calling the staff: {kind}", flush=True)


with Robot(*sys.argv[1:]) as robot, suppress(KeyboardInterrupt):

    def on_alert(kind: str, words: str) -> None:
        call_staff(kind)
        robot.say("Já avisei uma funcionária.", priority="high", wait=False)  # A callback must not wait.

    robot.on_alert(on_alert)
    robot.wait_until_ready()
    print("Watching for alerts", flush=True)
    threading.Event().wait()
