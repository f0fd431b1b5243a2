import json
import shutil
import unicodedata

import numpy as np
import pytest

from grandpal_dialog import UserError
from grandpal_dialog.runtime import store
from grandpal_dialog.tts.synthesis import pieces
from grandpal_dialog.tts.voices import ESPEAK, open_voice

PIPER = "en_US-ljspeech-medium"


def copy_voice(path, rate=22050):
    source = store.download(PIPER)
    settings = json.loads(source.with_suffix(".json").read_bytes())
    settings["audio"]["sample_rate"] = rate
    settings["espeak"]["voice"] = "pt"  # As the pt_PT voice has it.
    settings["inference"] |= {"noise_scale": 0, "noise_w": 0}
    path.symlink_to(source)
    path.with_suffix(".onnx.json").write_text(json.dumps(settings))
    return str(path)


@pytest.fixture(scope="module", params=[PIPER, ESPEAK])
def voice(request):
    if request.param == ESPEAK and not shutil.which(ESPEAK):
        pytest.skip("needs espeak-ng")
    return open_voice(request.param)


def test_speaks_audibly_and_slower_on_request(voice):
    usual, slow = (voice("Bom dia, como tem passado?", speed) for speed in (1, 0.6))
    assert 1 < len(usual) / voice.rate < 4
    assert 0.5 < np.abs(usual).max() <= 1
    assert len(slow) > 1.15 * len(usual)


def test_double_brackets_and_options_are_read_as_text(voice):
    """As phonemes, digits would make no sound."""
    assert len(voice("[[1984 1975]]")) > 2 * voice.rate
    assert len(voice("--version")) > voice.rate / 4


@pytest.mark.parametrize("text", ["", " ", "-", "...", "\0"])
def test_text_with_no_words_makes_no_speech(voice, text):
    assert len(voice(text)) < voice.rate


@pytest.mark.parametrize(("saved", "typed"), [("NFC", "NFD"), ("NFD", "NFC")])
def test_a_file_name_with_a_tilde_in_either_form(tmp_path, saved, typed):
    path = copy_voice(tmp_path / unicodedata.normalize(saved, "pt_PT-tugão-medium.onnx"))
    assert open_voice(unicodedata.normalize(typed, path))("Não, obrigado.").any()


def test_the_default_voice_is_asked_for_where_the_hub_keeps_it(tmp_path, monkeypatch):
    asked = []

    def fetch(repository, file, revision):
        asked.append(f"{repository}/{file}")
        (tmp_path / "file").write_text("voice")
        return tmp_path / "file"

    monkeypatch.setenv("GRANDPAL_CACHE", str(tmp_path))
    monkeypatch.setattr("huggingface_hub.hf_hub_download", fetch)
    store.download(unicodedata.normalize("NFD", "pt_PT-tugão-medium"))
    path = "rhasspy/piper-voices/pt/pt_PT/tugão/medium/pt_PT-tugão-medium.onnx"
    assert asked == [path, f"{path}.json"]


def test_a_16_khz_voice_plays_at_its_own_speed(tmp_path):
    usual, low = (open_voice(copy_voice(tmp_path / f"{rate}.onnx", rate)) for rate in (22050, 16000))
    sounds = (np.concatenate(list(pieces(voice, "Bom dia.", 1, 24000))) for voice in (usual, low))
    short, long = (np.ptp(np.flatnonzero(np.abs(sound) > 0.01)) for sound in sounds)
    assert long / short == pytest.approx(22050 / 16000, rel=0.03)


def test_a_voice_speaks_when_the_cache_cannot_be_written(tmp_path, monkeypatch):
    path = copy_voice(tmp_path / "voice.onnx")
    monkeypatch.setenv("GRANDPAL_CACHE", f"{path}/cache")
    assert open_voice(path)("Bom dia.").any()


def test_a_damaged_voice_is_named(tmp_path):
    copy_voice(path := tmp_path / "voice.onnx")
    path.unlink()
    path.write_text("version https://git-lfs.github.com/spec/v1")
    with pytest.raises(UserError, match=r"voice\.onnx is damaged"):
        open_voice(str(path))
