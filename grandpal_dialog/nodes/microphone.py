"""Publishes a microphone on `audio_in`, for models that run on another computer."""

import threading

from grandpal_dialog.audio.devices import Microphone
from grandpal_dialog.audio.files import to_pcm
from grandpal_dialog.nodes.base import BaseNode
from grandpal_dialog.nodes.process import run


class MicrophoneNode(BaseNode):
    """Publishes a microphone's sound on `audio_in`."""

    def __init__(self) -> None:
        super().__init__("microphone")
        self._microphone = Microphone(self.settings.input_device, self.settings.audio_in_rate)
        self.publishes("audio_in")
        threading.Thread(target=self._capture, daemon=True).start()

    def impaired(self) -> str:
        return self._microphone.problem

    def _capture(self) -> None:
        while True:
            if len(samples := self._microphone.read()) and self.active:
                self.emit("audio_in", to_pcm(samples))


def main() -> None:
    run(MicrophoneNode)


if __name__ == "__main__":
    main()
