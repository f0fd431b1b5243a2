"""Two small listeners: Silero tells speech from other sound, and Smart Turn hears whether it has ended."""

from pathlib import Path

import numpy as np

from grandpal_dialog.audio.gain import AutomaticGain
from grandpal_dialog.audio.mel import RATE, log_mel
from grandpal_dialog.runtime.onnx.session import Session

FRAME_SAMPLES = 512
_OVERLAP = 64


class VoiceActivity:
    """Scores how likely each frame is to hold speech."""

    def __init__(self, path: Path) -> None:
        self._session = Session(path, threads=1)
        self.reset()

    def reset(self) -> None:
        self._gain = AutomaticGain()
        self._state = np.zeros((2, 1, 128), np.float32)
        self._window = np.zeros(_OVERLAP, np.float32)

    def __call__(self, frame: np.ndarray) -> float:
        """The probability of speech in the next `FRAME_SAMPLES`."""
        self._window = np.concatenate([self._window[-_OVERLAP:], self._gain(frame)])
        inputs = {"input": self._window[None], "state": self._state, "sr": np.array(RATE)}
        score, self._state = self._session.run(None, inputs)
        return score.item()


class SmartTurn:
    """Scores how likely it is, from the sound, that a person has finished speaking."""

    SAMPLES = 8 * RATE

    def __init__(self, path: Path) -> None:
        self._session = Session(path)

    def __call__(self, audio: np.ndarray) -> float:
        """The probability that the speaker has finished."""
        audio = np.pad(audio[-self.SAMPLES :], (max(0, self.SAMPLES - len(audio)), 0))
        mel = log_mel((audio - audio.mean()) / np.sqrt(audio.var() + 1e-7))
        return self._session.run(None, {"input_features": mel[None]})[0].item()
