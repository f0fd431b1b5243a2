"""Piper and espeak-ng. Each returns float samples that peak near 1, at its own `rate`."""

import io
import json
import logging
import re
import shutil
import subprocess
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Protocol

import numpy as np
import soundfile

from grandpal_dialog.runtime import cache
from grandpal_dialog.runtime.onnx.session import Session
from grandpal_dialog.runtime.store import ModelUnavailable, download, local_path
from grandpal_dialog.tts.vocoder import Vocoder, split

ESPEAK = "espeak-ng"
log = logging.getLogger(__name__)


class Voice(Protocol):
    """Turns text into sound."""

    runtime: str
    rate: int

    def __call__(self, text: str, speed: float = 1.0) -> np.ndarray: ...

    def stream(self, text: str, speed: float = 1.0) -> Iterator[np.ndarray]:
        """The same samples, the first of them as early as can be."""
        ...


def _as_text(text: str) -> str:
    """Both engines read [[...]] as phonemes."""
    return re.sub(r"[\[\]\x00-\x1f]", " ", text)


def _halves(voice: Path) -> Path | None:
    """The cache folder with the voice cut in two, or None if it has to be used whole."""
    stamp = (voice.stat().st_size, voice.stat().st_mtime_ns)
    try:
        folder = cache.fill(cache.entry("voices", str(voice), stamp), partial(split, voice))
    except OSError as error:
        log.warning("Cannot write to the cache (%s), so each sentence will begin later.", error)
        return None
    return folder if (folder / "vocoder.onnx").exists() else None


class Piper:
    """A neural voice, from an .onnx file and the settings beside it."""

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
            halves = _halves(path)
            self._vocoder = Vocoder(halves / "vocoder.onnx") if halves else None
            self._voice = PiperVoice(Session(halves / "front.onnx" if halves else path), config)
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

        voice = self._voice
        options = SynthesisConfig(length_scale=self._voice.config.length_scale / speed)
        for phonemes in filter(None, voice.phonemize(_as_text(text))):
            made = np.asarray(voice.phoneme_ids_to_audio(voice.phonemes_to_ids(phonemes), options))
            for samples in self._vocoder(made, whole) if self._vocoder else [made]:
                yield np.clip(samples * self._gain, -1, 1)


class Espeak:
    """A mechanical voice that needs no download."""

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


def open_voice(spec: str) -> Voice:
    return Espeak() if spec == ESPEAK else Piper(download(spec))
