"""The echo gate by itself. The robot and the person are recorded voices, and no recogniser is needed."""

import numpy as np
import pytest
import soxr
from room import RATE, echo_of, quiet

from grandpal_dialog.audio.echo_gate import LEAD_OVER_ROBOT, EchoGate
from grandpal_dialog.audio.files import read_audio, to_pcm
from grandpal_dialog.audio.voice_activity import FRAME_SAMPLES, VoiceActivity
from grandpal_dialog.runtime.store import download
from grandpal_dialog.settings import resolve
from grandpal_dialog.turns.turn_detector import FRAME, Change, TurnDetector

BLOCK = 320


@pytest.fixture(scope="module")
def voice_activity():
    return VoiceActivity(download(resolve({}).vad_model))


@pytest.fixture(scope="module")
def robot(shared_data):
    speech = read_audio(shared_data / "speech/gcompris_intro/enumerate.ogg")[: 5 * RATE]
    return np.r_[speech / np.abs(speech).max() / 2, quiet(2)]


@pytest.fixture(scope="module")
def person(shared_data, robot):
    speech = read_audio(shared_data / "speech/sppas/T02_05.wav")
    return speech * robot[: 5 * RATE].std() / speech.std()


@pytest.fixture
def listen(voice_activity):
    def run(microphone, playback, late_blocks=lambda block: 0, muted_at=None):
        """The audio that passes the gate, and the second from which a turn is read, if one begins."""
        voice_activity.reset()
        gate, detector, frames, start = EchoGate(voice_activity), TurnDetector(), [], None
        microphone = microphone + np.random.default_rng(0).normal(0, 2e-4, len(microphone)).astype(np.float32)
        sent = 0
        for block in range(len(microphone) // BLOCK):
            while sent <= block - late_blocks(block) and sent < len(playback) // BLOCK:
                gate.played(to_pcm(playback[sent * BLOCK :][:BLOCK]), RATE)
                sent += 1
            if block == muted_at:
                gate.forget()
            for frame, score in gate.frames(microphone[block * BLOCK :][:BLOCK], False, True):
                frames.append(frame)
                if detector.hear(score, gate.robot_audible) is Change.SPEAKING and start is None:
                    start = (detector.span.start - LEAD_OVER_ROBOT) * FRAME
        return np.concatenate(frames), start

    return run


@pytest.mark.parametrize("gain", [0, 1], ids=["no echo", "an echo as loud as the person"])
def test_words_over_the_robot_s_first_second_come_through(listen, robot, person, gain):
    microphone = echo_of(robot, delay=0.1, gain=gain, drive=2)
    microphone[: len(person)] += person
    cleaned, start = listen(microphone, robot)
    assert start <= 0
    assert np.corrcoef(cleaned[:RATE], person[:RATE])[0, 1] > 0.85


@pytest.mark.parametrize(
    "fault",
    [
        lambda echo: soxr.resample(echo, RATE, RATE * 1.0002),
        lambda echo: np.delete(echo, np.s_[2 * RATE : 2 * RATE + BLOCK]),
    ],
    ids=["the clocks drift apart", "the microphone drops a block"],
)
def test_a_fault_in_timing_starts_no_turn(listen, robot, fault):
    assert listen(fault(echo_of(robot, delay=0.1, reverb=0.4)), robot)[1] is None


def test_playback_that_arrives_after_its_echo_starts_no_turn(listen, robot):
    assert listen(echo_of(robot, delay=0.05), robot, lambda block: 10 * (100 < block < 150))[1] is None


def test_what_was_held_back_is_given_when_the_playback_is_lost(listen, robot, person):
    cleaned, start = listen(np.r_[person, quiet(1)], robot[: RATE // 2])
    assert start <= 0
    assert len(cleaned) > len(person) + RATE - BLOCK - FRAME_SAMPLES


def test_what_was_held_back_is_not_given_after_a_mute(listen, robot, person):
    cleaned, start = listen(np.r_[person[: 40 * BLOCK], quiet(2)], robot, muted_at=40)
    assert start is None
    assert np.abs(cleaned[RATE // 2 :]).max() < 0.01


def test_single_words_that_peak_at_minus_46_dbfs_start_a_turn(listen, shared_data):
    for path in sorted((shared_data / "speech/gcompris_words").glob("colors_*.ogg")):
        word = read_audio(path)
        weak = np.r_[quiet(0.5), word / np.abs(word).max() * 10 ** (-46 / 20)]
        assert listen(weak, quiet(0))[1] is not None, path.name
