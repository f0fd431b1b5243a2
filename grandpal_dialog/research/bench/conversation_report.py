"""The benchmark's parts that run on timed conversation: stories, and the clips for the gap on short turns."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from pathlib import Path
from typing import Any

import numpy as np
from tqdm import tqdm

from grandpal_dialog import UserError
from grandpal_dialog.asr.recognition import load_recogniser
from grandpal_dialog.audio.files import audio_paths, read_audio
from grandpal_dialog.audio.mel import RATE
from grandpal_dialog.audio.voice_activity import SmartTurn
from grandpal_dialog.dialogue.manager import DialogueManager
from grandpal_dialog.dialogue.responders.standard import StandardResponders
from grandpal_dialog.dialogue.stores import Stores
from grandpal_dialog.research.bench.clips import Clip, room_noise, trimmed
from grandpal_dialog.research.bench.conversations import Conversation, Stretch
from grandpal_dialog.research.bench.simulated import read_response, synthetic_response, through
from grandpal_dialog.research.bench.stories import (
    SHORT_TURN,
    TRAILING_QUIET,
    Hearing,
    Listener,
    Outcome,
    Recorded,
    Transcribed,
    story_figures,
)
from grandpal_dialog.runtime.store import choose, download
from grandpal_dialog.settings import Settings

_NOISE_DB = 15
_REVERB = 0.4
_LEAD = 0.5
_LOWEST_NOISE_HZ = 100


def measure_stories(
    conversations: Sequence[Conversation], settings: Settings, rooms: Path | None = None, limit: int = 0
) -> dict[str, dict[str, Any]]:
    """The figures for each condition. A `limit` takes only each conversation's first stretches."""
    responses = list(map(read_response, audio_paths(rooms))) if rooms else [synthetic_response(_REVERB)]
    noisy = "rooms" if rooms else "synthetic room"
    manager = DialogueManager(StandardResponders(settings).in_order(Stores()), settings, lambda request: None)
    if any(conversation.audio_path for conversation in conversations):
        models = load_recogniser(settings), SmartTurn(download(choose(settings.turn_model)))

    outcomes: dict[str, list[Outcome]] = {}
    for conversation in conversations:
        stretches = list(conversation.stretches())[: limit or None]
        conditions: dict[str, Iterator[Hearing]] = {"transcripts": map(Transcribed, stretches)}
        if conversation.audio_path:
            sounds = _sounds(conversation.audio_path, stretches)
            conditions = {
                "clean": (Recorded(_between_quiet(sound), *models) for sound in sounds),
                noisy: (Recorded(in_room(*pair), *models) for pair in zip(sounds, cycle(responses))),
            }
        for name, hearings in conditions.items():
            listener = Listener(manager)
            heard = map(listener.hear, tqdm(stretches, f"{conversation.name}, {name}"), hearings)
            outcomes.setdefault(name, []).extend(filter(None, heard))
    return {name: story_figures(heard) for name, heard in outcomes.items()}


def short_turns(conversations: Sequence[Conversation]) -> list[Clip]:
    """The recorded turns that are short, and after which the listener really spoke."""
    clips = []
    for conversation in conversations:
        if conversation.audio_path:
            short = [s for s in conversation.stretches() if s.ends_turn and s.seconds < SHORT_TURN]
            for stretch, sound in zip(short, _sounds(conversation.audio_path, short), strict=True):
                clips.append(Clip(f"{conversation.name} at {stretch.start:.1f} s", trimmed(sound)))
    return clips


def in_room(sound: np.ndarray, response: np.ndarray) -> np.ndarray:
    """Through the room, with pink noise `_NOISE_DB` below the talk, and that noise before and after it."""
    heard = through(sound, response)
    power = float(np.mean(heard[: len(sound)] ** 2))
    heard = _between_quiet(heard)
    spectrum = np.fft.rfft(room_noise(2 ** len(heard).bit_length()))
    hertz = np.linspace(0, RATE / 2, len(spectrum))
    noise = np.fft.irfft(spectrum / np.sqrt(np.maximum(hertz, _LOWEST_NOISE_HZ)))[: len(heard)]
    return (heard + noise * np.sqrt(power / noise.var()) * 10 ** (-_NOISE_DB / 20)).astype(np.float32)


def _between_quiet(sound: np.ndarray) -> np.ndarray:
    return np.r_[room_noise(round(_LEAD * RATE)), sound, room_noise(round(TRAILING_QUIET * RATE))]


def _sounds(recording: Path, stretches: Sequence[Stretch]) -> list[np.ndarray]:
    audio = read_audio(recording)
    for stretch in stretches:
        if stretch.rows[-1].start * RATE >= len(audio):
            raise UserError(
                f"{recording} lasts {len(audio) / RATE:.0f} s, but its table has a row at "
                f"{stretch.rows[-1].start:g}. Give the times in seconds."
            )
    return [audio[int(s.start * RATE) : int(s.rows[-1].end * RATE) + 1] for s in stretches]
