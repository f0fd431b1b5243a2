"""A simulated room around the real hearing stage, in virtual time."""

import numpy as np

from grandpal_dialog.audio.mel import RATE
from grandpal_dialog.research.bench.simulated import Room, clipped, quiet, synthetic_response, through

__all__ = ["RATE", "Room", "echo_of", "quiet"]


def echo_of(playback, delay, gain=1.0, reverb=0.15, drive=0.0, seed=0):
    """`playback` through a loudspeaker that clips by `drive`, and a room that rings for `reverb` seconds."""
    heard = through(clipped(playback, drive), synthetic_response(reverb, seed))
    return (gain * np.r_[quiet(delay), heard][: len(playback)]).astype(np.float32)
