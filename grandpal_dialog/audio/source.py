"""Brings audio from a microphone, a topic or files to the recogniser's rate."""

import logging
import threading
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import soxr

from grandpal_dialog import UserError
from grandpal_dialog.audio import BLOCKS_A_SECOND
from grandpal_dialog.audio.devices import Microphone
from grandpal_dialog.audio.files import audio_paths, from_pcm, read_audio
from grandpal_dialog.audio.mel import RATE
from grandpal_dialog.runtime.timing import Pacer
from grandpal_dialog.settings import Settings

MAX_BLOCK = 120
"""Seconds of audio in one message."""
DEAF_AFTER = 10.0
"""Seconds without a block, on a topic that has been streaming, after which the robot counts as deaf."""
_STALLED = 0.3
log = logging.getLogger(__name__)


class AudioSource:
    """`hear` gets the samples. A file is played once `calm` has held for a second."""

    def __init__(
        self, settings: Settings, hear: Callable[[np.ndarray], None], calm: Callable[[], bool]
    ) -> None:
        self._source = settings.audio_in
        self._rate = settings.audio_in_rate
        self._hear = hear
        self._calm = calm
        self._resampler = soxr.ResampleStream(self._rate, RATE, 1, quality="LQ")
        self._due = time.monotonic()
        self._blocks = 0
        self._microphone = Microphone(settings.input_device) if self._source == "microphone" else None
        if self._microphone:
            threading.Thread(target=self._capture, args=[self._microphone], daemon=True).start()
        elif self._source not in ("topic", "none"):
            paths = audio_paths(Path(self._source).expanduser())
            threading.Thread(target=self._play, args=[paths], daemon=True).start()

    @property
    def problem(self) -> str:
        """Why nothing can be heard. One block alone is a recording, and no stream that has stopped."""
        if self._blocks > 1 and self._is_quiet:
            return "audio_in has stopped"
        return self._microphone.problem if self._microphone else ""

    @property
    def never_heard(self) -> bool:
        return self._source == "topic" and not self._blocks and self._is_quiet

    @property
    def _is_quiet(self) -> bool:
        return time.monotonic() > self._due + DEAF_AFTER

    def block(self, pcm: np.ndarray) -> None:
        if len(pcm) > MAX_BLOCK * self._rate:
            raise ValueError(f"it holds more than {MAX_BLOCK} s of audio")
        self._feed(self._resampler.resample_chunk(from_pcm(pcm)))
        self._blocks += 1

    def elapse(self, seconds: float) -> None:
        """A source that stops has gone quiet, and the turn must end."""
        if time.monotonic() > self._due:
            self._hear(np.zeros(round(seconds * RATE), np.float32))

    def _feed(self, samples: np.ndarray) -> None:
        if len(samples):
            self._due = time.monotonic() + min(len(samples) / RATE, 2.0) + _STALLED
            self._hear(samples)

    def _capture(self, microphone: Microphone) -> None:
        while True:
            self._feed(microphone.read())

    def _play(self, paths: list[Path]) -> None:
        size = RATE // BLOCKS_A_SECOND
        for path in paths:
            calm = 0
            while calm < 10:
                calm = calm + 1 if self._calm() else 0
                time.sleep(0.1)
            try:
                audio = np.pad(read_audio(path), (0, RATE))
                pacer = Pacer()
            except UserError as error:
                log.error("%s", error)
                continue
            for start in range(0, len(audio), size):
                self._feed(audio[start : start + size])
                pacer.wait(size / RATE)
        log.info("Played every file of %s", self._source)
