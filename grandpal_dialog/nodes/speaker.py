"""Plays `audio_out` on a speaker, for models that run on another computer."""

import threading
from collections import deque

import numpy as np

from grandpal_dialog.audio import BLOCKS_A_SECOND
from grandpal_dialog.audio.devices import Speaker
from grandpal_dialog.audio.files import from_pcm
from grandpal_dialog.nodes.base import BaseNode
from grandpal_dialog.nodes.process import run
from grandpal_dialog.runtime.timing import Pacer

CUSHION = 3
"""Blocks gathered before playing, against the network's jitter."""


class SpeakerNode(BaseNode):
    """Plays `audio_out` on a speaker."""

    def __init__(self) -> None:
        super().__init__("speaker")
        self._speaker = Speaker(self.settings.output_device, self.settings.audio_out_rate)
        # What piles up behind a break in the network is stale: only its last half second is kept.
        self._blocks: deque[np.ndarray] = deque(maxlen=BLOCKS_A_SECOND // 2)
        self.on("audio_out", self._receive)
        threading.Thread(target=self._play, daemon=True).start()

    def impaired(self) -> str:
        return self._speaker.problem

    def _receive(self, pcm: np.ndarray) -> None:
        if self.active:
            self._blocks.append(from_pcm(pcm))

    def _play(self) -> None:
        silence = np.zeros(self.settings.audio_out_rate // BLOCKS_A_SECOND, np.float32)
        waited = 0
        pacer = Pacer()
        while True:
            waited = waited + 1 if self._blocks else 0
            if not self._speaker.write(self._blocks.popleft() if waited > CUSHION else silence):
                pacer.wait(1 / BLOCKS_A_SECOND)


def main() -> None:
    run(SpeakerNode)


if __name__ == "__main__":
    main()
