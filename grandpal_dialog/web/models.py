"""The models, loaded behind the pages and each used only on the thread that loaded it."""

import asyncio
import io
import logging
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

import numpy as np
import soundfile

from grandpal_dialog import UserError
from grandpal_dialog.asr.recognition import load_recogniser
from grandpal_dialog.dialogue.conversation import Pipeline
from grandpal_dialog.runtime.store import choose
from grandpal_dialog.settings import Settings
from grandpal_dialog.tts.synthesis import pieces
from grandpal_dialog.tts.voices import open_voice

T = TypeVar("T")
MAX_WAITING = 64
log = logging.getLogger(__name__)


class Busy(Exception):
    """Too many requests are already waiting for the models."""


class ModelThread:
    """Models that share a thread. One that fails to load is left out, and `problems` says why."""

    def __init__(self, loaders: Mapping[str, Callable[[], Any]]) -> None:
        self.names = list(loaders)
        self.loaded: dict[str, Any] = {}
        self.problems: dict[str, str] = {}
        self._thread = ThreadPoolExecutor(1)
        self._waiting = 0
        for name, load in loaders.items():
            self._thread.submit(self._load, name, load)

    @property
    def loading(self) -> bool:
        return len(self.loaded) + len(self.problems) < len(self.names)

    async def run(self, work: Callable[..., T], *arguments: Any) -> T:
        if self._waiting >= MAX_WAITING:
            raise Busy
        self._waiting += 1
        try:
            return await asyncio.wrap_future(self._thread.submit(work, *arguments))
        finally:
            self._waiting -= 1

    def _load(self, name: str, load: Callable[[], Any]) -> None:
        try:
            self.loaded[name] = load()
            log.info("%s is ready.", name)
        except Exception as error:  # Whatever went wrong, the other models and pages still serve.
            self.problems[name] = str(error) or repr(error)
            log.warning("Serving without %s. %s", name, error, exc_info=not isinstance(error, UserError))


class Systems(ModelThread):
    """The dialogue systems that visitors chat with and rate."""

    def __init__(self, systems: Mapping[str, Settings]) -> None:
        super().__init__({name: partial(Pipeline, settings) for name, settings in systems.items()})

    @property
    def ready(self) -> list[str]:
        """None until all have been tried: a study must not favour the quickest to load."""
        return [] if self.loading else list(self.loaded)

    def models(self, system: str) -> str:
        pipeline = self.loaded[system]
        return ", ".join(stage.model for stage in (pipeline.pt_en, pipeline.writer, pipeline.en_pt) if stage)


class Speech(ModelThread):
    """On a thread of its own, so that typed chats never wait for the recogniser."""

    def __init__(self, settings: Settings | None) -> None:
        loaders: dict[str, Callable[[], Any]] = {}
        if settings:
            loaders["voice"] = lambda: open_voice(choose(settings.voice))
            loaders["recogniser"] = lambda: load_recogniser(settings)
        super().__init__(loaders)

    async def transcribe(self, audio: np.ndarray) -> str:
        return await self.run(self.loaded["recogniser"], audio)

    async def wav(self, sentence: str, speed: float, volume: float) -> bytes:
        voice = self.loaded["voice"]
        file = io.BytesIO()
        parts = await self.run(lambda: list(pieces(voice, sentence, speed, voice.rate)))
        samples = np.concatenate([np.zeros(1, np.float32), *parts]) * volume / 2
        soundfile.write(file, np.clip(samples, -1, 1), voice.rate, "PCM_16", format="WAV")
        return file.getvalue()
