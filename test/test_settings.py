import pytest

from grandpal_dialog import UserError
from grandpal_dialog.settings import FIELDS, check, resolve


@pytest.mark.parametrize(
    ("name", "given", "value"),
    [
        ("input_device", 2, "2"),
        ("persona", "no", "no"),
        ("barge_in", "No", False),
        ("device", " CPU ", "cpu"),
        ("patience", "1,5", 1.5),
        ("patience", 2, 2.0),
        ("top_k", "40.0", 40),
    ],
)
def test_a_value_takes_its_setting_s_type(name, given, value):
    assert repr(check(name, given)) == repr(value)


@pytest.mark.parametrize(
    ("name", "given", "message"),
    [
        ("top_k", "1.5", "whole number"),
        ("volume", "nan", "from 0 to 2"),
        ("volume", True, "from 0 to 2"),
        ("device", "gpu", "one of 'auto'"),
        ("voice", ["a"], "one value"),
        ("temprature", 1, "Did you mean temperature"),
    ],
)
def test_a_wrong_value_is_explained(name, given, message):
    with pytest.raises(UserError, match=message):
        check(name, given)


@pytest.mark.parametrize("models", ["default", "paper", "test"])
def test_shipped_sets_hold_valid_settings(models):
    settings = resolve({"models": models})
    assert all(check(name, value) == value for name, value in vars(settings).items())
    assert all(getattr(settings, name) for name in FIELDS if name.endswith("_model"))


def test_an_argument_overrides_one_entry_and_an_empty_one_none():
    settings = resolve({"models": "paper", "voice": "espeak-ng", "stt_model": ""})
    assert (settings.voice, settings.translation_beams) == ("espeak-ng", 5)
    assert "vosk" in settings.stt_model


def test_system_2_never_gets_an_english_dialogue_model(tmp_path):
    (tmp_path / "set.yaml").write_text("dialog_model: me/portuguese")
    chosen = [{"models": "test"}, {"dialog_model": "mine"}, {"models": tmp_path / "set.yaml"}]
    assert [resolve(c | {"system": "system2"}).dialog_model for c in chosen] == ["", "mine", "me/portuguese"]


@pytest.mark.parametrize(
    ("given", "model", "context"),
    [
        ({}, "HuggingFaceTB/SmolLM3-3B", 50),
        ({"context": 9}, "HuggingFaceTB/SmolLM3-3B", 9),
        ({"dialog_model": "None"}, "", 7),
        ({"dialog_model": "http://127.0.0.1:8080/v1"}, "http://127.0.0.1:8080/v1", 50),
        ({"dialog_model": "trained/pt"}, "trained/pt", 7),
    ],
)
def test_system_2_has_a_chat_model_unless_told_otherwise(given, model, context):
    settings = resolve({"system": "system2"} | given)
    assert (settings.dialog_model, settings.context) == (model, context)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_set_names_files_beside_it_and_inherits_the_rest(tmp_path, encoding):
    (tmp_path / "tugão.onnx").touch()
    (tmp_path / "set.yaml").write_text("Voice: tugão.onnx | espeak-ng\r\nstt_model:\r\n", encoding)
    settings = resolve({"models": tmp_path / "set.yaml"})
    assert settings.voice == f"{tmp_path}/tugão.onnx | espeak-ng"
    assert settings.stt_model == resolve({}).stt_model


@pytest.mark.parametrize(
    ("content", "message"),
    [(None, "no model set"), ("voice:x", "one model a line"), ("vioce: x", "Did you mean voice")],
)
def test_a_wrong_set_is_named(tmp_path, content, message):
    if content:
        (tmp_path / "set.yaml").write_text(content)
    with pytest.raises(UserError, match=message) as error:
        resolve({"models": tmp_path / "set.yaml"})
    assert "set.yaml" in str(error.value)


@pytest.mark.parametrize(
    ("given", "rules"),
    [
        ({"models": "test"}, "strict"),
        ({"models": "test", "dialog_model": "owner/capable"}, "safety"),
        ({"system": "system2", "dialog_model": "owner/capable"}, "safety"),
        ({"dialog_model": "owner/weak", "reply_rules": "strict"}, "strict"),
    ],
)
def test_a_set_s_reply_rules_go_with_its_own_dialogue_model(given, rules):
    assert resolve(given).reply_rules == rules
