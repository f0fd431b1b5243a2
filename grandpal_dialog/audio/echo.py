"""Takes the robot's voice out of the microphone, and learns the echo anew whenever that fails."""

from collections.abc import Iterator
from copy import deepcopy
from typing import NamedTuple

import numpy as np
import soxr

from grandpal_dialog.audio.echo_filter import PARTITIONS, EchoFilter
from grandpal_dialog.audio.echo_residue import CleanedFrame, ResidueSuppressor
from grandpal_dialog.audio.echo_search import best_match, is_mostly_echo
from grandpal_dialog.audio.files import from_pcm
from grandpal_dialog.audio.mel import RATE
from grandpal_dialog.audio.tape import Tape
from grandpal_dialog.audio.voice_activity import FRAME_SAMPLES

LONGEST_DELAY = 0.7
"""Seconds from playback to the last of its echo."""
_ECHO = round(LONGEST_DELAY * RATE)
_RINGING = RATE * 3 // 4
"""Samples more for which a bare room may ring faintly."""
_FIRST_STUDY = 34 * FRAME_SAMPLES
"""Samples from the robot's first sound that are held back until the echo has been learnt from them."""
_STUDY = 16 * FRAME_SAMPLES
"""The same when echo has got through."""
_COMPARED = 8 * FRAME_SAMPLES
"""The latest samples, in which echo that gets through is looked for."""
_CHECK_EVERY = 2 * FRAME_SAMPLES
_LOUD = 0.03
"""Playback that peaks under this leaves too little echo to learn from."""
_POSSIBLE_ECHO, _SURE_ECHO = 8.0, 11.0
"""Prominences of a match. Learning an echo that is not there does little harm."""
_FIRST_GUESS = 0.25
"""The share of what is heard that a new filter expects to be echo. With more, it takes some of the person."""
_FLATTERY = 1.5
"""A new filter is judged on the audio that it has learnt from, so what it leaves counts this many times."""
_EARLY = FRAME_SAMPLES // 4
"""Samples by which the filter begins before the echo's strongest part."""
_LONGEST_WAIT = RATE // 2
"""Samples that may be held back for playback that is late."""
_KEPT = 4 * RATE


class EchoPath(NamedTuple):
    """What has been learnt of the echo."""

    filter: EchoFilter
    suppressor: ResidueSuppressor
    offset: int
    """What to add to the number of a sample heard, to get that of the sample played."""


class EchoCanceller:
    """For one unbroken stream of playback. Audio that it cannot judge yet is held back, and never dropped."""

    def __init__(self, rate: int, last_path: EchoPath | None = None) -> None:
        self.rate = rate
        self.last_path = last_path
        """It outlasts a stream: the room is likely to be the same for the next, though not the delay."""
        self._resampler = soxr.ResampleStream(rate, RATE, 1)
        self._played, self._heard, self._cleaned = Tape(_KEPT), Tape(_KEPT), Tape(_KEPT)
        self._path: EchoPath | None = None
        self._last_sound: int | None = None
        """The samples that had been heard when the robot last made a sound."""
        self._study: range | None = None
        """The samples from which the echo is about to be learnt."""
        self._studied = 0
        """Where the last study ended."""
        self._checked, self._leaked = 0, False

    def played(self, pcm: np.ndarray) -> None:
        """What is going to the loudspeaker."""
        self._played.append(self._resampler.resample_chunk(from_pcm(pcm))[-_KEPT:])
        if pcm.any():
            self._last_sound = self._heard.end
        if not self._studied and not self._study and np.abs(from_pcm(pcm)).max(initial=0) > _LOUD:
            self._study = range(self._heard.end, self._heard.end + _FIRST_STUDY)

    def clean(self, frame: np.ndarray) -> Iterator[CleanedFrame]:
        """Take the next frame, and give all those that can now be judged."""
        self._heard.append(frame)
        if self._study and self._heard.end >= self._study.stop:
            self._learn(self._study.start)
        while self._cleaned.end < self._heard.end and not self._study and not self._playback_is_late():
            yield self._next_frame()

    def flush(self) -> Iterator[CleanedFrame]:
        """The frames that are held back, for when no more playback will come."""
        if self._study:
            self._learn(self._study.start)
        self._studied = self._heard.end
        while self._cleaned.end < self._heard.end:
            yield self._next_frame()

    def _robot_audible(self) -> bool:
        return self._last_sound is not None and self._cleaned.end < self._last_sound + _ECHO + _RINGING

    def _playback_is_late(self) -> bool:
        if not (self._path and self._robot_audible()) or self._heard.end - self._cleaned.end > _LONGEST_WAIT:
            return False
        return self._cleaned.end + FRAME_SAMPLES + self._path.offset > self._played.end

    def _next_frame(self) -> CleanedFrame:
        start = self._cleaned.end
        end = start + FRAME_SAMPLES
        frame = CleanedFrame(self._heard.read(start, end))
        audible = self._robot_audible()
        if audible and (path := self._path):
            left = self._subtract(path, start)
            frame = path.suppressor.suppress(left, frame.samples - left, path.filter.unexplained)
        self._cleaned.append(frame.samples)
        if audible and not frame.only_echo and self._leaks(end):
            if end > self._studied:
                self._study = range(end - _COMPARED, end + _STUDY)
            return frame._replace(only_echo=True)
        return frame

    def _leaks(self, end: int) -> bool:
        """Whether the cleaned audio up to `end` still matches the playback."""
        if end >= self._checked + _CHECK_EVERY:
            self._checked = end
            cleaned = self._cleaned.read(end - _COMPARED, end)
            _, played = self._sources(end - _COMPARED, end)
            if self._path:
                self._leaked = is_mostly_echo(cleaned, played)
            else:
                self._leaked = best_match(cleaned, played).prominence > _SURE_ECHO
        return self._leaked

    def _subtract(self, path: EchoPath, start: int) -> np.ndarray:
        end = start + FRAME_SAMPLES
        played = self._played.read(start + path.offset - PARTITIONS * FRAME_SAMPLES, end + path.offset)
        return path.filter.subtract(self._heard.read(start, end), played)

    def _sources(self, start: int, end: int) -> tuple[int, np.ndarray]:
        """The playback that may have an echo in these samples heard, after the number of its first sample."""
        first = self._played.end - (self._heard.end - start) - _ECHO
        return first, self._played.read(first, first + _ECHO + end - start)

    def _learn(self, start: int) -> None:
        """Take the path that best explains all that has been heard since `start`."""
        self._study = None
        self._studied = self._heard.end
        paths = list(self._likely_paths(start))
        if paths:
            self._path = self.last_path = min(paths, key=lambda scored: scored[0])[1]

    def _likely_paths(self, start: int) -> Iterator[tuple[float, EchoPath]]:
        """Each with the energy that it leaves: the path in use, the last one at another delay, a new one."""
        end = self._heard.end
        heard = self._heard.read(start, end)
        first, played = self._sources(start, end)
        if self._path:
            yield self._left_by(deepcopy(self._path), start), self._path
        if self.last_path:
            match = best_match(heard, self.last_path.filter.predict(played))
            if match.prominence > _SURE_ECHO:
                moved = self.last_path._replace(offset=first + match.place - start)
                yield self._left_by(deepcopy(moved), start), moved
        match = best_match(heard, played)
        if match.prominence > _POSSIBLE_ECHO:
            offset = first + match.place - start
            gain = _energy(heard) / _energy(self._played.read(start + offset, end + offset))
            new = EchoPath(EchoFilter(_FIRST_GUESS * gain), ResidueSuppressor(), offset + _EARLY)
            self._left_by(new, start)
            yield _FLATTERY * self._left_by(new, start), new

    def _left_by(self, path: EchoPath, start: int) -> float:
        """The energy that a filter leaves of all that has been heard since `start`. It learns meanwhile."""
        energy = 0.0
        for frame in range(start, self._heard.end, FRAME_SAMPLES):
            left = self._subtract(path, frame)
            path.suppressor.note(left, self._heard.read(frame, frame + FRAME_SAMPLES) - left)
            energy += _energy(left)
        return energy


def _energy(samples: np.ndarray) -> float:
    return float(np.square(samples).sum()) + 1e-9
