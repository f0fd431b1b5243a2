"""From a corpus to training to evaluation to the robot's reply, on a tiny model."""

import json
import math

import pytest
import torch
from training import tiny
from training.tiny import grandpal, refusal
from transformers import AutoModelForCausalLM, AutoModelForSequenceClassification

from grandpal_dialog.generation.pretrained import load_format

ON_CPU = ["--precision", "fp32", "--device", "cpu"]


@pytest.mark.slow
def test_from_a_spreadsheet_to_a_reply(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("GRANDPAL_CACHE", str(tmp_path / "cache"))
    talks, corpus, tuned = tiny.dialogues(), tmp_path / "corpus.jsonl", tmp_path / "tuned"
    lines = [f"{number};{talk.split};{turn}" for number, talk in enumerate(talks) for turn in talk.turns]
    (tmp_path / "talks.csv").write_text("\n".join(["Conversation;Split;Text", *lines]))
    assert grandpal(capsys, "data", tmp_path / "talks.csv", "-o", corpus)["train"]["dialogues"] == 48

    base = tiny.model(tmp_path / "base")
    settings = ["--epochs", "15", "--accumulation", "1", "--learning-rate", "0.01", "--no-dropout", *ON_CPU]
    grandpal(capsys, "train", "--data", corpus, "--base", base, "-o", tuned, *settings)

    ranker = tiny.model(tmp_path / "ranker", AutoModelForSequenceClassification, num_labels=1)
    options = [
        "--data",
        corpus,
        "--rank-by",
        ranker,
        "--choose-by",
        ranker,
        "-o",
        tmp_path / "scores",
        *ON_CPU,
    ]
    scores = grandpal(capsys, "evaluate", base, tuned, *options)
    before, _, after, chosen, echo = scores["models"]
    assert after["perplexity"] < 2 < 100 < before["perplexity"]
    assert after["gen"] > 90 > before["gen"] and 0 < after["rank"] < 100
    for style in ("attached", "spaced"):
        assert min(after[style]["rouge_l"], chosen[style]["rouge_l"]) > 90 > 30 > echo[style]["rouge_l"]
    assert json.loads((tmp_path / "scores" / "scores.json").read_bytes()) == scores
    assert f"{after['perplexity']:.2f} ±" in (tmp_path / "scores" / "table.md").read_text("utf-8")
    for plot in (tuned / "loss.png", tmp_path / "scores" / "scores.png"):
        assert plot.read_bytes().startswith(b"\x89PNG")

    on_robot = ["--on-robot", "--set", "temperature:=0", "--device", "cpu"]
    (robot,) = grandpal(capsys, "evaluate", tuned, "--data", corpus, *on_robot)["models"]
    assert robot["replies"] == [tiny.ANSWERS[question] for question in scores["questions"]]
    assert robot["settings"]["reply_rules"] == "safety"  # A set's strict rules are for its own model.


def test_perplexity_counts_each_reply_token_once_after_seven_turns(tmp_path, capsys):
    base, turns = (
        tiny.model(tmp_path / "base", initializer_range=0.2),
        [*tiny.ANSWERS, *tiny.ANSWERS.values()] * 2,
    )
    (tmp_path / "test.jsonl").write_text(json.dumps(turns))
    (tmp_path / "train.jsonl").write_text(json.dumps(turns))
    command = [
        "evaluate",
        base,
        "--rank-by",
        "none",
        "--samples",
        "1",
        *ON_CPU,
        "--data",
        tmp_path / "test.jsonl",
    ]
    model, form, losses = AutoModelForCausalLM.from_pretrained(base), load_format(base, "en"), []
    for index in range(1, len(turns)):
        prompt, reply = form.encode(turns[:index][-7:]), form.utterance(turns[index])
        chances = model(torch.tensor([prompt + reply])).logits[0, len(prompt) - 1 : -1].log_softmax(1)
        losses += (-chances[range(len(reply)), reply]).tolist()
    row = grandpal(capsys, *command)["models"][0]
    assert (row["perplexity"], row["rank"]) == (
        pytest.approx(math.exp(sum(losses) / len(losses)), 1e-4),
        None,
    )
    assert grandpal(capsys, *command, "--benchmark", "1")[str(base)]["questions"] == 8
    assert "No dialogue is in the test split" in refusal(capsys, *command, tmp_path / "train.jsonl")
