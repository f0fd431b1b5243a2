"""Compares the robot's recogniser with full-window Whisper on the very same samples.

Live, the two hear different lead-ins, and that alone changes more words than any shortcut does.
"""

import numpy as np

from grandpal_dialog.core.listener import Listener
from grandpal_dialog.engines.mel import RATE
from grandpal_dialog.engines.voice_activity import FRAME_SAMPLES
from grandpal_dialog.stages.dictation import Dictation
from grandpal_dialog.stages.recognition import Recognition


def heard_as_a_turn(recognition: Recognition, audio: np.ndarray) -> str:
    """Read ahead to a second before the last pause, and then only the ending, as `Hearing` does."""
    listener = Listener()
    for score in recognition.scores(audio):
        listener.hear(score)
    pauses = [pause * FRAME_SAMPLES for pause in listener.turn.pauses] if listener.turn else []
    dictation = Dictation(recognition.recogniser)
    dictation(audio[: max(RATE, max(pauses, default=len(audio)) - RATE)], pauses)
    return dictation.ending(audio, pauses).text
