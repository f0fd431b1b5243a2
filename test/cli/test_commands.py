"""The commands that use models, each in a process of its own."""

import json
import os
import pty
import shutil
import subprocess
import sys

import numpy as np
import pytest
import soundfile
import soxr
import stand_ins
from live import PATIENCE

from grandpal_dialog import CONFIG
from grandpal_dialog.cli import COMMANDS, main
from grandpal_dialog.cli.start import SCRIPT

# Any attempt to reach the network ends the process.
OFFLINE = (
    "import os, sys; sys.addaudithook(lambda event, _: event in ('socket.connect', 'socket.getaddrinfo') "
    "and os._exit(99)); from grandpal_dialog.cli import main; sys.exit(main())"
)
NO_DEVICES = ["--set", "input_device:=not plugged in", "--set", "output_device:=not plugged in"]


def grandpal(*words, typed="", env=None, **options):
    return subprocess.run(
        [sys.executable, "-c", OFFLINE, *map(str, words)],
        **(options or {"input": typed}),
        env=os.environ | (env or {}),
        capture_output=True,
        text=True,
        timeout=5 * PATIENCE,
    )


@pytest.fixture(scope="module", autouse=True)
def cached():
    assert main(["models", "--models", "test"]) == 0
    assert main(["models", "--models", "test", "--stt-model", "openai/whisper-small"]) == 0


@pytest.mark.parametrize("command", COMMANDS)
def test_help_imports_no_heavy_library(command):
    code = (
        "import sys; sys.modules.update(numpy=None, rclpy=None); from grandpal_dialog.cli import main; main()"
    )
    result = subprocess.run([sys.executable, "-c", code, command, "--help"], capture_output=True, text=True)
    assert f"usage: grandpal {command}" in result.stdout, result.stderr


def test_a_missing_extra_is_named(monkeypatch, capsys):
    monkeypatch.setattr("grandpal_dialog.cli.bench.run", lambda _: __import__("an_absent_library"))
    assert main(["bench"]) == 1
    assert (
        'an_absent_library is not installed: in the clone, run `pip install ".[bench]"`'
        in capsys.readouterr().err
    )


def test_doctor_loads_and_checks_every_cached_model_with_no_request():
    result = grandpal("doctor", "--models", "test", "--json", *NO_DEVICES)
    rows = {row["name"]: row["status"] for row in json.loads(result.stdout)}
    assert {name for name, status in rows.items() if status != "ok"} == {"microphone", "speaker"}
    assert {"ros", "gpu", "stt_model", "pt_en_model", "dialog_model", "en_pt_model", "voice"} <= rows.keys()
    assert result.returncode == 0


@pytest.mark.parametrize(
    ("words", "status"), [(["doctor"], 1), (["models", "check"], 1), (["models", "list"], 0)]
)
def test_missing_models_are_reported_and_not_downloaded(tmp_path, words, status):
    result = grandpal(*words, env={"GRANDPAL_CACHE": str(tmp_path)})
    assert "missing dialog_model  microsoft/DialoGPT-small is not downloaded" in result.stdout
    assert (result.returncode, list(tmp_path.iterdir())) == (status, [])


def test_check_fails_models_that_load_but_are_wrong():
    wrong = ["--en-pt-model", stand_ins.marian(), "--stt-model", stand_ins.flat_vosk()]
    result = grandpal("models", "check", "--models", "test", "--json", *wrong)
    failed = [row["name"] for row in json.loads(result.stdout) if row["status"] == "failed"]
    assert (result.returncode, failed) == (1, ["stt_model", "en_pt_model"])


def test_translate_keeps_its_lines():
    lines = "\ufeffMy son has a dog now.\r\n\n:)\nThe nurse sees the bus today. My son wants a cup now."
    result = grandpal("translate", "--to", "pt", "--en-pt-model", stand_ins.marian(), typed=lines)
    last = "A enfermeira vê o autocarro hoje. O meu filho quer uma chávena agora."
    assert result.stdout.splitlines() == ["O meu filho tem um cão agora.", "", "", last]


def test_chat_answers_each_line():
    result = grandpal("chat", "--models", "test", typed="Bom dia!\nOntem li um livro sobre vulcões.\n")
    assert [bool(line) for line in result.stdout.splitlines()] == [True, True]


def test_transcribe_reads_every_format_and_goes_past_a_bad_file(tmp_path):
    speech, rate = soundfile.read(CONFIG / "sample.ogg")
    speech = speech[: np.flatnonzero(np.abs(speech) > 0.02)[-1]]  # It ends without silence.
    formats = {
        "a.wav": (8000, 1, "PCM_16"),
        "b.WAV": (44100, 2, "FLOAT"),
        "c.wav": (48000, 2, "PCM_24"),
        "d.flac": (22050, 1, None),
        "e.ogg": (32000, 2, None),
        "f.mp3": (44100, 2, None),
    }
    for name, (new_rate, channels, subtype) in formats.items():
        samples = np.tile(soxr.resample(speech, rate, new_rate)[:, None], channels)
        soundfile.write(tmp_path / name, samples, new_rate, subtype)
    (tmp_path / "g.wav").write_text("not audio")
    (tmp_path / "._a.wav").write_text("what macOS leaves on a memory stick")
    soundfile.write(tmp_path / "h.wav", [], 16000)
    result = grandpal("transcribe", tmp_path)  # whisper-base mishears the synthetic voice.
    *heard, unreadable, empty = result.stdout.lower().splitlines()
    assert ["bom dia" in line and "ajuda" in line for line in heard] == [True] * len(formats), heard
    assert (unreadable, empty, result.returncode) == ("", "", 1)
    assert "g.wav" in result.stderr


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="needs espeak-ng")
def test_start_with_no_terminal_and_no_translator_plays_system_2_to_a_file(tmp_path):
    options = ["--pt-en-model", "/no/such", "--voice", "espeak-ng", "--output", tmp_path / "talk.wav"]
    result = grandpal("start", "--models", "test", "--system", "system1", *options, *NO_DEVICES)
    assert result.returncode == 0, result.stderr
    assert "/no/such" in result.stderr and "System 2" in result.stderr
    assert ["robot: " in turn for turn in result.stdout.split("you: ")[1:]] == [True] * len(SCRIPT)
    assert soundfile.info(tmp_path / "talk.wav").duration > len(SCRIPT)


def test_start_with_a_terminal_takes_typed_text():
    keyboard, terminal = pty.openpty()
    os.write(keyboard, "Olá, bom dia!\n\nSocorro, caí!\n\x04".encode())
    result = grandpal("start", "--models", "test", "--system", "system2", *NO_DEVICES, stdin=terminal)
    assert result.returncode == 0, result.stderr
    assert result.stdout.count("robot: ") >= 2 and "[alert: " in result.stdout


def test_chat_works_in_an_ascii_locale():
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    result = grandpal(
        "chat", "--system", "system2", "--dialog-model", "none", typed="Que dia é hoje?\n", env=ascii_only
    )
    assert result.stdout.startswith("Hoje é"), result.stderr


def test_chat_hears_a_cry_in_an_overlong_turn_and_across_two():
    typed = "Hoje esteve sol. " * 300 + "Caí e não me consigo levantar.\nNão consigo\nrespirar\n"
    result = grandpal("chat", "--system", "system2", "--dialog-model", "none", typed=typed)
    assert result.stderr.split() == ["[alert:", "fall]", "[alert:", "medical]"]


def test_doctor_checks_each_of_the_staffs_files(tmp_path):
    from grandpal_dialog.cli.doctor import _files
    from grandpal_dialog.settings import Settings

    (tmp_path / "notas.txt").write_text("O correio chega às 15h.", "utf-8")
    (bad := tmp_path / "mau.csv").write_text("a;b\n1;2", "utf-8")
    settings = Settings(bank_files=f"{tmp_path}/notas.txt", activity_files=str(bad), intents_file=str(bad))
    statuses = {name: status for name, status, _ in _files(settings)}
    assert statuses == {"bank_files": "ok", "activity_files": "failed", "intents_file": "failed"}


def test_doctor_fails_on_a_bad_bank_file(tmp_path):
    (tmp_path / "lar.csv").write_text("Frase;Resposta\nOnde é a capela?;\n", "utf-8")
    result = grandpal(
        "doctor", "--models", "test", "--system", "system2", "--set", f"bank_files:={tmp_path}/lar.csv"
    )
    assert (result.returncode, "lar.csv, line 2" in result.stdout) == (1, True)
