"""The last seconds of a stream of audio."""

import numpy as np


class Tape:
    """Samples are numbered from the start of the stream. Those that it does not hold read as silence."""

    def __init__(self, kept: int) -> None:
        self._samples = np.zeros(2 * kept, np.float32)
        self._kept = kept
        self._first = 0
        self.end = 0

    def append(self, samples: np.ndarray) -> None:
        """At most `kept` at a time."""
        if self.end + len(samples) > self._first + len(self._samples):
            self._samples[: self._kept] = self.read(self.end - self._kept, self.end)
            self._first = self.end - self._kept
        self._samples[self.end - self._first :][: len(samples)] = samples
        self.end += len(samples)

    def read(self, start: int, end: int) -> np.ndarray:
        samples = np.zeros(end - start, np.float32)
        first, last = max(start, self._first), min(end, self.end)
        if first < last:
            samples[first - start : last - start] = self._samples[first - self._first : last - self._first]
        return samples
