"""Passes each alert on to the staff, until Ctrl-C. Argument: the robot's namespace.

The keyboard stands in for a carer's button: type an alert's id to say that a carer has seen it.
"""

import sys
import threading
from contextlib import suppress

from grandpal_dialog.nodes.client import Robot
from grandpal_dialog.nodes.outputs import Alert

passed_on: set[str] = set()


def call_staff(alert: Alert) -> None:
    """Put your nurse-call system here."""
    print(f"Calling the staff: {alert.kind}, {alert.urgency}, id {alert.id}", flush=True)


def on_open_alerts(alerts: list[Alert]) -> None:
    """The list also has the alerts that were raised while this program was not running."""
    new = [alert for alert in alerts if alert.id not in passed_on]
    for alert in new:
        call_staff(alert)  # The alert stays open: a call that was sent has not yet been seen.
        passed_on.add(alert.id)
    if new:
        robot.say("Já avisei uma funcionária.", priority="high", wait=False)  # A callback must not wait.


with Robot(*sys.argv[1:]) as robot, suppress(KeyboardInterrupt):
    robot.wait_until_ready()
    print("Watching for alerts", flush=True)
    robot.on_open_alerts(on_open_alerts)
    for line in sys.stdin:
        if (alert_id := line.strip()) in passed_on:
            robot.acknowledge(alert_id)
        else:
            print("There is no alert with that id", flush=True)
    threading.Event().wait()  # Without a keyboard, it still calls the staff.
