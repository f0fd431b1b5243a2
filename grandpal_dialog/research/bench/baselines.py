"""The two stacks that the robot is measured against, timed from the end of speech to their first audio."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from grandpal_dialog import UserError
from grandpal_dialog.asr.ct2_whisper import FasterWhisper, placement
from grandpal_dialog.asr.default_model import choose_recogniser
from grandpal_dialog.audio.mel import RATE
from grandpal_dialog.generation.dialogue_format import DialogueFormat
from grandpal_dialog.generation.local import SENTENCE_TOKENS, build_prompt
from grandpal_dialog.portuguese.sentences import split_sentences
from grandpal_dialog.research.bench.clips import Clip, room_noise
from grandpal_dialog.research.bench.player import Turn
from grandpal_dialog.runtime import cache
from grandpal_dialog.runtime.network import shared_prefix
from grandpal_dialog.runtime.networks import choose_device, convert, model_type
from grandpal_dialog.runtime.onnx.session import THREADS
from grandpal_dialog.runtime.store import choose, download
from grandpal_dialog.runtime.timing import Stopwatch
from grandpal_dialog.settings import Settings
from grandpal_dialog.translation.marian import MarianTokens
from grandpal_dialog.translation.stage import open_translator
from grandpal_dialog.tts.voices import open_voice

LEAD = 0.25
"""Seconds before the speech that a stack listening to a microphone keeps, as the robot does."""


def with_room_noise(clip: Clip, before: float, after: float) -> np.ndarray:
    return np.r_[room_noise(round(before * RATE)), clip.audio, room_noise(round(after * RATE))]


def for_ctranslate2(spec: str, device: str, *copied: str) -> Path:
    """The cache folder with the model in CTranslate2's format, and the `copied` files."""
    from ctranslate2.converters import TransformersConverter

    _, precision = placement(device)

    def build(folder: Path) -> None:
        converter = TransformersConverter(str(download(spec)), copy_files=list(copied))
        converter.convert(str(folder), quantization=precision, force=True)

    return cache.fill(cache.entry("ctranslate2", convert(spec, device).name, precision), build)


class Baseline(ABC):
    """Gets the robot's prompts, sampling and limits of length, and none of its checks."""

    wait: float
    """Seconds of silence before it starts work."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._device = choose_device(settings.device)
        if model_type(download(choose_recogniser(settings))) != "whisper":
            raise UserError("The baselines need a Whisper checkpoint as stt_model. Use --no-baselines.")
        self._dialogue = choose(settings.dialog_model)
        self._form = DialogueFormat(convert(self._dialogue, self._device), "en", settings.persona)
        self._limit = SENTENCE_TOKENS["en"] * settings.max_sentences
        self._pt_en = self._translator(choose(settings.pt_en_model), "en")
        self._en_pt = self._translator(choose(settings.en_pt_model), "pt")
        self._voice = open_voice(choose(settings.voice))
        self._history: list[str] = []

    def samples(self, clip: Clip, lead: float) -> np.ndarray:
        return with_room_noise(clip, lead, self.wait)

    def turn(self, clip: Clip) -> Turn:
        watch = Stopwatch()
        heard = self.transcribe(self.samples(clip, LEAD))
        timings = {"wait": self.wait * 1000} | watch.lap("stt")
        self._history.append(" ".join(map(self._pt_en, split_sentences(heard))))
        timings |= watch.lap("pt_en")
        sentences = self._generate(
            build_prompt(self._form, self._history, self._settings, 1024 - self._limit)
        )
        self._history.append(" ".join(sentences))
        timings |= watch.lap("dialog")
        reply = " ".join(map(self._en_pt, sentences))
        timings |= watch.lap("en_pt")
        self._voice(reply)
        timings |= watch.lap("tts")
        return Turn(clip.name, clip.seconds, [heard], sum(timings.values()) / 1000, timings=timings)

    def _translator(self, spec: str, to: str) -> Callable[[str], str]:
        if model_type(download(spec)) != "marian":
            return open_translator(spec, to, self._device)  # Bergamot has only its own runtime.
        tokens = MarianTokens(convert(spec, self._device), to)
        translate = self._marian(spec)
        return lambda sentence: tokens.decode(translate(tokens.encode(sentence)))

    @abstractmethod
    def transcribe(self, audio: np.ndarray) -> str: ...

    @abstractmethod
    def _marian(self, spec: str) -> Callable[[list[int]], list[int]]: ...

    @abstractmethod
    def _generate(self, prompt: list[int]) -> list[str]: ...


class PapersWay(Baseline):
    """transformers in fp32, beam 5 in translation, and each stage whole before the next."""

    wait = 0.8

    def __init__(self, settings: Settings) -> None:
        from transformers import WhisperProcessor

        super().__init__(settings)
        self._whisper = self._load(choose_recogniser(settings))
        self._model = self._load(self._dialogue)
        self._processor = WhisperProcessor.from_pretrained(download(choose_recogniser(settings)))

    def _load(self, spec: str) -> Any:
        from grandpal_dialog.runtime.checkpoint import load_checkpoint

        return load_checkpoint(download(spec), self._device)

    def _run(self, model: Any, tokens: list[int], **options: Any) -> list[int]:
        import torch

        inputs = torch.tensor([tokens], device=self._device)
        return model.generate(inputs, attention_mask=torch.ones_like(inputs), **options)[0].tolist()

    def transcribe(self, audio: np.ndarray) -> str:
        long = len(audio) > 30 * RATE
        options = {"truncation": False, "padding": "longest", "return_attention_mask": True} if long else {}
        inputs = self._processor(audio, sampling_rate=RATE, return_tensors="pt", **options).to(self._device)
        tokens = self._whisper.generate(**inputs, language="pt", task="transcribe", return_timestamps=long)
        return self._processor.batch_decode(tokens, skip_special_tokens=True)[0].strip()

    def _marian(self, spec: str) -> Callable[[list[int]], list[int]]:
        model = self._load(spec)
        return lambda tokens: self._run(model, tokens, num_beams=5, early_stopping=True, max_new_tokens=128)[
            1:-1
        ]

    def _generate(self, prompt: list[int]) -> list[str]:
        settings = self._settings
        tokens = self._run(
            self._model,
            prompt,
            do_sample=True,
            temperature=settings.temperature,
            top_k=settings.top_k,
            top_p=settings.top_p,
            no_repeat_ngram_size=settings.no_repeat_ngram,
            max_new_tokens=self._limit,
            pad_token_id=self._form.end,
        )
        return split_sentences(self._form.decode(tokens[len(prompt) :]))[: settings.max_sentences]


class ReadyMade(Baseline):
    """faster-whisper and CTranslate2 in int8 (fp16 on a GPU), all greedy, and only the first sentence."""

    wait = 0.064

    def __init__(self, settings: Settings) -> None:
        import ctranslate2

        self._ct2_device, self._precision = placement(choose_device(settings.device))
        super().__init__(settings)
        self._whisper = FasterWhisper(
            for_ctranslate2(choose_recogniser(settings), self._device, "tokenizer.json"), self._device
        )
        self._model = self._open(ctranslate2.Generator, self._dialogue)
        self._pieces = self._vocabulary(self._dialogue, "vocabulary.json")
        self._persona = shared_prefix(self._form.encode(["a"]), self._form.encode(["b"]))

    def _open(self, kind: Any, spec: str) -> Any:
        return kind(
            str(for_ctranslate2(spec, self._device)),
            self._ct2_device,
            compute_type=self._precision,
            intra_threads=THREADS,
        )

    def _vocabulary(self, spec: str, name: str) -> list[str]:
        return json.loads((for_ctranslate2(spec, self._device) / name).read_bytes())

    def transcribe(self, audio: np.ndarray) -> str:
        return self._whisper(audio).text

    def _marian(self, spec: str) -> Callable[[list[int]], list[int]]:
        import ctranslate2

        model = self._open(ctranslate2.Translator, spec)
        pieces = self._vocabulary(spec, "shared_vocabulary.json")
        ids = {piece: index for index, piece in enumerate(pieces)}

        def translate(tokens: list[int]) -> list[int]:
            result = model.translate_batch(
                [[pieces[token] for token in tokens]], beam_size=1, max_decoding_length=128
            )
            return [ids[piece] for piece in result[0].hypotheses[0]]

        return translate

    def _generate(self, prompt: list[int]) -> list[str]:
        settings = self._settings
        tokens = []
        pieces = [self._pieces[token] for token in prompt]
        steps = self._model.generate_tokens(
            pieces[self._persona :],
            static_prompt=pieces[: self._persona] or None,  # Cached, as the robot's is.
            max_length=self._limit,
            sampling_temperature=settings.temperature,
            sampling_topk=settings.top_k,
            sampling_topp=settings.top_p,
            no_repeat_ngram_size=settings.no_repeat_ngram,
        )
        for step in steps:
            tokens.append(step.token_id)
            if len(split_sentences(self._form.decode(tokens))) > 1:
                break
        steps.close()
        return split_sentences(self._form.decode(tokens))[:1]
