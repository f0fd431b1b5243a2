"""Speech to text, Portuguese to English, dialogue, English to Portuguese, text to speech."""

from grandpal_dialog.launching import describe
from launch import LaunchDescription


def generate_launch_description() -> LaunchDescription:
    return describe("system1")
