"""Vosk's Kaldi recognisers."""

import json
from pathlib import Path

import numpy as np
import vosk

from grandpal_dialog import UserError
from grandpal_dialog.asr.transcript import Transcript
from grandpal_dialog.audio.files import to_pcm
from grandpal_dialog.audio.mel import RATE
from grandpal_dialog.portuguese.sentences import punctuate
from grandpal_dialog.runtime.job import cancellable


class Vosk:
    """A recogniser from the folder of a Vosk model."""

    runtime = "vosk on cpu"

    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-1)
        try:
            self._model = vosk.Model(model_path=str(folder))
        except Exception:  # Vosk raises nothing narrower.
            raise UserError(f"Vosk cannot load {folder}. Unpack the whole model again.") from None

    def __call__(self, audio: np.ndarray, guess: str = "") -> Transcript:
        recogniser = vosk.KaldiRecognizer(self._model, RATE)
        recogniser.SetWords(True)
        results = []
        for start in range(0, len(audio), RATE // 4):
            with cancellable():
                if recogniser.AcceptWaveform(to_pcm(audio[start : start + RATE // 4]).tobytes()):
                    results.append(json.loads(recogniser.Result()))
        results.append(json.loads(recogniser.FinalResult()))
        phrases = [result["result"] for result in results if result.get("result")]
        scores = [word["conf"] for phrase in phrases for word in phrase]
        # Models write what they do not know as <UNK> or [unk].
        texts = (" ".join(w["word"] for w in phrase if w["word"][0] not in "<[") for phrase in phrases)
        text = " ".join(punctuate(text) for text in texts if text)
        return Transcript(text, float(np.mean(scores)) if scores else 0.0)
