"""Tells speech from other sound, and transcribes recordings."""

import re
from collections.abc import Sequence

import numpy as np

from grandpal_dialog.asr.default_model import choose_recogniser
from grandpal_dialog.asr.incremental import IncrementalRecogniser
from grandpal_dialog.asr.transcript import KnownNames, Recogniser, Transcript
from grandpal_dialog.audio.mel import RATE
from grandpal_dialog.audio.voice_activity import FRAME_SAMPLES, VoiceActivity
from grandpal_dialog.runtime.networks import choose_device, load_network, model_type
from grandpal_dialog.runtime.store import ModelUnavailable, choose, download
from grandpal_dialog.settings import Settings
from grandpal_dialog.turns.turn_detector import FRAME, UNVOICED, Change, TurnDetector

LEAD_FRAMES = 8
"""Audio kept from before the first voiced frame: voice activity misses soft beginnings."""
_LONG_SILENCE = 3.0
_YELP = re.compile(r"(?:(?=\w*(?:h|(\w)\1))(?!ai)[aãeiouhm]+\b\W*)+|(\w{1,3})(?:\W+\2)+\W*", re.I)
"""How Whisper spells a sneeze or a bark. "Aiii" is left out, since it may be a cry of pain."""
_SUBTITLE_CREDIT = re.compile(r"amara\.org|legendas? pela comunidade", re.I)


def is_speech(transcript: Transcript, scores: Sequence[float]) -> bool:
    """Whether a person spoke, given the voice-activity `scores` of the frames.

    A bark or a sneeze may pass for voice, and Whisper finds words in anything, but seldom are both sure.
    """
    voiced = [score for score in scores if score >= UNVOICED]
    if not voiced or not any(map(str.isalnum, transcript.text)) or _SUBTITLE_CREDIT.search(transcript.text):
        return False
    voicing = float(np.mean(voiced))
    if voicing > 0.85 and len(voiced) * FRAME > 1:
        return True  # Mumbled, perhaps, but the robot should ask again and not ignore it.
    if voicing < 0.8 and _YELP.fullmatch(transcript.text):
        return False
    return transcript.confidence * transcript.speech * voicing**2 > 0.08


class Recognition:
    """A recogniser with the voice activity model that picks out the speech for it."""

    def __init__(self, recogniser: Recogniser, voice_activity: VoiceActivity, model: str = "") -> None:
        self.recogniser = recogniser
        self.voice_activity = voice_activity
        self.model = model
        self.runtime = recogniser.runtime

    def scores(self, audio: np.ndarray) -> list[float]:
        """The voice activity of each whole frame of a recording."""
        self.voice_activity.reset()
        ends = range(FRAME_SAMPLES, len(audio) + 1, FRAME_SAMPLES)
        return [self.voice_activity(audio[end - FRAME_SAMPLES : end]) for end in ends]

    def __call__(self, audio: np.ndarray) -> str:
        """The text of the speech in a recording. Whisper is not given the rest, and so invents nothing."""
        audio = np.pad(audio, (0, round((_LONG_SILENCE + 1) * RATE)))
        scores = self.scores(audio)
        detector = TurnDetector()
        texts = []
        for score in scores:
            change = detector.hear(score)
            if change is Change.PAUSED:
                detector.wait(_LONG_SILENCE)
            elif change is Change.FINISHED and (turn := detector.span):
                first = max(0, turn.start - LEAD_FRAMES)
                pauses = [(pause - first) * FRAME_SAMPLES for pause in turn.pauses]
                transcript = IncrementalRecogniser(self.recogniser)(
                    audio[first * FRAME_SAMPLES :][: pauses[-1]], pauses
                )
                if is_speech(transcript, scores[first : turn.pauses[-1]]):
                    texts.append(transcript.text)
                detector.clear()
        return " ".join(texts)


def load_recogniser(settings: Settings, names: KnownNames = tuple) -> Recognition:
    model = choose_recogniser(settings)
    recogniser = open_recogniser(model, settings.device, names)
    return Recognition(recogniser, VoiceActivity(download(choose(settings.vad_model))), model)


def open_recogniser(spec: str, device: str, names: KnownNames = tuple) -> Recogniser:
    """The engine follows from the model's files."""
    folder = download(spec)
    if model_type(folder) == "whisper":
        from grandpal_dialog.asr.whisper import Whisper

        return Whisper(*load_network(spec, device), names)
    # Small old models, the Portuguese one among them, have no am/ folder.
    if (folder / "am" / "final.mdl").exists() or (folder / "final.mdl").exists():
        from grandpal_dialog.asr.kaldi import Vosk

        return Vosk(folder)
    if (folder / "model.bin").exists():
        from grandpal_dialog.asr.ct2_whisper import FasterWhisper

        return FasterWhisper(folder, choose_device(device), names)
    raise ModelUnavailable(f"{spec} is neither a Whisper nor a Vosk model. Give the folder of one.")
