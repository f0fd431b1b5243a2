"""Turns microphone audio into frames scored for the person's voice, and never for the robot's."""

from collections.abc import Iterator

import numpy as np

from grandpal_dialog.audio.echo import LONGEST_DELAY, EchoCanceller
from grandpal_dialog.audio.voice_activity import FRAME_SAMPLES, VoiceActivity
from grandpal_dialog.turns.turn_detector import FRAME, UNVOICED

DISTRUST = 5.0
"""After echo gets through, the seconds of playback it must stay out before the robot listens over itself."""
_PLAYBACK_LOST = 0.5
_REFRESH = round(3 / FRAME)


class EchoGate:
    """Keeps the robot from taking the echo of its own voice for the person's."""

    def __init__(self, voice_activity: VoiceActivity) -> None:
        self._voice_activity = voice_activity
        self._canceller = EchoCanceller()
        self._pending = np.zeros(0, np.float32)
        self._since_playback = self._since_sound = self._since_speaking = np.inf
        self._distrust = 0.0
        self._unvoiced = 0

    @property
    def robot_audible(self) -> bool:
        """Whether the robot's voice may still be in the room."""
        return min(self._since_sound, self._since_speaking) < LONGEST_DELAY

    def played(self, pcm: np.ndarray, rate: int) -> None:
        if self._since_playback > _PLAYBACK_LOST:
            # A new one aligns sooner than one that has lost its stream.
            self._canceller = EchoCanceller(self._canceller.bypassed)
        self._canceller.played(pcm, rate)
        self._since_playback = 0.0
        if pcm.any():
            self._since_sound = 0.0

    def forget(self) -> None:
        """The voice score lingers, and would start a turn out of what was heard before a mute."""
        self._voice_activity.reset()
        self._pending = np.zeros_like(self._pending)

    def frames(
        self, samples: np.ndarray, robot_speaking: bool, barge_in: bool
    ) -> Iterator[tuple[np.ndarray, float]]:
        for start in range(0, len(samples), FRAME_SAMPLES):
            cleaned = samples[start : start + FRAME_SAMPLES]
            if self._since_playback <= _PLAYBACK_LOST:
                cleaned = self._canceller.clean(cleaned)
            self._pending = np.concatenate([self._pending, cleaned])
            while len(self._pending) >= FRAME_SAMPLES:
                frame = self._pending[:FRAME_SAMPLES]
                self._pending = self._pending[FRAME_SAMPLES:]
                self._since_playback += FRAME
                self._since_sound += FRAME
                self._since_speaking = 0.0 if robot_speaking else self._since_speaking + FRAME
                score = self._score(frame)
                if not self.robot_audible:
                    yield frame, score
                elif self._echo_is_gone(score) and barge_in:
                    yield frame, 0.0 if self._canceller.residue() else score
                else:
                    yield np.zeros_like(frame), 0.0

    def _score(self, frame: np.ndarray) -> float:
        score = self._voice_activity(frame)
        self._unvoiced = self._unvoiced + 1 if score < 0.1 else 0
        if self._unvoiced and self._unvoiced % _REFRESH == 0:
            self._voice_activity.reset()  # Long quiet dulls its state to a single soft word.
        return score

    def _echo_is_gone(self, score: float) -> bool:
        if self._since_playback > _PLAYBACK_LOST:
            return False
        leaked = score >= UNVOICED and self._canceller.leaking()
        self._distrust = DISTRUST if leaked else self._distrust - FRAME
        return self._distrust <= 0
