"""Reminds the person of a medicine and asks whether they took it. Argument: the robot's namespace."""

import sys

from grandpal_dialog.nodes.client import Robot

with Robot(*sys.argv[1:]) as robot:
    robot.wait_until_ready()
    for _ in range(3):  # The person may talk over it.
        if robot.say("Está na hora do comprimido da tensão.", priority="high") == "done":
            break
    answer = robot.ask("Já o tomou?", timeout=20)
    if answer is None:
        print("No answer: tell a carer.")
    else:
        robot.say("Obrigado.")  # It has not understood the answer, so it must not seem to approve.
        print(f"For the carer to read: {answer}")
