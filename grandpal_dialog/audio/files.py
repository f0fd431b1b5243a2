"""Audio files in any format that libsndfile reads, as mono float samples."""

import io
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

import numpy as np
import soundfile
import soxr

from grandpal_dialog import UserError
from grandpal_dialog.audio.mel import RATE

SUFFIXES = {".aif", ".aiff", ".flac", ".mp3", ".oga", ".ogg", ".opus", ".wav"}
MAX_HOURS = 2
_BLOCK_SAMPLES = 2**20


class _Stream(soundfile.SoundFile):
    """A file read from start to end. soundfile would seek after each read, which leaves gaps in an MP3."""

    def seekable(self) -> bool:
        return False


def read_audio(path: Path) -> np.ndarray:
    """The file at 16 kHz."""
    if not path.is_file():
        raise UserError(f"There is no audio file {path}.")
    try:
        with _Stream(path) as file:
            if file.frames > MAX_HOURS * 3600 * file.samplerate:
                raise UserError(f"{path} is longer than {MAX_HOURS} hours. Split it.")
            return np.concatenate(list(_blocks(file)))
    except soundfile.LibsndfileError as error:
        raise UserError(f"Cannot read {path}: {error.error_string} Use WAV, FLAC, Ogg or MP3.") from error


def _blocks(file: soundfile.SoundFile) -> Iterator[np.ndarray]:
    """A little at a time: two hours of stereo at 48 kHz would take 2.8 GB, six times the result."""
    resampler = soxr.ResampleStream(file.samplerate, RATE, 1)
    while len(block := file.read(_BLOCK_SAMPLES // file.channels, dtype="float32", always_2d=True)):
        yield resampler.resample_chunk(np.nan_to_num(block.mean(axis=1)))
    yield resampler.resample_chunk(np.zeros(0, np.float32), last=True)


def audio_paths(path: Path) -> list[Path]:
    """The file itself, or the folder's audio files by name."""
    paths = sorted(p for p in path.glob("[!.]*") if p.suffix.lower() in SUFFIXES) if path.is_dir() else [path]
    if not paths or not path.exists():
        raise UserError(f"There is no audio at {path}. Give an audio file, or a folder of them.")
    return paths


def to_pcm(samples: np.ndarray) -> np.ndarray:
    return np.clip(np.rint(samples * 32768), -32768, 32767).astype(np.int16)


def from_pcm(pcm: np.ndarray) -> np.ndarray:
    return pcm.astype(np.float32) / 32768


def write_wav(folder: Path, samples: np.ndarray, rate: int) -> None:
    """Add a file to `folder`, named so that the files sort in the order they were written."""
    wav = io.BytesIO()
    soundfile.write(wav, to_pcm(samples), rate, format="WAV")
    folder.mkdir(parents=True, exist_ok=True)
    partial = folder / ".partial"
    partial.write_bytes(wav.getvalue())
    partial.rename(folder / f"{datetime.now():%Y%m%d-%H%M%S-%f}.wav")
