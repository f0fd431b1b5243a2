"""Speech to text, Portuguese dialogue, text to speech."""

from grandpal_dialog.launching import describe
from launch import LaunchDescription


def generate_launch_description() -> LaunchDescription:
    return describe("system2")
