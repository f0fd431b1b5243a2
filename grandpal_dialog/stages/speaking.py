"""Turns the gate's decisions into audio, a block at a time."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import numpy as np

from grandpal_dialog.core.gate import Gate
from grandpal_dialog.core.records import Line
from grandpal_dialog.settings import Settings
from grandpal_dialog.stages.synthesis import Synthesis, Take

BLOCKS_A_SECOND = 50
_FULL_SCALE = 2.0
_REWIND_BLOCKS = 15


class Speaking:
    """Any thread may use the gate inside `with speaking.gate() as gate`.

    With a `store`, each sentence is handed to it whole as soon as it is ready. Otherwise a player takes
    the audio from `block` in real time. `changed` is called after anything may have.
    """

    def __init__(
        self,
        gate: Gate,
        settings: Callable[[], Settings],
        changed: Callable[[Gate], None],
        store: Callable[[np.ndarray], None] | None = None,
    ) -> None:
        self._gate, self._settings, self._changed, self._store = gate, settings, changed, store
        self._lock = threading.RLock()
        self.synthesis: Synthesis | None = None
        self._line: Line | None = None
        self._take: Take | None = None
        self._position = 0
        self._paused = False

    @contextmanager
    def gate(self) -> Iterator[Gate]:
        with self._lock:
            yield self._gate
            self.update()

    def update(self) -> None:
        with self._lock:
            while (take := self._current()) and (take.failed or (self._store and take.done)):
                self._deliver(take)
            self._changed(self._gate)

    def block(self, size: int) -> np.ndarray | None:
        """The next `size` samples, or None while there is nothing to play."""
        with self._lock:
            take = self._take if self._gate.current is self._line else None
            if take is None or not (take.done or len(take.samples) >= self._position + size):
                self._paused = self._position > 0 and take is None
                return None
            if self._paused:  # After a cough, pick the word up from a little before.
                self._position, self._paused = max(0, self._position - _REWIND_BLOCKS * size), False
            samples = take.samples[self._position : self._position + size]
            self._start(take)
            self._position += size
            if take.done and self._position >= len(take.samples):
                self._gate.finished()
            self.update()
            return np.pad(self._scaled(samples), (0, size - len(samples)))

    def _current(self) -> Take | None:
        """Follow the gate, and return the take that should be sounding."""
        if self.synthesis is None:
            return None
        speech = self._gate.speech
        line = speech.next if speech else None
        if line is not self._line:
            self._line, self._take, self._position, self._paused = line, None, 0, False
        takes = self.synthesis.prepare(self._gate.upcoming, self._settings().speaking_rate, self._take)
        if line and not self._position:
            self._take = takes[0]
        return self._take if self._gate.current else None

    def _deliver(self, take: Take) -> None:
        if take.failed or self._store is None:
            self._gate.failed("synthesis failed")
            return
        try:
            self._store(self._scaled(take.samples))
        except OSError as error:
            self._gate.failed(str(error))
            return
        self._start(take)
        self._changed(self._gate)
        self._gate.finished()

    def _start(self, take: Take) -> None:
        if speech := self._gate.speech:
            speech.timings = take.timings | speech.timings
        self._gate.started()

    def _scaled(self, samples: np.ndarray) -> np.ndarray:
        return samples * np.float32(self._settings().volume / _FULL_SCALE)
