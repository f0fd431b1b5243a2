"""Synthesises sentences ahead of their playback, and drops the work when they will not be said."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np
import soxr

from grandpal_dialog.portuguese.spoken import spoken_form
from grandpal_dialog.runtime.job import Job
from grandpal_dialog.runtime.timing import Stopwatch
from grandpal_dialog.runtime.worker import Worker
from grandpal_dialog.tts.voices import Voice

_REST = 0.15
_AUDIBLE = 0.01
_LETTERS_A_SECOND = 12
# To the first comma with a few words on either side; failing that, as much as a voice can take at once.
_PIECE = re.compile(r"\S.{11,200}?[,;:](?= .{12})|\S.{0,240}(?= |$)|\S{1,240}")


@dataclass(eq=False)
class SentenceAudio:
    """A sentence's audio, which may be played while it is still growing."""

    samples: np.ndarray = field(default_factory=lambda: np.zeros(0, np.float32))
    done: bool = False
    failed: bool = False
    timings: dict[str, float] = field(default_factory=dict)
    job: Job = field(default_factory=Job)


def pieces(voice: Voice, sentence: str, speed: float, rate: int) -> Iterator[np.ndarray]:
    """The sentence from its first audible sample, in pieces that can sound while the rest is made."""
    resampler = soxr.ResampleStream(voice.rate, rate, 1)
    begun = False
    for clause in _PIECE.findall(spoken_form(sentence)):
        for samples in voice.stream(clause, speed):
            if not begun and len(loud := np.flatnonzero(np.abs(samples) > _AUDIBLE)):
                begun = True
                samples = samples[max(0, loud[0] - voice.rate // 100) :]
            if begun:
                yield resampler.resample_chunk(samples)
    if begun:
        yield resampler.resample_chunk(np.zeros(round(_REST / speed * voice.rate), np.float32), last=True)


def silence(sentence: str, speed: float, rate: int) -> Iterator[np.ndarray]:
    """As long as another synthesiser might take to say the sentence."""
    seconds = len(spoken_form(sentence)) / _LETTERS_A_SECOND + _REST
    yield np.zeros(round(seconds / speed * rate), np.float32)


class Synthesis:
    """`make` turns a sentence and a speed into pieces of audio; `changed` is called whenever one grows."""

    def __init__(
        self, make: Callable[[str, float], Iterator[np.ndarray]], worker: Worker, changed: Callable[[], None]
    ) -> None:
        self._make = make
        self._worker = worker
        self._changed = changed
        self._audios: dict[tuple[str, float], SentenceAudio] = {}

    def prepare(
        self, sentences: Sequence[str], speed: float, playing: SentenceAudio | None
    ) -> list[SentenceAudio]:
        """The audio of these sentences. All others but `playing` are abandoned."""
        keys = [(sentence, speed) for sentence in sentences]
        for key, audio in list(self._audios.items()):
            if key not in keys and audio is not playing:
                self._audios.pop(key).job.cancel()
        for key in keys:
            if key not in self._audios:
                self._start(*key)
        return [self._audios[key] for key in keys]

    def _start(self, sentence: str, speed: float) -> None:
        audio = self._audios[sentence, speed] = SentenceAudio()

        def work() -> None:
            watch = Stopwatch()
            for piece in self._make(sentence, speed):
                audio.timings = audio.timings or watch.lap("tts")
                audio.samples = np.concatenate([audio.samples, piece])
                self._changed()
            audio.done = True
            self._changed()

        def failed() -> None:
            audio.failed = True
            self._changed()

        audio.job = self._worker.submit(work, failed)
