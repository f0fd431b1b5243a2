"""Microphones and speakers through PortAudio: opened as they can be, and opened again when they fail."""

import logging
import queue
import threading
import time
from contextlib import suppress
from itertools import product
from typing import Any

import numpy as np
import soxr

from grandpal_dialog.audio.mel import RATE

_STALL = 2.0
_RETRY = 1.0
_BLOCK = 0.02
_LATENCY = 0.04
log = logging.getLogger(__name__)


def portaudio() -> Any:
    try:
        import sounddevice
    except OSError:
        raise OSError("PortAudio is not installed: `sudo apt install libportaudio2`") from None
    except Exception as error:  # Importing starts PortAudio, which may fail while a sound server is down.
        raise OSError(str(error)) from None
    return sounddevice


def list_again() -> None:
    """PortAudio lists devices only when it starts, and one that returns has a new index."""
    sounddevice = portaudio()
    for step in (sounddevice._terminate, sounddevice._initialize):
        with suppress(sounddevice.PortAudioError):
            step()


def find_device(kind: str, name: str = "") -> dict[str, Any]:
    """The "input" or "output" device whose name holds `name`; the default one if that is empty."""
    sounddevice = portaudio()
    if not name:
        with suppress(sounddevice.PortAudioError):
            return sounddevice.query_devices(kind=kind)
    devices = []
    with suppress(sounddevice.PortAudioError):
        devices = [device for device in sounddevice.query_devices() if device[f"max_{kind}_channels"]]
    if matches := [device for device in devices if name.casefold() in device["name"].casefold()]:
        return min(matches, key=lambda device: len(device["name"]))
    offered = ", ".join(repr(device["name"]) for device in devices) or "none"
    named = f" named {name!r}" if name else ""
    raise OSError(f"no {kind} device{named}; those present: {offered}")


class _Device:
    """A sound device's stream and its queue of blocks. The stream is opened again if the device goes away."""

    kind: str

    def __init__(self, name: str, rate: int, blocks: int) -> None:
        self._name = name
        self._rate = rate
        self._blocks: queue.Queue[np.ndarray] = queue.Queue(blocks)
        self._stream: Any = None
        self._retry_at = 0.0
        self._closing = threading.Thread()
        self.problem = self.description = ""

    def probe(self) -> bool:
        """Whether the device opens. It is closed again."""
        try:
            self._open()
        except OSError as error:
            self.problem = str(error)
        self.close()
        return not self.problem

    def close(self) -> None:
        stream = self._stream
        self._stream = None
        if stream:
            stream.close()

    def _callback(self, data: np.ndarray, *_: object) -> None:
        raise NotImplementedError

    def _ready(self) -> bool:
        if self._stream is None and time.monotonic() >= self._retry_at and not self._closing.is_alive():
            try:
                self._open()
            except OSError as error:
                self._fail(str(error))
            else:
                self.problem = ""
                log.info("Audio %s: %s", self.kind, self.description)
        return self._stream is not None

    def _fail(self, problem: str) -> None:
        if problem != self.problem:
            log.warning("Audio %s: %s. Trying again every second.", self.kind, problem)
        self.problem = problem
        stream = self._stream
        self._stream = None
        if stream:  # Closing waits for as long as the device is stalled, and our caller must not.
            self._closing = threading.Thread(target=stream.close, daemon=True)
            self._closing.start()
        self._retry_at = time.monotonic() + _RETRY

    def _open(self) -> None:
        sounddevice = portaudio()
        if self.problem:
            list_again()
        device = find_device(self.kind, self._name)
        most = device[f"max_{self.kind}_channels"]
        rates = dict.fromkeys((self._rate, int(device["default_samplerate"]), 48000, 44100))
        stream = sounddevice.InputStream if self.kind == "input" else sounddevice.OutputStream
        # Asked for mono, PortAudio would take a stereo device's left side, which may be the silent one.
        counts = (2, 1) if most == 2 else (1, min(2, most), most)
        for channels, rate in product(dict.fromkeys(counts), rates):
            try:
                size = round(rate * _BLOCK)
                index = device["index"]
                self._stream = stream(rate, size, index, channels, latency=_LATENCY, callback=self._callback)
                ends = (rate, self._rate) if self.kind == "input" else (self._rate, rate)
                self._resampler = soxr.ResampleStream(*ends, 1, quality="LQ")
                self._stream.start()
            except sounddevice.PortAudioError as error:
                self.close()
                reason = error.args[0]
            else:
                self.description = f"{device['name']}, {rate} Hz, {channels} ch"
                return
        raise OSError(f"cannot open {device['name']!r} ({reason})")


class Microphone(_Device):
    """An input device, read a block at a time."""

    kind = "input"

    def __init__(self, name: str = "", rate: int = RATE) -> None:
        super().__init__(name, rate, round(60 / _BLOCK))

    def read(self) -> np.ndarray:
        """The next mono samples. While the device is away, none, and `problem` says why."""
        if self._ready():
            with suppress(queue.Empty):
                return self._resampler.resample_chunk(self._blocks.get(timeout=_STALL))
            self._fail("the device stopped sending")
        time.sleep(_RETRY / 4)
        return np.zeros(0, np.float32)

    def _callback(self, data: np.ndarray, *_: object) -> None:
        # Stereo may have its microphone on either side; an array's first channel is its processed beam.
        with suppress(queue.Full):
            self._blocks.put_nowait(data.mean(axis=1) if data.shape[1] <= 2 else data[:, 0].copy())


class Speaker(_Device):
    """An output device, written a block at a time."""

    kind = "output"

    def __init__(self, name: str = "", rate: int = RATE) -> None:
        super().__init__(name, rate, 2)
        self._rest = np.zeros(0, np.float32)

    def write(self, samples: np.ndarray) -> bool:
        """Wait until the device has room, which keeps its pace. False if it is away."""
        if self._ready():
            with suppress(queue.Full):
                self._blocks.put(self._resampler.resample_chunk(samples), timeout=_STALL)
                return True
            self._fail("the device stopped playing")
        return False

    def _callback(self, data: np.ndarray, *_: object) -> None:
        with suppress(queue.Empty):
            while len(self._rest) < len(data):
                self._rest = np.concatenate([self._rest, self._blocks.get_nowait()])
        played = self._rest[: len(data)]
        self._rest = self._rest[len(data) :]
        data[: len(played)], data[len(played) :] = played[:, None], 0
