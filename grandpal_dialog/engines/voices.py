"""Piper and espeak-ng. Each returns float samples that peak near 1, at its own `rate`."""

import io
import json
import re
import shutil
import subprocess
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Protocol

import numpy as np
import soundfile

from grandpal_dialog.engines.onnx.session import Session
from grandpal_dialog.engines.onnx.vocoder import Vocoder, split
from grandpal_dialog.models import cache
from grandpal_dialog.models.store import ModelUnavailable, local_path


class Voice(Protocol):
    runtime: str
    rate: int

    def __call__(self, text: str, speed: float = 1.0) -> np.ndarray: ...

    def stream(self, text: str, speed: float = 1.0) -> Iterator[np.ndarray]:
        """The same samples, the first of them as early as can be."""
        ...


def _as_text(text: str) -> str:
    """Both engines read [[...]] as phonemes."""
    return re.sub(r"[\[\]\x00-\x1f]", " ", text)


class Piper:
    runtime = "onnxruntime on cpu"

    def __init__(self, path: Path) -> None:
        from piper import PiperConfig, PiperVoice

        settings = local_path(f"{path}.json")
        if settings is None or not path.is_file():
            raise ModelUnavailable(
                f"{path} is not a Piper voice: give the .onnx file that has a .onnx.json beside it."
            )
        try:
            config = PiperConfig.from_dict(json.loads(settings.read_bytes()))
            stamp = (path.stat().st_size, path.stat().st_mtime_ns)
            halves = cache.fill(cache.entry("voices", str(path), stamp), partial(split, path))
            self._vocoder = Vocoder(halves / "vocoder.onnx") if any(halves.iterdir()) else None
            self._voice = PiperVoice(Session(halves / "front.onnx" if self._vocoder else path), config)
        except Exception as error:  # ONNX Runtime's errors have no common base.
            raise ModelUnavailable(f"The voice {path} is damaged ({error}). Copy it again.") from None
        self.rate = config.sample_rate
        # Piper scales each sentence to its own peak, which a stream cannot know. This also warms it.
        self._gain = 1.0
        self._gain = 0.75 / max(0.05, float(np.abs(self("Olá, já são horas do almoço.")).max()))

    def __call__(self, text: str, speed: float = 1.0) -> np.ndarray:
        return np.concatenate([np.zeros(0, np.float32), *self.stream(text, speed, whole=True)])

    def stream(self, text: str, speed: float = 1.0, whole: bool = False) -> Iterator[np.ndarray]:
        from piper import SynthesisConfig

        voice, options = self._voice, SynthesisConfig(length_scale=self._voice.config.length_scale / speed)
        for phonemes in filter(None, voice.phonemize(_as_text(text))):
            made = np.asarray(voice.phoneme_ids_to_audio(voice.phonemes_to_ids(phonemes), options))
            for samples in self._vocoder(made, whole) if self._vocoder else [made]:
                yield np.clip(samples * self._gain, -1, 1)


class Espeak:
    runtime = "espeak-ng on cpu"
    rate = 22050
    _WORDS_A_MINUTE = 145

    def __init__(self) -> None:
        if not shutil.which("espeak-ng"):
            raise ModelUnavailable("espeak-ng is not installed: `sudo apt install espeak-ng`.")

    def __call__(self, text: str, speed: float = 1.0) -> np.ndarray:
        command = f"espeak-ng -v pt -b 1 -s {self._WORDS_A_MINUTE * speed:.0f} --stdout".split()
        wav = subprocess.run(command, input=_as_text(text).encode(), capture_output=True, check=True).stdout
        return soundfile.read(io.BytesIO(wav), dtype="float32")[0] if wav else np.zeros(0, np.float32)

    def stream(self, text: str, speed: float = 1.0) -> Iterator[np.ndarray]:
        yield self(text, speed)
