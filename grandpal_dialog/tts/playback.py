"""Turns the scheduler's decisions into audio, a block at a time."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import numpy as np

from grandpal_dialog.settings import Settings
from grandpal_dialog.tts.synthesis import SentenceAudio, Synthesis
from grandpal_dialog.turns.records import ReplySentence
from grandpal_dialog.turns.scheduler import SpeechScheduler

_FULL_SCALE = 2.0
_REWIND_BLOCKS = 15


class Playback:
    """Any thread may use the scheduler inside `with playback.scheduler() as scheduler`.

    With a `store`, each sentence is handed to it whole as soon as it is ready. Otherwise a player takes
    the audio from `block` in real time. `changed` is called after anything may have.
    """

    def __init__(
        self,
        scheduler: SpeechScheduler,
        settings: Callable[[], Settings],
        changed: Callable[[SpeechScheduler], None],
        store: Callable[[np.ndarray], None] | None = None,
    ) -> None:
        self._scheduler = scheduler
        self._settings = settings
        self._changed = changed
        self._store = store
        self._lock = threading.RLock()
        self.synthesis: Synthesis | None = None
        self._sentence: ReplySentence | None = None
        self._audio: SentenceAudio | None = None
        self._position = 0
        self._paused = False

    @contextmanager
    def scheduler(self) -> Iterator[SpeechScheduler]:
        with self._lock:
            yield self._scheduler
            self.update()

    def update(self) -> None:
        with self._lock:
            while (audio := self._current()) and (audio.failed or (self._store and audio.done)):
                self._deliver(audio)
            self._changed(self._scheduler)

    def block(self, size: int) -> np.ndarray | None:
        """The next `size` samples, or None while there is nothing to play."""
        with self._lock:
            audio = self._audio if self._scheduler.current is self._sentence else None
            if audio is None or not (audio.done or len(audio.samples) >= self._position + size):
                self._paused = self._position > 0 and audio is None
                return None
            if self._paused:  # After a cough, pick the word up from a little before.
                self._position = max(0, self._position - _REWIND_BLOCKS * size)
                self._paused = False
            samples = audio.samples[self._position : self._position + size]
            self._start(audio)
            self._position += size
            if audio.done and self._position >= len(audio.samples):
                self._scheduler.finished()
            self.update()
            return np.pad(self._scaled(samples), (0, size - len(samples)))

    def _current(self) -> SentenceAudio | None:
        """Follow the scheduler, and return the audio that should be sounding."""
        if self.synthesis is None:
            return None
        speech = self._scheduler.speech
        sentence = speech.next if speech else None
        if sentence is not self._sentence:
            self._sentence = sentence
            self._audio = None
            self._position = 0
            self._paused = False
        audios = self.synthesis.prepare(self._scheduler.upcoming, self._settings().speaking_rate, self._audio)
        if sentence and not self._position:
            self._audio = audios[0]
        return self._audio if self._scheduler.current else None

    def _deliver(self, audio: SentenceAudio) -> None:
        if audio.failed or self._store is None:
            self._scheduler.failed("synthesis failed")
            return
        try:
            self._store(self._scaled(audio.samples))
        except OSError as error:
            self._scheduler.failed(str(error))
            return
        self._start(audio)
        self._changed(self._scheduler)
        self._scheduler.finished()

    def _start(self, audio: SentenceAudio) -> None:
        if speech := self._scheduler.speech:
            speech.timings = audio.timings | speech.timings
        self._scheduler.started()

    def _scaled(self, samples: np.ndarray) -> np.ndarray:
        return samples * np.float32(self._settings().volume / _FULL_SCALE)
