"""A medicine round: reminds the person, and asks whether they took it. Argument: the robot's namespace."""

import sys

from grandpal_dialog.nodes.client import Robot


def tell_carer(note: str) -> None:
    """Put your care records or nurse-call system here."""
    print(note, flush=True)


with Robot(*sys.argv[1:]) as robot:
    robot.wait_until_ready()
    for _ in range(3):  # The person may talk over it.
        if robot.say("Está na hora do comprimido da tensão.", priority="high") == "done":
            break
    answer = robot.choose("Já tomou o comprimido?", "yes_no", timeout=60)
    if answer.text is None:
        tell_carer(f"No answer ({answer.reason}). Please go and see.")
    elif answer.choice == "yes":
        tell_carer(f"Says it was taken: {answer.text}")
        robot.say("Ainda bem. Fica anotado.")
    elif answer.choice == "no":
        tell_carer(f"Not taken: {answer.text}")
        robot.say("Compreendo. Deixei recado de que ainda não o tomou.")
    else:  # Unsure, or not understood. Urging them to take it could mean a second dose.
        tell_carer(f"Not sure, please check: {answer.text}")
        robot.say("Na dúvida, espere que alguém confirme. Já deixei recado.")
