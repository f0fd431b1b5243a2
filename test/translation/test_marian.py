import pytest
import stand_ins
import torch
from transformers import MarianMTModel, MarianTokenizer

from grandpal_dialog import UserError
from grandpal_dialog.runtime.checkpoint import load_checkpoint
from grandpal_dialog.runtime.torch_network import TorchNetwork
from grandpal_dialog.translation.marian import Marian, MarianTokens
from grandpal_dialog.translation.stage import open_translator

ENGLISH, PORTUGUESE, _ = zip(*stand_ins.HELD_OUT[:12], strict=True)


@pytest.fixture(scope="module")
def tokenizer():
    return MarianTokenizer.from_pretrained(stand_ins.marian())


@pytest.mark.parametrize("text", [*ENGLISH[:3], *PORTUGUESE[:3], "Zebra 42 € 😀", "  a   dog…", "ca\u0303o"])
def test_tokens_are_those_of_transformers(tokenizer, text):
    assert tokenizer.eos_token_id != 0
    assert MarianTokens(stand_ins.marian(), "en").encode(text) == tokenizer(text).input_ids
    assert MarianTokens(stand_ins.marian(), "pt").encode(text) == tokenizer(f">>por<< {text}").input_ids


@pytest.mark.parametrize("beams", [1, 5])
@pytest.mark.parametrize(("to", "tag", "sources"), [("pt", ">>por<< ", ENGLISH), ("en", "", PORTUGUESE)])
def test_fast_path_translates_as_transformers_does(tokenizer, beams, to, tag, sources):
    inputs = tokenizer([tag + source for source in sources], padding=True, return_tensors="pt")
    model = MarianMTModel.from_pretrained(stand_ins.marian())
    outputs = model.generate(**inputs, num_beams=beams, max_new_tokens=60)
    translate = open_translator(str(stand_ins.marian()), to, "cpu", beams)
    assert translate.runtime == "onnxruntime int8 on cpu"
    assert list(map(translate, sources)) == tokenizer.batch_decode(outputs, skip_special_tokens=True)


def test_a_stale_head_in_bin_weights_still_translates_on_the_fast_path():
    translate = open_translator(str(stand_ins.tc_big()), "pt", "cpu")
    assert translate.runtime == "onnxruntime int8 on cpu"
    assert tuple(map(translate, ENGLISH)) == PORTUGUESE


@pytest.mark.parametrize("file", ["model.safetensors", "pytorch_model.bin"])
@pytest.mark.parametrize(
    ("name", "stale"),
    [
        ("model.shared", True),
        ("model.decoder.embed_tokens", True),
        ("model.encoder.embed_tokens", False),
        ("lm_head", False),
    ],
)
def test_the_trained_embeddings_are_found_under_any_name(tmp_path, file, name, stale):
    stand_ins.resave_marian(tmp_path, file, [name], stale)
    assert Marian(TorchNetwork(tmp_path), tmp_path, "pt")(ENGLISH[0]) == PORTUGUESE[0]


def test_missing_weights_are_not_filled_at_random(tmp_path):
    stand_ins.resave_marian(tmp_path, "pytorch_model.bin", ["model.shared"])
    weights = torch.load(tmp_path / "pytorch_model.bin")
    del weights["model.decoder.layers.1.fc1.weight"]
    torch.save(weights, tmp_path / "pytorch_model.bin")
    with pytest.raises(UserError, match=r"lacks weights.*fc1"):
        load_checkpoint(tmp_path)


def test_a_source_past_the_position_limit_is_cut():
    assert len(open_translator(str(stand_ins.marian()), "pt", "cpu")("a dog " * 600)) < 3000
