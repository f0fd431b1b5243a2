import pytest
import torch
from training import tiny
from transformers import AutoModelForSequenceClassification

from grandpal_dialog import UserError
from grandpal_dialog.generation.pretrained import load_format
from grandpal_dialog.generation.ranker import load_ranker

CANDIDATES = ["Soup and bread.", "", "No.", "The nurse came. " * 200, "a <|endoftext|> b"]


@pytest.fixture(scope="module")
def dialogrpt(tmp_path_factory):
    settings = {"num_labels": 1, "pad_token_id": 0, "initializer_range": 0.3}
    return tiny.model(tmp_path_factory.mktemp("rpt"), AutoModelForSequenceClassification, **settings)


@pytest.fixture(scope="module")
def reverse(tmp_path_factory):
    folder = tmp_path_factory.mktemp("reverse")
    sources = ["--data", tiny.corpus(folder), "--base", tiny.model(folder / "base"), "-o", folder / "out"]
    settings = ["--reverse", "--learning-rate", "0.01", "--precision", "fp32", "--device", "cpu"]
    assert tiny.main(["train", *map(str, sources), *settings]) == 0
    return folder / "out"


@pytest.mark.parametrize("kind", ["dialogrpt", "reverse"])
@pytest.mark.parametrize("history", [[], ["Who came today?"], ["Is it raining? " * 99] * 200])
def test_a_batch_scores_as_one_at_a_time(request, kind, history):
    rank = load_ranker(str(request.getfixturevalue(kind)), "cpu")
    scores = rank(history, CANDIDATES)
    assert scores == pytest.approx([rank(history, [reply])[0] for reply in CANDIDATES], rel=1e-4)
    assert len(set(scores)) == len(CANDIDATES) and all(0 <= score <= 1 for score in scores)
    assert rank(history, []) == []


@pytest.mark.parametrize("kind", ["dialogrpt", "reverse"])
def test_the_half_precision_of_a_gpu_scores_alike(request, monkeypatch, kind):
    folder, history = str(request.getfixturevalue(kind)), ["Who came today?"]
    exact = load_ranker(folder, "cpu")(history, CANDIDATES)
    monkeypatch.setattr("grandpal_dialog.generation.ranker.precision", lambda *_: torch.float16)
    halved = load_ranker(folder, "cpu")(history, CANDIDATES)
    assert halved != exact
    assert halved == pytest.approx(exact, abs=0.02)


def test_dialogrpt_reads_the_head_at_the_replys_last_token(dialogrpt):
    form, history = load_format(dialogrpt, "en"), ["How are you?", "Well.", "Who came today?"]
    tokens = torch.tensor([form.encode([*history, "The nurse came."])[:-1]])
    model = AutoModelForSequenceClassification.from_pretrained(dialogrpt, pad_token_id=None)
    expected = model(input_ids=tokens).logits.sigmoid().item()
    assert load_ranker(str(dialogrpt), "cpu")(history, ["The nurse came."]) == [pytest.approx(expected)]


def test_a_reverse_model_prefers_the_reply_that_explains_the_question(reverse):
    rank, answers = load_ranker(str(reverse), "cpu"), list(tiny.ANSWERS.values())
    for question, answer in tiny.ANSWERS.items():
        scores = rank(["Hello.", question], answers)
        assert answers[scores.index(max(scores))] == answer


@pytest.mark.parametrize(
    ("settings", "cause"), [({}, "cannot rank"), ({"num_labels": 1}, "lacks weights, such as score.weight")]
)
def test_a_model_without_a_trained_head_is_refused(tmp_path, settings, cause):
    with pytest.raises(UserError, match=cause):
        load_ranker(str(tiny.model(tmp_path, **settings)), "cpu")


def test_weights_that_were_cut_short_are_refused(tmp_path):
    weights = tiny.model(tmp_path, AutoModelForSequenceClassification, num_labels=1) / "model.safetensors"
    weights.write_bytes(weights.read_bytes()[:-100])
    with pytest.raises(UserError, match="damaged"):
        load_ranker(str(tmp_path), "cpu")
