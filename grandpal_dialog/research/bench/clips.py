"""The recordings, with where their speech ends and where a hesitation can go."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from grandpal_dialog.audio.files import audio_paths, read_audio
from grandpal_dialog.audio.mel import RATE
from grandpal_dialog.tables import read_table

HESITATION = 1.5
_ROOM = 10 ** (-74 / 20)
_STEP = RATE // 100
_QUIET = 10 ** (-35 / 10)
"""Of the loudest 10 ms, the share of power under which there is no speech."""


@dataclass(frozen=True)
class Clip:
    """A recording to play to the robot."""

    name: str
    audio: np.ndarray
    """Ends with its last speech sample."""
    transcript: str = ""

    @property
    def seconds(self) -> float:
        return len(self.audio) / RATE

    def hesitant(self) -> "Clip":
        """The clip with a pause put in mid-sentence.

        With no word timings to go by, it goes in the quietest 30 ms of the clip's middle half that is not
        within 0.4 s of a pause of the speaker's own, since a sentence may end there.
        """
        power = _power(self.audio)
        own_pauses = np.convolve(power < power.max() * _QUIET * 10, np.ones(15), "same") >= 15
        near = np.convolve(own_pauses, np.ones(95), "same")[: len(power)] > 0
        cost = np.convolve(power, np.ones(3), "same") + np.where(near, power.sum(), 0)
        first = len(power) // 4
        cut = (first + int(cost[first : 3 * first + 1].argmin())) * _STEP
        return replace(self, audio=np.insert(self.audio, cut, room_noise(round(HESITATION * RATE))))


def room_noise(samples: int) -> np.ndarray:
    """What goes between recordings: no microphone gives digital silence."""
    return np.random.default_rng(samples).normal(0, _ROOM, samples).astype(np.float32)


def read_clips(paths: list[Path], trim: bool = True) -> list[Clip]:
    files = [file for path in paths for file in audio_paths(path)]
    folders = {folder for file in files for folder in file.resolve().parents[:2]}
    transcripts = {
        key: text for folder in folders for key, text in _transcripts(folder / "manifest.tsv").items()
    }
    audios = (trimmed(audio) if trim else audio for audio in map(read_audio, files))
    return [
        Clip(f.name, audio, transcripts.get(f.resolve(), "")) for f, audio in zip(files, audios, strict=True)
    ]


def _transcripts(manifest: Path) -> dict[Path, str]:
    if not manifest.is_file():
        return {}
    rows = read_table(manifest, {"file": (), "transcript": ()}, optional=["transcript"])
    return {manifest.parent / row["file"]: row["transcript"] for _, row in rows}


def _power(audio: np.ndarray) -> np.ndarray:
    return (np.pad(audio, (0, -len(audio) % _STEP)).reshape(-1, _STEP) ** 2).mean(axis=1)


def trimmed(audio: np.ndarray) -> np.ndarray:
    power = _power(audio)
    floor = min(4 * np.percentile(power, 5), power.max() / 100)  # A noisy recording never falls 35 dB.
    return audio[: (np.flatnonzero(power >= max(power.max() * _QUIET, floor))[-1] + 1) * _STEP]
