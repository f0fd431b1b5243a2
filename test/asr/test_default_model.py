"""Which recogniser `auto` means. The hub is replaced by a set of names, and the computer by two figures."""

from types import SimpleNamespace

import pytest

from grandpal_dialog.asr import default_model
from grandpal_dialog.asr.default_model import SMALL, TURBO, choose_recogniser, encoding_seconds
from grandpal_dialog.models.needs import survey
from grandpal_dialog.runtime import hub
from grandpal_dialog.runtime.store import ModelUnavailable, download
from grandpal_dialog.settings import resolve

SETTINGS = resolve({})


@pytest.fixture
def computer(monkeypatch, tmp_path):
    computer = SimpleNamespace(seconds=0.3, memory=16, device="cpu", on_hub={TURBO, SMALL}, asked=[])

    def fetch(name, target):
        computer.asked.append(name)
        if name not in computer.on_hub:
            raise OSError("no network")
        target.mkdir()
        (target / "config.json").write_text("{}")

    monkeypatch.setenv("GRANDPAL_CACHE", str(tmp_path))
    monkeypatch.setattr(hub, "fetch", fetch)
    monkeypatch.setattr(default_model, "convert", lambda model: None)
    monkeypatch.setattr(default_model, "encoding_seconds", lambda *_: computer.seconds)
    monkeypatch.setattr(default_model, "memory_gigabytes", lambda: computer.memory)
    monkeypatch.setattr(default_model, "choose_device", lambda _: computer.device)
    return computer


@pytest.mark.parametrize(
    ("change", "model", "reason"),
    [
        ({}, TURBO, "0.30 s"),
        ({"seconds": 2}, SMALL, "2.00 s"),
        ({"memory": 8}, SMALL, "memory"),
        ({"seconds": 2, "memory": 8, "device": "cuda"}, TURBO, "GPU"),
    ],
)
def test_turbo_is_fetched_only_where_it_can_be_afforded(computer, change, model, reason):
    vars(computer).update(change)
    assert choose_recogniser(SETTINGS) == model
    assert (TURBO in computer.asked) == (model == TURBO)
    download(model)
    row = survey(SETTINGS)[0]
    assert (row["model"], row["status"]) == (model, "ok")
    assert reason in row["why"]


def test_the_verdict_is_kept_until_the_models_are_asked_for_again(computer):
    computer.seconds = 2
    assert choose_recogniser(SETTINGS) == SMALL
    computer.seconds = 0.3
    assert choose_recogniser(SETTINGS) == SMALL
    assert choose_recogniser(SETTINGS, again=True) == choose_recogniser(SETTINGS) == TURBO


def test_a_named_model_wins(computer):
    assert choose_recogniser(resolve({"stt_model": SMALL})) == SMALL
    assert computer.asked == []


@pytest.mark.parametrize(("cached", "seconds"), [(SMALL, 0.3), (TURBO, 2)])
def test_a_robot_that_is_offline_uses_the_one_that_it_has(computer, cached, seconds):
    download(cached)
    computer.on_hub, computer.seconds, computer.asked = set(), seconds, []
    assert choose_recogniser(SETTINGS) == choose_recogniser(SETTINGS) == cached
    assert len(computer.asked) == 1
    assert survey(SETTINGS)[0]["status"] == "warning"


def test_a_failed_conversion_leaves_whisper_small_and_is_not_repeated(computer, monkeypatch):
    tried = []

    def convert(model):
        tried.append(model)
        raise ModelUnavailable("ended with status -9")

    monkeypatch.setattr(default_model, "convert", convert)
    assert choose_recogniser(SETTINGS) == choose_recogniser(SETTINGS) == SMALL
    assert tried == [TURBO]


def test_a_wider_encoder_is_measured_as_slower():
    assert encoding_seconds(512, 1) > 3 * encoding_seconds(64, 1)
