"""Whisper checkpoints in CTranslate2's format, through faster-whisper."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from grandpal_dialog import UserError
from grandpal_dialog.asr.names import misheard_names, prompt, with_names
from grandpal_dialog.asr.transcript import KnownNames, Transcript
from grandpal_dialog.audio.gain import amplified
from grandpal_dialog.runtime.onnx.session import THREADS


def placement(device: str) -> tuple[str, str]:
    """CTranslate2's device and number format. Its Arm wheels have no CUDA, even where torch has."""
    import ctranslate2

    if device == "cuda" and ctranslate2.get_cuda_device_count():
        return "cuda", "float16"
    return "cpu", "int8"


class FasterWhisper:
    """A recogniser that decodes greedily."""

    def __init__(self, folder: Path, device: str, names: KnownNames = tuple) -> None:
        self._names = names
        try:
            from faster_whisper import WhisperModel
        except ImportError:
            raise UserError(f"{folder} is in CTranslate2's format: `pip install faster-whisper`.") from None
        if not (folder / "tokenizer.json").exists():  # faster-whisper would go online for it at every start.
            raise UserError(
                f"{folder} lacks tokenizer.json. Copy it from the Whisper model it was tuned from."
            )
        device, precision = placement(device)
        self._model = WhisperModel(str(folder), device, compute_type=precision, cpu_threads=THREADS)
        self.runtime = f"ctranslate2 {precision} on {device}"

    def __call__(self, audio: np.ndarray, guess: str = "") -> Transcript:
        transcript = self._read(audio)
        text = transcript.text
        if names := misheard_names(text, [range(len(text))], self._names()):
            return replace(transcript, text=with_names(text, self._read(audio, prompt(names)).text, names))
        return transcript

    def _read(self, audio: np.ndarray, earlier_text: str | None = None) -> Transcript:
        found, _ = self._model.transcribe(
            amplified(audio),
            "pt",
            beam_size=1,
            temperature=0,
            without_timestamps=True,
            initial_prompt=earlier_text,
        )
        segments = list(found)
        confidence = float(np.exp(np.mean([s.avg_logprob for s in segments]))) if segments else 0.0
        return Transcript("".join(segment.text for segment in segments).strip(), confidence)
