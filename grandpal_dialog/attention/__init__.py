"""Tells what is said to the robot from other talk in the room. See docs/attention.md."""

from grandpal_dialog import CONFIG

FOLDER = CONFIG / "attention"
