"""Real PortAudio, on the null sinks of a private PulseAudio server."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
import soundfile
from live import PATIENCE, until

from grandpal_dialog import CONFIG
from grandpal_dialog.audio import devices
from grandpal_dialog.audio.devices import Microphone, Speaker
from grandpal_dialog.audio.files import read_audio

pytestmark = pytest.mark.skipif(
    not (shutil.which("pulseaudio") and any(Path("/usr/lib").glob("*/alsa-lib/*pcm_pulse.so"))),
    reason="needs pulseaudio and libasound2-plugins",
)
SINKS = {"room": 1, "loud": 1, "stereo": 2, "array": 6}


class Sound:
    """What is played on the device `NAME-out` is heard on `NAME-in`. These are the only devices."""

    def __init__(self, folder):
        self.folder, self.socket = folder, f"unix:{folder}/socket"

    def offer(self, names):
        lines = [
            f'pcm.{name}-{side} {{ type pulse server "{self.socket}" device "{source}" }}'
            for name in names
            for side, source in (("in", f"{name}.monitor"), ("out", name))
        ]
        lines.append("pcm.absent { type hw card 99 }")  # PortAudio 19.6 aborts if every device works.
        (self.folder / "new.conf").write_text("\n".join(lines))
        (self.folder / "new.conf").rename(self.folder / "alsa.conf")

    def start(self):
        modules = [
            f"module-null-sink sink_name={n} channels={c} rate=48000 norewinds=1" for n, c in SINKS.items()
        ]
        modules.append(f"module-native-protocol-unix auth-anonymous=1 socket={self.folder}/socket")
        options = ["-n", "--exit-idle-time=-1", "--use-pid-file=no", "--realtime=no", "--log-level=error"]
        self.server = subprocess.Popen(
            ["pulseaudio", *options, *(f"--load={module}" for module in modules)],
            env={"PATH": os.environ["PATH"], "HOME": self.folder, "XDG_RUNTIME_DIR": self.folder},
        )
        until(
            lambda: subprocess.run(["pactl", "-s", self.socket, "info"], capture_output=True).returncode == 0
        )

    def stop(self):
        self.server.kill()
        self.server.wait()

    def play(self, sink, samples, rate=16000):
        soundfile.write(self.folder / "played.wav", samples, rate)
        command = ["paplay", "-s", self.socket, "-d", sink, "--no-remap", self.folder / "played.wav"]
        return subprocess.Popen(command)


@pytest.fixture
def sound(monkeypatch):
    with tempfile.TemporaryDirectory() as folder:  # A socket's path must be short.
        sound = Sound(Path(folder))
        monkeypatch.setenv("ALSA_CONFIG_PATH", f"{folder}/alsa.conf")
        monkeypatch.setenv("PULSE_SERVER", sound.socket)
        sound.offer(SINKS)
        sound.start()
        devices.list_again()
        yield sound
        sound.stop()


def tone(rate, seconds=30):
    return (0.5 * np.sin(2 * np.pi * 440 * np.arange(rate * seconds) / rate)).astype(np.float32)


def pitch(microphone):
    """Of the next half second of sound, in Hz."""
    blocks = []

    def enough():
        if np.abs(block := microphone.read()).max(initial=0) > 0.05:
            blocks.append(block)
        return sum(map(len, blocks)) >= 8000

    until(enough)
    return pytest.approx(2 * np.abs(np.fft.rfft(np.concatenate(blocks)[:8000])).argmax(), abs=15)


def restrict(monkeypatch, rate, channels):
    """PulseAudio takes any format, so a sound card's refusals are simulated. The streams are real."""
    sounddevice, find = devices.portaudio(), devices.find_device

    def fussy(stream):
        def opened(asked_rate, size, index, asked_channels, **options):
            if (asked_rate, asked_channels) != (rate, channels):
                raise sounddevice.PortAudioError("Invalid sample rate or number of channels")
            return stream(rate, size, index, channels, **options)

        return opened

    for name in ("InputStream", "OutputStream"):
        monkeypatch.setattr(sounddevice, name, fussy(getattr(sounddevice, name)))
    most = {"max_input_channels": channels, "max_output_channels": channels}
    monkeypatch.setattr(devices, "find_device", lambda *asked: find(*asked) | most)


@pytest.mark.parametrize(("sink", "channel"), [("stereo", 0), ("stereo", 1), ("array", 0)])
def test_a_microphone_with_only_2_or_6_channels(sound, monkeypatch, sink, channel):
    restrict(monkeypatch, 16000, SINKS[sink])
    sound.play(sink, np.outer(tone(16000), np.eye(SINKS[sink])[channel]))
    with closing(Microphone(f"{sink}-in")) as microphone:
        assert pitch(microphone) == 440


@pytest.mark.parametrize("rate", [44100, 48000])
def test_devices_with_only_one_rate(sound, monkeypatch, rate):
    restrict(monkeypatch, rate, 2)
    with closing(Microphone("stereo-in")) as microphone, closing(Speaker("stereo-out", 22050)) as speaker:
        microphone.read()
        blocks = tone(22050, 2).reshape(100, -1)
        (player := threading.Thread(target=lambda: list(map(speaker.write, blocks)))).start()
        assert pitch(microphone) == 440
        player.join()
        assert f"{rate} Hz" in microphone.description and f"{rate} Hz" in speaker.description


def test_a_device_that_is_away_at_start_or_returns_under_another_index(sound):
    sound.stop()
    with closing(Microphone("ROOM-in")) as microphone:
        for offered in (["room"], ["loud", "stereo", "room"]):
            until(lambda: not len(microphone.read()) and microphone.problem)
            sound.offer(offered)
            sound.start()
            sound.play("room", tone(16000))
            until(lambda: len(microphone.read()) and not microphone.problem)
            assert pitch(microphone) == 440
            sound.stop()


@pytest.mark.parametrize("kind", ["in", "out"])
def test_a_device_that_stalls_is_reported_and_recovers(sound, kind):
    with closing((Microphone if kind == "in" else Speaker)(f"room-{kind}")) as device:
        use = (
            (lambda: len(device.read())) if kind == "in" else lambda: device.write(np.zeros(320, np.float32))
        )
        until(use)
        sound.server.send_signal(signal.SIGSTOP)
        (wake := threading.Timer(20, sound.server.send_signal, [signal.SIGCONT])).start()
        until(lambda: not use() and "stopped" in device.problem)
        assert wake.is_alive(), "the caller was held for as long as the device"
        wake.cancel()
        sound.server.send_signal(signal.SIGCONT)
        until(lambda: use() and not device.problem)


def test_an_unknown_name_lists_those_present(sound):
    microphone = Microphone("ReSpeaker")
    assert not microphone.probe()
    assert "'ReSpeaker'" in microphone.problem and "'room-in'" in microphone.problem


def test_start_hears_the_microphone_and_answers_on_the_speaker(sound):
    settings = ["input_device:=room-in", "output_device:=loud-out", f"namespace:=test_{os.getpid()}"]
    words = ["start", "--system=system2", "--models=test", *(f"--set={setting}" for setting in settings)]
    with (log := sound.folder / "log").open("w") as output, closing(Microphone("loud-in")) as ear:
        start = subprocess.Popen(
            [sys.executable, "-m", "grandpal_dialog", *words], stdout=output, stderr=output
        )
        try:
            until(lambda: "Listening" in log.read_text() or start.poll() is not None, 10 * PATIENCE)
            sound.play("room", read_audio(CONFIG / "sample.ogg"))
            until(lambda: np.abs(ear.read()).max(initial=0) > 0.1)
            until(lambda: "you: bom dia" in log.read_text().lower() and "robot: " in log.read_text())
        finally:
            start.send_signal(signal.SIGINT)
            print(log.read_text())
    assert start.wait(PATIENCE) == 0
    assert "Traceback" not in log.read_text()
