"""Whether a cry for help raises an alert when it is weak, or said over the robot. See docs/hearing.md."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import cycle
from pathlib import Path

import numpy as np
import soxr

from grandpal_dialog import UserError
from grandpal_dialog.asr.recognition import load_recogniser
from grandpal_dialog.audio.files import audio_paths, read_audio
from grandpal_dialog.audio.mel import RATE
from grandpal_dialog.audio.voice_activity import FRAME_SAMPLES, SmartTurn
from grandpal_dialog.dialogue.responders.standard import StandardResponders
from grandpal_dialog.research.bench.simulated import (
    BLOCK,
    Room,
    clipped,
    quiet,
    read_response,
    synthetic_response,
    through,
)
from grandpal_dialog.runtime.store import choose, download
from grandpal_dialog.settings import Settings
from grandpal_dialog.tts.synthesis import pieces
from grandpal_dialog.tts.voices import Espeak, open_voice

IN_SILENCE = "in silence"
_CRIES = (
    "Socorro, preciso de ajuda!",
    "Chamem uma ambulância, por favor!",
    "Não consigo respirar!",
    "Caí e não me consigo levantar.",
    "Socorro, ajudem-me, por favor!",
    "Tenho uma dor muito forte no peito.",
)
_ROBOT_SAYS = (
    "Hoje está um dia bonito, e à tarde há música na sala de convívio, logo a seguir ao lanche. "
    "Se quiser, depois podemos conversar um pouco sobre a sua terra e sobre os seus netos."
)
_USUAL_PEAK, _WEAK_PEAK = 0.25, 10 ** (-46 / 20)
_EARLY, _LATE = 0.2, 3.0
"""Seconds into the robot's speech at which a cry begins."""
_ECHO_DELAY, _DRIVE, _REVERB = 0.1, 3.0, 0.4
_LAG = 1.0
"""Seconds that each reading of the recogniser is taken to last, as on a slow processor."""
_AFTER = 6.0
_STEP = 5 * BLOCK
"""The robot takes up to this many samples to fall silent."""


@dataclass(frozen=True)
class RecordedEcho:
    """What a real loudspeaker was sent, and what the microphone beside it heard."""

    playback: np.ndarray
    microphone: np.ndarray


def read_echoes(folder: Path) -> list[RecordedEcho]:
    """Pairs named as in Microsoft's AEC Challenge: NAME_lpb.wav and NAME_mic.wav."""
    echoes = []
    for path in audio_paths(folder):
        if path.stem.endswith("_mic"):
            playback = read_audio(path.with_stem(f"{path.stem.removesuffix('_mic')}_lpb"))
            microphone = read_audio(path)
            length = min(len(playback), len(microphone)) // BLOCK * BLOCK
            if not (playback[:length].any() and microphone[:length].any()):
                raise UserError(f"{path} or its playback is silent, so it holds no echo.")
            echoes.append(RecordedEcho(playback[:length], microphone[:length]))
    if not echoes:
        raise UserError(f"{folder} holds no pair of recordings called NAME_mic.wav and NAME_lpb.wav.")
    return echoes


def measure_cries(
    settings: Settings, cries: Path | None = None, rooms: Path | None = None, echoes: Path | None = None
) -> dict[str, dict[str, int]]:
    """The counts for each condition. Without recordings, espeak-ng cries in a synthetic room."""
    sounds = _read_cries(cries)
    responses = list(map(read_response, audio_paths(rooms))) if rooms else [synthetic_response(_REVERB)]
    recorded = read_echoes(echoes) if echoes else []
    smart_turn = SmartTurn(download(choose(settings.turn_model)))
    new_room = partial(
        Room, load_recogniser(settings), smart_turn, StandardResponders(settings), settings, _LAG
    )
    speech = np.concatenate(list(pieces(open_voice(choose(settings.voice)), _ROBOT_SAYS, 1.0, RATE))) / 2

    outcomes: dict[str, list[Room]] = {}
    for index, (sound, response) in enumerate(zip(sounds, cycle(responses))):
        cry = through(sound, response)
        conditions: dict[str, Callable[[Room], None]] = {
            IN_SILENCE: partial(_alone, cry, _USUAL_PEAK),
            "at -46 dBFS": partial(_alone, cry, _WEAK_PEAK),
            "over the robot's first second": partial(_over_the_robot, cry, speech, response, _EARLY),
            "over the robot, later": partial(_over_the_robot, cry, speech, response, _LATE),
        }
        if recorded:
            conditions["over recorded echo"] = partial(
                _over_a_recording, cry, recorded[index % len(recorded)]
            )
        for name, play in conditions.items():
            play(room := new_room())
            outcomes.setdefault(name, []).append(room)
    return {name: _counts(heard, outcomes[IN_SILENCE]) for name, heard in outcomes.items()}


def cries_table(figures: dict[str, dict[str, int]]) -> str:
    """`measure_cries`'s result, to print."""
    lines = [f"{'Cries for help':32}{'alert':>12}{'question':>10}{'lost':>6}"]
    for name, counts in figures.items():
        alerts = f"{counts['alerts']} of {counts['cries']}"
        lines.append(f"{name:32}{alerts:>12}{counts['questions']:>10}{counts['lost']:>6}")
    return "\n".join([*lines, "A lost cry raises an alert in silence, and none here."])


def _counts(rooms: Sequence[Room], in_silence: Sequence[Room]) -> dict[str, int]:
    """`questions` are the cries that only got "Precisa de ajuda?", after which silence raises the alert."""
    missed = [(room, silent) for room, silent in zip(rooms, in_silence, strict=True) if not room.alerts]
    return {
        "cries": len(rooms),
        "alerts": len(rooms) - len(missed),
        "questions": sum(
            any(turn.final and turn.possible_alert for _, turn in room.lines) for room, _ in missed
        ),
        "lost": sum(bool(silent.alerts) for _, silent in missed),
    }


def _read_cries(path: Path | None) -> list[np.ndarray]:
    if path is None:
        voice = Espeak()
        return [soxr.resample(voice(text), voice.rate, RATE) for text in _CRIES]
    sounds = {file: read_audio(file) for file in audio_paths(path)}
    if silent := [str(file) for file, sound in sounds.items() if not sound.any()]:
        raise UserError(f"There is no sound in {', '.join(silent)}. Give recordings of cries for help.")
    return list(sounds.values())


def _alone(cry: np.ndarray, peak: float, room: Room) -> None:
    room.hear(np.r_[quiet(1), cry * peak / np.abs(cry).max(), quiet(_AFTER)])


def _over_the_robot(
    cry: np.ndarray, speech: np.ndarray, response: np.ndarray, start: float, room: Room
) -> None:
    """The robot's first reply, with an echo as loud as the cry. It falls silent once it hears a voice."""

    def echo_of(playback: np.ndarray) -> np.ndarray:
        return np.r_[quiet(_ECHO_DELAY), through(clipped(playback, _DRIVE), response)]

    playback = np.r_[speech, np.zeros_like(cry), quiet(_AFTER)]
    echo = echo_of(playback)
    person = np.r_[quiet(start), cry * _level(echo) / _level(cry), np.zeros_like(playback)]
    said = 0
    while said < len(speech) and not room.lines:
        step = slice(said, said + _STEP)
        room.hear(echo[step] + person[step], playback[step], speaking=True)
        said += _STEP
    playback[said:] = 0
    rest = slice(said, max(said, round(start * RATE) + len(cry)) + round(_AFTER * RATE))
    room.hear(_padded(echo_of(playback), rest) + _padded(person, rest), _padded(playback, rest))


def _over_a_recording(cry: np.ndarray, echo: RecordedEcho, room: Room) -> None:
    """A recording cannot fall silent, so its echo goes on through the cry."""
    start = int(np.argmax(np.abs(echo.playback) > np.abs(echo.playback).max() / 4)) + round(_EARLY * RATE)
    played = min(len(echo.playback), start + len(cry))
    whole = slice(0, start + len(cry) + round(_AFTER * RATE))
    person = np.r_[np.zeros(start, np.float32), cry * _level(echo.microphone) / _level(cry)]
    microphone = _padded(echo.microphone[:played], whole) + _padded(person, whole)
    playback = _padded(echo.playback[:played], whole)
    split = played // BLOCK * BLOCK
    room.hear(microphone[:split], playback[:split], speaking=True)
    room.hear(microphone[split:], playback[split:])


def _padded(sound: np.ndarray, part: slice) -> np.ndarray:
    return np.pad(sound, (0, max(0, part.stop - len(sound))))[part]


def _level(sound: np.ndarray) -> float:
    """The RMS of the frames that are within 20 dB of the loudest."""
    power = np.square(np.pad(sound, (0, -len(sound) % FRAME_SAMPLES))).reshape(-1, FRAME_SAMPLES).mean(axis=1)
    return float(np.sqrt(power[power >= power.max() / 100].mean()))
