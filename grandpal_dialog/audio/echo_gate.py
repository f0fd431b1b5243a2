"""Turns microphone audio into frames scored for the person's voice, and never for the robot's."""

from collections import deque
from collections.abc import Iterator

import numpy as np

from grandpal_dialog.audio.echo import LONGEST_DELAY, EchoCanceller, EchoPath
from grandpal_dialog.audio.echo_residue import CleanedFrame
from grandpal_dialog.audio.voice_activity import FRAME_SAMPLES, VoiceActivity
from grandpal_dialog.turns.turn_detector import FRAME

LEAD_OVER_ROBOT = 22
"""Frames to keep from before a voice is noticed over the robot's, which masks its first words."""
_PLAYBACK_LOST = 0.5
_REFRESH = round(3 / FRAME)
_LONG_GAP = round(0.3 / FRAME)


class EchoGate:
    """Keeps the robot from taking the echo of its own voice for the person's."""

    def __init__(self, voice_activity: VoiceActivity) -> None:
        self._voice_activity = voice_activity
        self._canceller: EchoCanceller | None = None
        self._last_path: EchoPath | None = None
        self._pending = np.zeros(0, np.float32)
        self._since_playback = self._since_sound = self._since_speaking = np.inf
        self._held: deque[tuple[bool, bool]] = deque()
        """For each frame that is yet to be given: whether the robot was audible, and whether to listen."""
        self._unvoiced = self._skipped = 0
        self.robot_audible = False
        """Whether the robot's voice may have been in the room during the last frame given."""

    def played(self, pcm: np.ndarray, rate: int) -> None:
        if self._canceller is None:
            self._canceller = EchoCanceller(rate, self._last_path)
        elif self._canceller.rate != rate:
            return  # Its stream will count as lost, and the next block begins another.
        self._canceller.played(pcm)
        self._since_playback = 0.0
        if pcm.any():
            self._since_sound = 0.0

    def forget(self) -> None:
        """Nothing heard before a mute may start a turn after it, not even a lingering voice score."""
        self._voice_activity.reset()
        self._pending = np.zeros_like(self._pending)
        self._held = deque((audible, False) for audible, _ in self._held)

    def frames(
        self, samples: np.ndarray, robot_speaking: bool, barge_in: bool
    ) -> Iterator[tuple[np.ndarray, float]]:
        """Frames come late, several at once, whenever the canceller has had to learn the echo."""
        self._pending = np.concatenate([self._pending, samples])
        while len(self._pending) >= FRAME_SAMPLES:
            frame = self._pending[:FRAME_SAMPLES]
            self._pending = self._pending[FRAME_SAMPLES:]
            self._since_playback += FRAME
            self._since_sound += FRAME
            self._since_speaking = 0.0 if robot_speaking else self._since_speaking + FRAME
            audible = min(self._since_sound, self._since_speaking) < LONGEST_DELAY
            can_cancel = self._since_playback <= _PLAYBACK_LOST
            self._held.append((audible, not audible or (barge_in and can_cancel)))
            for cleaned in self._clean(frame, can_cancel):
                self.robot_audible, listen = self._held.popleft()
                score = self._score(cleaned.samples) if listen and not cleaned.only_echo else self._skip()
                yield cleaned.samples if listen else np.zeros_like(frame), score

    def _clean(self, frame: np.ndarray, can_cancel: bool) -> list[CleanedFrame]:
        if self._canceller is None:
            return [CleanedFrame(frame)]
        if can_cancel:
            return list(self._canceller.clean(frame))
        held = list(self._canceller.flush())
        self._last_path = self._canceller.last_path
        self._canceller = None
        return [*held, CleanedFrame(frame)]

    def _skip(self) -> float:
        """The model's score lingers, so it is not given the robot's voice, nor left in mid-word."""
        self._skipped += 1
        if self._skipped == _LONG_GAP:
            self._voice_activity.reset()
        return 0.0

    def _score(self, frame: np.ndarray) -> float:
        self._skipped = 0
        score = self._voice_activity(frame)
        self._unvoiced = self._unvoiced + 1 if score < 0.1 else 0
        if self._unvoiced and self._unvoiced % _REFRESH == 0:
            self._voice_activity.reset()  # Long quiet dulls its state to a single soft word.
        return score
