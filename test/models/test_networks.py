import shutil

import pytest
import stand_ins
from transformers import AutoTokenizer

from grandpal_dialog import UserError
from grandpal_dialog.dialogue.reply_writer import load_reply_writer
from grandpal_dialog.generation.dialogue_format import DialogueFormat
from grandpal_dialog.models import needs
from grandpal_dialog.runtime import networks
from grandpal_dialog.runtime.networks import load_network, verdict
from grandpal_dialog.settings import resolve


@pytest.mark.parametrize(
    ("model", "runtime"),
    [(stand_ins.dialogpt, "onnxruntime int8 on cpu"), (stand_ins.other_family, "torch fp32 on cpu")],
)
def test_a_chatbot_in_the_old_layout_replies(model, runtime):
    writer = load_reply_writer(resolve({"dialog_model": model(), "device": "cpu", "temperature": 0}))
    assert writer.runtime == runtime
    assert list(writer.reply_to("A nurse has a train now.")) == [stand_ins.REPLY[0]]


def test_dialogpt_is_given_turns_and_no_persona_despite_its_template():
    _, folder = load_network(str(stand_ins.dialogpt()))
    expected = AutoTokenizer.from_pretrained(stand_ins.dialogpt())("Hi.<|endoftext|>Hello!<|endoftext|>")
    assert DialogueFormat(folder, persona="You are kind.").encode(["Hi.", "Hello!"]) == expected.input_ids


def test_a_conversion_that_disagrees_is_not_used(caplog):
    network, folder = load_network(str(stand_ins.misconverted()))
    assert network.runtime == "torch fp32 on cpu"
    assert "differs from transformers" in verdict(folder)
    assert verdict(folder) in caplog.text
    assert not list(folder.glob("*.onnx"))


def test_a_damaged_checkpoint_is_named_and_leaves_nothing(tmp_path, monkeypatch):
    model = shutil.copytree(stand_ins.marian(), tmp_path / "model")
    (model / "model.safetensors").write_bytes((model / "model.safetensors").read_bytes()[:50_000])
    monkeypatch.setenv("GRANDPAL_CACHE", str(tmp_path / "cache"))
    with pytest.raises(UserError, match=f"Cannot convert the model {model} .*Safetensor"):
        load_network(str(model))
    assert [path.suffix for path in (tmp_path / "cache" / "converted").iterdir()] in ([".lock"], [])


def test_a_checkpoint_trained_again_is_converted_again(tmp_path):
    model = shutil.copytree(stand_ins.marian(), tmp_path / "model")
    before = networks.conversion_entry(str(model))
    (model / "model.safetensors").touch()
    assert networks.conversion_entry(str(model)) != before


def test_for_a_gpu_the_weights_are_neither_read_nor_converted(tmp_path, monkeypatch):
    model = shutil.copytree(stand_ins.dialogpt(), tmp_path / "model")
    (model / "pytorch_model.bin").write_text("Loading this would fail.")
    monkeypatch.setenv("GRANDPAL_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(needs, "choose_device", lambda _: "cuda")
    settings = resolve({"dialog_model": model})
    needs.get_all([(settings, "dialog")])
    row = next(row for row in needs.survey(settings) if row["name"] == "dialog_model")
    assert "half precision" in row["detail"]
    assert DialogueFormat(networks.convert(str(model), "cuda")).encode(["Hi."])
    assert not list(tmp_path.rglob("*.onnx"))


def test_cuda_without_a_gpu_is_refused(monkeypatch):
    monkeypatch.setattr(networks, "has_cuda_driver", lambda: False)
    assert networks.choose_device.__wrapped__("auto") == "cpu"
    with pytest.raises(UserError, match="finds no GPU"):
        networks.choose_device.__wrapped__("cuda")
