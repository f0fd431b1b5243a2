"""A simulated room around the real hearing stage, in virtual time."""

import numpy as np
import soxr

from grandpal_dialog.audio.files import to_pcm
from grandpal_dialog.dialogue.manager import DialogueManager
from grandpal_dialog.dialogue.stores import Stores
from grandpal_dialog.inputs.speech_input import SpeechInput
from grandpal_dialog.runtime.job import Job

RATE, BLOCK = 16000, 320


def quiet(seconds):
    return np.zeros(round(seconds * RATE), np.float32)


def echo_of(playback, delay, gain=1.0, reverb=0.15, drive=0.0, seed=0):
    """`playback` through a loudspeaker that clips by `drive`, and a room that rings for `reverb` seconds."""
    sound = np.tanh(playback * drive) / drive if drive else playback
    taps = round(reverb * RATE) + 1
    response = np.random.default_rng(seed).normal(0, 0.03, taps) * np.exp(-7 * np.arange(taps) / taps)
    response[0] = 1
    size = len(sound) + taps
    heard = np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(response, size), size)
    return (gain * np.r_[quiet(delay), heard][: len(playback)]).astype(np.float32)


class SlowWorker:
    """Runs the newest job `lag` seconds of audio after it was given, as a busy computer would."""

    def __init__(self, lag):
        self.lag, self.jobs = lag, []

    @property
    def idle(self):
        return not self.jobs

    @property
    def backlog(self):
        return len(self.jobs[1:])

    def submit(self, work, failed=None):
        self.jobs.append([self.lag, Job(), work])
        return self.jobs[-1][1]

    def elapse(self, seconds):
        self.jobs = [entry for entry in self.jobs if not entry[1].cancelled]
        if self.jobs:
            self.jobs[0][0] -= seconds
            if self.jobs[0][0] <= 0:
                self.jobs.pop(0)[2]()


class Room:
    def __init__(self, recognition, smart_turn, responders, settings, lag=0.2):
        recognition.voice_activity.reset()
        self.worker, self.lines, self.alerts, self.now = SlowWorker(lag), [], [], 0.0
        self.manager = DialogueManager(responders.in_order(Stores()), settings, lambda request: None)
        self.hearing = SpeechInput(
            recognition,
            smart_turn,
            self.manager,
            responders.alerts,
            self.worker,
            lambda: settings,
            self._publish,
            self._alert,
        )
        self._random = np.random.default_rng(0)

    def _publish(self, turn):
        self.lines.append((self.now, turn))
        self.manager.heard(turn)

    def _alert(self, kind, text, person):
        self.alerts.append((self.now, kind))

    @property
    def turns(self):
        return [line.text for _, line in self.lines if line.final and line.text]

    @property
    def ends(self):
        return [moment for moment, line in self.lines if line.final and line.text]

    def hear(self, microphone, playback=None, speaking=False):
        """`playback` is what the robot sends to its loudspeaker meanwhile, if the hearing stage is told."""
        microphone = microphone + self._random.normal(0, 2e-4, len(microphone)).astype(np.float32)
        reference = None if playback is None else to_pcm(soxr.resample(playback, RATE, 24000))
        self.hearing.robot_speaking = speaking
        for index in range(len(microphone) // BLOCK):
            if reference is not None:
                self.hearing.played(reference[index * 480 : (index + 1) * 480], 24000)
            self.now += BLOCK / RATE
            self.hearing.feed(microphone[index * BLOCK : (index + 1) * BLOCK])
            self.worker.elapse(BLOCK / RATE)
