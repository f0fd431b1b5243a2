"""Recognition of speech of any length."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from grandpal_dialog.care.rules import plain
from grandpal_dialog.core.listener import FRAME, UNVOICED, Change, Listener
from grandpal_dialog.engines.mel import RATE
from grandpal_dialog.engines.transcript import MAX_SECONDS, Recogniser, Transcript
from grandpal_dialog.engines.voice_activity import FRAME_SAMPLES, VoiceActivity
from grandpal_dialog.models.loaders import choose, open_recogniser
from grandpal_dialog.models.store import download
from grandpal_dialog.settings import Settings

LEAD_FRAMES = 8
"""Audio kept from before the first voiced frame: voice activity misses soft beginnings."""
_WINDOW = MAX_SECONDS * RATE
_SHORT_TURN, _ENDING, _OVERLAP = 13 * RATE, 10 * RATE, 3 * RATE
"""With an ending of 6 s, Whisper lacks context and about 1 word in 100 more comes out differently."""
_ANCHOR = 3
"""Words in a row by which two transcripts of the same audio are joined."""
_LONG_SILENCE = 3.0
_YELP = re.compile(r"(?:(?=\w*(?:h|(\w)\1))[aãeouhm]+\b\W*)+|(\w{1,3})(?:\W+\2)+\W*", re.I)
_SUBTITLE_CREDIT = re.compile(r"amara\.org|legendas? pela comunidade", re.I)


def is_speech(transcript: Transcript, scores: Sequence[float]) -> bool:
    """Whether a person spoke, given the voice-activity `scores` of the voiced frames.

    A bark or a sneeze may pass for voice, and Whisper finds words in anything, but seldom are both sure.
    """
    if not scores or not any(map(str.isalnum, transcript.text)) or _SUBTITLE_CREDIT.search(transcript.text):
        return False
    voicing = float(np.mean(scores))
    if voicing > 0.85 and len(scores) * FRAME > 1:
        return True  # Mumbled, perhaps, but the robot should ask again and not ignore it.
    if voicing < 0.8 and _YELP.fullmatch(transcript.text):
        return False
    return transcript.confidence * transcript.speech * voicing**2 > 0.08


class Dictation:
    """One turn, recognised again each time it grows, with the previous result as the guess."""

    def __init__(self, recogniser: Recogniser) -> None:
        self._recogniser = recogniser
        self._settled, self._guess = "", ""
        self._start = self._read = 0
        self.read_whole = 0
        """Samples of the turn when it was last recognised in full."""

    def __call__(self, audio: np.ndarray, pauses: Sequence[int]) -> Transcript:
        """`pauses` are the samples where the audio may be cut if it outgrows the recogniser's window."""
        self.read_whole = len(audio)
        while len(audio) - self._start > _WINDOW:
            limit = self._start + _WINDOW
            cut = max((pause for pause in pauses if limit - _WINDOW // 2 < pause <= limit), default=limit)
            text = self._recogniser(audio[self._start : cut], self._guess).text
            self._settled, self._guess, self._start = f"{self._settled} {text}", "", cut
        return self._keep(self._recogniser(audio[self._start :], self._guess), len(audio))

    def ending(self, audio: np.ndarray, pauses: Sequence[int]) -> Transcript:
        """The same at the cost of a short turn: only its last seconds are read, and joined to the rest."""
        earliest, latest = len(audio) - _SHORT_TURN, min(len(audio) - _ENDING, self._read - _OVERLAP)
        if self._start < earliest <= latest:
            start = max((pause for pause in pauses if earliest <= pause <= latest), default=latest)
            words = self._guess.split()
            overlap = round(len(words) * (self._read - start) / (self._read - self._start))
            transcript = self._recogniser(audio[start:], " ".join(words[len(words) - overlap :]))
            if text := _joined(words, transcript.text.split(), overlap):
                return self._keep(replace(transcript, text=text), len(audio))
        return self(audio, pauses)

    def _keep(self, transcript: Transcript, read: int) -> Transcript:
        self._guess, self._read = transcript.text, read
        return replace(transcript, text=f"{self._settled} {transcript.text}".strip())


def _joined(old: list[str], new: list[str], overlap: int) -> str:
    """`new` begins with about the last `overlap` words of `old`. Empty if they do not meet in one place.

    Each is least sure at the edge of its audio, so they are joined as late as a run of words allows.
    """
    first = max(0, len(old) - overlap - 2 * _ANCHOR)
    theirs, ours = (
        list(zip(*(map(plain, words[shift:]) for shift in range(_ANCHOR)), strict=False))
        for words in (old[first:], new)
    )
    for place, run in reversed(list(enumerate(theirs))):
        if run in ours:
            if theirs.count(run) > 1 or ours.count(run) > 1 or ours.index(run) > place + _ANCHOR:
                break  # The person is repeating themselves.
            return " ".join(old[: first + place + 1] + new[ours.index(run) + 1 :])
    return ""


class Recognition:
    def __init__(self, recogniser: Recogniser, voice_activity: VoiceActivity, model: str = "") -> None:
        self.recogniser, self.voice_activity = recogniser, voice_activity
        self.model, self.runtime = model, recogniser.runtime

    def __call__(self, audio: np.ndarray) -> str:
        """The text of the speech in a recording. Whisper is not given the rest, and so invents nothing."""
        self.voice_activity.reset()
        padding = round((_LONG_SILENCE + 1) / FRAME) * FRAME_SAMPLES - len(audio) % FRAME_SAMPLES
        frames = np.pad(audio, (0, padding)).reshape(-1, FRAME_SAMPLES)
        listener, texts = Listener(longest=np.inf), []
        scores = np.array([self.voice_activity(frame) for frame in frames])
        for score in scores:
            change = listener.hear(score)
            if change is Change.PAUSED:
                listener.wait(_LONG_SILENCE)
            elif change is Change.FINISHED and (turn := listener.turn):
                first = max(0, turn.start - LEAD_FRAMES)
                pauses = [(pause - first) * FRAME_SAMPLES for pause in turn.pauses]
                span = slice(first, turn.pauses[-1])
                transcript = Dictation(self.recogniser)(frames[span].ravel(), pauses)
                if is_speech(transcript, [score for score in scores[span] if score >= UNVOICED]):
                    texts.append(transcript.text)
                listener.clear()
        return " ".join(texts)


def load_recogniser(settings: Settings) -> Recognition:
    model = choose(settings.stt_model)
    recogniser = open_recogniser(model, settings.device)
    return Recognition(recogniser, VoiceActivity(download(choose(settings.vad_model))), model)
