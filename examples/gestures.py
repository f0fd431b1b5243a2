"""Moves a mouth, gestures and lights an LED in step with speech. Argument: the robot's namespace."""

import sys

from grandpal_dialog.nodes.client import Robot

COLOURS = {"listening": "green", "thinking": "yellow", "speaking": "blue", "error": "red"}


def move(part: str, position: str) -> None:
    """Put your robot's motors here."""
    print(part, position, flush=True)


with Robot(*sys.argv[1:]) as robot:
    robot.on("dialog/state", lambda state: move("led", COLOURS.get(state, "off")))
    robot.on("mouth_open", lambda opening: move("mouth", f"{opening:.1f}"))
    robot.on_utterance(lambda sentence: move("head", "tilt" if sentence.endswith("?") else "nod"))
    robot.wait_until_ready()
    robot.say("Bom dia. Dormiu bem?")
