"""Compares the robot's recogniser with full-window Whisper on the very same samples.

Live, the two hear different lead-ins, and that alone changes more words than any shortcut does.
"""

import numpy as np

from grandpal_dialog.asr.incremental import IncrementalRecogniser
from grandpal_dialog.asr.recognition import Recognition
from grandpal_dialog.audio.mel import RATE
from grandpal_dialog.audio.voice_activity import FRAME_SAMPLES
from grandpal_dialog.turns.turn_detector import TurnDetector


def heard_as_a_turn(recognition: Recognition, audio: np.ndarray) -> str:
    """Read ahead to a second before the last pause, and then only the ending, as `SpeechInput` does."""
    detector = TurnDetector()
    for score in recognition.scores(audio):
        detector.hear(score)
    pauses = [pause * FRAME_SAMPLES for pause in detector.span.pauses] if detector.span else []
    incremental = IncrementalRecogniser(recognition.recogniser)
    incremental(audio[: max(RATE, max(pauses, default=len(audio)) - RATE)], pauses)
    return incremental.ending(audio, pauses).text
