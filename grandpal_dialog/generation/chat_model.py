"""Runs a large chat model on this computer, in llama.cpp."""

import logging
import shutil
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path

from grandpal_dialog import UserError
from grandpal_dialog.generation.chat import READING_TIMEOUT, ChatGenerator
from grandpal_dialog.generation.chat_prompt import ChatPrompt
from grandpal_dialog.generation.chat_server import ChatServer, ServerError
from grandpal_dialog.generation.fine_tuned import LISTENER, base_and_adapter, with_own_persona
from grandpal_dialog.generation.interface import Generator, SentenceCheck
from grandpal_dialog.generation.invitations import Invitations
from grandpal_dialog.runtime import cache
from grandpal_dialog.runtime.computer import memory_gigabytes
from grandpal_dialog.runtime.gguf_files import gguf_adapter, gguf_file, gguf_is_ready
from grandpal_dialog.runtime.networks import has_cuda_driver
from grandpal_dialog.runtime.store import ModelUnavailable
from grandpal_dialog.runtime.worker import discreetly
from grandpal_dialog.settings import Settings
from grandpal_dialog.turns.records import Message

LEAST_MEMORY = 5.5
"""Gigabytes, for a model of 3 billion weights beside the robot's other nodes."""
_PERSONA_SLOT = "persona.bin"
log = logging.getLogger(__name__)


def check_memory(spec: str) -> None:
    if (have := memory_gigabytes()) < LEAST_MEMORY:
        raise ModelUnavailable(f"{spec} needs 6 GB of memory, and this computer has {have:.1f} GB.")


def llama_files(spec: str, settings: Settings) -> tuple[Path, Path | None]:
    """The GGUF files of the model and of its adapter, downloaded and converted if need be."""
    base, adapter = base_and_adapter(spec, settings)
    return gguf_file(base), gguf_adapter(adapter, base) if adapter else None


def llama_files_are_ready(spec: str, settings: Settings) -> bool:
    return gguf_is_ready(*base_and_adapter(spec, settings))


class LlamaGenerator(ChatGenerator):
    """A chat generator with a server of its own, which lives as long as it does."""

    def __init__(self, spec: str, settings: Settings) -> None:
        from grandpal_dialog.runtime.llama_server import VERSION, LlamaServer

        gguf, adapter = llama_files(spec, settings)
        settings = with_own_persona(spec, settings)
        self._llama = LlamaServer(gguf, settings.device, adapter)
        if self._llama.runtime.endswith("cpu") and settings.device != "cpu" and has_cuda_driver():
            log.warning("%s runs on the CPU. To use the GPU, install the CUDA build of xllamacpp.", spec)
        server = ChatServer(self._llama.address, self._llama.key)
        super().__init__(server, settings, spec, self._llama.runtime, shared=False)
        self.is_slow = self.runtime.endswith("cpu")
        if base_and_adapter(spec, settings)[1] == LISTENER:
            self.invitations = Invitations()
        persona = ChatPrompt(settings).messages((), settings)
        stamps = gguf.stat().st_mtime_ns, adapter, VERSION, self.runtime, persona
        entry = cache.entry("personas", str(gguf), *stamps)
        try:
            # Reading the persona takes a CPU many seconds, so the result is kept. It holds nobody's words.
            shutil.copy(cache.fill(entry, self._read_persona) / _PERSONA_SLOT, self._llama.slots_folder)
            self._slot("restore")
        except (OSError, ServerError):  # A full or read-only cache only makes the start slower.
            self.prepare(())

    def _read_persona(self, folder: Path) -> None:
        self.prepare(())
        self._slot("save")
        shutil.move(self._llama.slots_folder / _PERSONA_SLOT, folder)

    def _slot(self, action: str) -> None:
        self._server.call("POST", f"/slots/0?action={action}", {"filename": _PERSONA_SLOT}, READING_TIMEOUT)


class ArrivingGenerator:
    """Has nothing to say until its model has been downloaded and converted, which a thread sees to."""

    def __init__(self, spec: str, settings: Settings) -> None:
        self.settings = settings
        self._generator: Generator | None = None
        self._waiting_for = f"{spec} is being downloaded and converted, which is done once."
        if llama_files_are_ready(spec, settings):
            self._load(spec)
        else:
            log.warning("%s", self.problem)
            threading.Thread(target=self._load, args=[spec], daemon=True).start()

    @property
    def model(self) -> str:
        return self._generator.model if self._generator else "phrase bank"

    @property
    def runtime(self) -> str:
        return self._generator.runtime if self._generator else "cpu"

    @property
    def is_slow(self) -> bool:
        return bool(self._generator and self._generator.is_slow)

    @property
    def follows_the_talk(self) -> bool:
        return bool(self._generator and self._generator.follows_the_talk)

    @property
    def writes_freely(self) -> bool:
        return bool(self._generator and self._generator.writes_freely)

    @property
    def problem(self) -> str:
        if self._generator:
            return self._generator.problem
        return f"{self._waiting_for} The phrase bank is answering."

    def prepare(self, messages: Sequence[Message]) -> None:
        if self._generator:
            self._generator.settings = self.settings
            self._generator.prepare(messages)

    def stream(self, messages: Sequence[Message], check: SentenceCheck) -> Iterator[str]:
        if self._generator:
            self._generator.settings = self.settings
            yield from self._generator.stream(messages, check)

    def _load(self, spec: str) -> None:
        try:
            check_memory(spec)
            self._generator = LlamaGenerator(spec, self.settings)
        except Exception as error:  # Whatever went wrong, the robot goes on conversing.
            self._waiting_for = str(error) if isinstance(error, UserError) else f"{discreetly(error)}."
            log.warning("%s", self.problem)
        else:
            log.info("%s is ready.", spec)
