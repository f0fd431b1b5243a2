"""A room around the real hearing stage, in simulated time: a busy computer changes no result."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soxr

from grandpal_dialog import UserError
from grandpal_dialog.asr.recognition import Recognition
from grandpal_dialog.audio.files import read_audio, to_pcm
from grandpal_dialog.audio.mel import RATE
from grandpal_dialog.audio.voice_activity import SmartTurn
from grandpal_dialog.dialogue.manager import DialogueManager
from grandpal_dialog.dialogue.responders.standard import StandardResponders
from grandpal_dialog.dialogue.stores import Stores
from grandpal_dialog.inputs.speech_input import SpeechInput
from grandpal_dialog.people.person import Person
from grandpal_dialog.runtime.job import Job
from grandpal_dialog.runtime.worker import Worker
from grandpal_dialog.settings import Settings
from grandpal_dialog.turns.records import UserTurn

BLOCK = RATE // 50
_PLAYBACK_RATE = 24000
_PLAYBACK_BLOCK = BLOCK * _PLAYBACK_RATE // RATE
_HISS = 2e-4
_BEFORE_PEAK = RATE // 100


def quiet(seconds: float) -> np.ndarray:
    return np.zeros(round(seconds * RATE), np.float32)


def synthetic_response(reverb: float, seed: int = 0) -> np.ndarray:
    """The impulse response of a room that rings for `reverb` seconds."""
    taps = round(reverb * RATE) + 1
    response = np.random.default_rng(seed).normal(0, 0.03, taps) * np.exp(-7 * np.arange(taps) / taps)
    response[0] = 1
    return response


def read_response(path: Path) -> np.ndarray:
    """The first second of a recorded impulse response, scaled to leave a sound about as loud as it was."""
    response = read_audio(path)
    if not response.any():
        raise UserError(f"{path} is silent, so it is no room's impulse response.")
    response = response[max(0, np.abs(response).argmax() - _BEFORE_PEAK) :][:RATE]
    return response / np.linalg.norm(response)


def through(sound: np.ndarray, response: np.ndarray) -> np.ndarray:
    """The sound as it is heard in a room, with all its ringing."""
    size = len(sound) + len(response)
    padded = 2 ** size.bit_length()
    heard = np.fft.irfft(np.fft.rfft(sound, padded) * np.fft.rfft(response, padded))
    return heard[:size].astype(np.float32)


def clipped(sound: np.ndarray, drive: float) -> np.ndarray:
    """From a small loudspeaker. A `drive` of 0 leaves it as it is."""
    return np.tanh(sound * drive) / drive if drive else sound


@dataclass
class _Waiting:
    """A job, and the seconds of work that it still needs."""

    job: Job
    work: Callable[[], object]
    seconds: float


class SlowWorker(Worker):
    """Takes `lag` seconds of audio over each job, and has no thread."""

    def __init__(self, lag: float) -> None:
        self._lag = lag
        self._jobs: list[_Waiting] = []

    @property
    def idle(self) -> bool:
        return not self._jobs

    @property
    def backlog(self) -> int:
        return len(self._jobs[1:])

    def submit(
        self, work: Callable[[], object], failed: Callable[[], object] = lambda: None, timed: bool = True
    ) -> Job:
        self._jobs.append(_Waiting(Job(), work, self._lag))
        return self._jobs[-1].job

    def elapse(self, seconds: float) -> None:
        self._jobs = [waiting for waiting in self._jobs if not waiting.job.cancelled]
        if self._jobs:
            self._jobs[0].seconds -= seconds
            if self._jobs[0].seconds <= 0:
                self._jobs.pop(0).work()


class Room:
    """Notes what the hearing stage publishes, and when."""

    def __init__(
        self,
        recognition: Recognition,
        smart_turn: SmartTurn,
        responders: StandardResponders,
        settings: Settings,
        lag: float = 0.2,
    ) -> None:
        recognition.voice_activity.reset()
        self.worker = SlowWorker(lag)
        self.now = 0.0
        self.lines: list[tuple[float, UserTurn]] = []
        self.alerts: list[tuple[float, str]] = []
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

    def _publish(self, turn: UserTurn) -> None:
        self.lines.append((self.now, turn))
        self.manager.heard(turn)

    def _alert(self, detail: str, text: str, person: Person) -> None:
        self.alerts.append((self.now, detail))

    @property
    def turns(self) -> list[str]:
        return [line.text for _, line in self.lines if line.final and line.text]

    @property
    def ends(self) -> list[float]:
        return [moment for moment, line in self.lines if line.final and line.text]

    def hear(
        self, microphone: np.ndarray, playback: np.ndarray | None = None, speaking: bool = False
    ) -> None:
        """`playback` is what the robot sends to its loudspeaker meanwhile, if the hearing stage is told."""
        microphone = microphone + self._random.normal(0, _HISS, len(microphone)).astype(np.float32)
        sent = None if playback is None else to_pcm(soxr.resample(playback, RATE, _PLAYBACK_RATE))
        self.hearing.robot_speaking = speaking
        for index in range(len(microphone) // BLOCK):
            if sent is not None:
                self.hearing.played(sent[index * _PLAYBACK_BLOCK :][:_PLAYBACK_BLOCK], _PLAYBACK_RATE)
            self.now += BLOCK / RATE
            self.hearing.feed(microphone[index * BLOCK :][:BLOCK])
            self.worker.elapse(BLOCK / RATE)
