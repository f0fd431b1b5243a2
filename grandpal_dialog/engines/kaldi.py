"""Vosk's Kaldi recognisers."""

import json
from pathlib import Path

import numpy as np
import vosk

from grandpal_dialog.engines.audio_files import to_pcm
from grandpal_dialog.engines.job import cancellable
from grandpal_dialog.engines.mel import RATE
from grandpal_dialog.engines.transcript import Transcript
from grandpal_dialog.portuguese.sentences import punctuate


class Vosk:
    runtime = "vosk on cpu"

    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-1)
        self._model = vosk.Model(model_path=str(folder))

    def __call__(self, audio: np.ndarray, guess: str = "") -> Transcript:
        recogniser = vosk.KaldiRecognizer(self._model, RATE)
        recogniser.SetWords(True)
        results = []
        for start in range(0, len(audio), RATE // 4):
            with cancellable():
                if recogniser.AcceptWaveform(to_pcm(audio[start : start + RATE // 4]).tobytes()):
                    results.append(json.loads(recogniser.Result()))
        results.append(json.loads(recogniser.FinalResult()))
        scores = [word["conf"] for result in results for word in result.get("result", [])]
        text = " ".join(punctuate(result["text"]) for result in results if result["text"])
        return Transcript(text, float(np.mean(scores)) if scores else 0.0)
