import json
import os
import shutil
import subprocess
import sys

import pytest
import stand_ins
import torch
from safetensors.torch import load_file
from training import tiny
from training.tiny import grandpal, refusal
from transformers import LlamaConfig

from grandpal_dialog import UserError
from grandpal_dialog.generation.fine_tuned import LISTENER
from grandpal_dialog.research.evaluation.dialogue import Evaluation
from grandpal_dialog.research.training.recipe import RECIPES, load_recipe
from grandpal_dialog.research.training.sources import read_corpus
from grandpal_dialog.research.training.trainer import Trainer


@pytest.fixture
def command(tmp_path):
    sources = ["--data", tiny.corpus(tmp_path), "--base", tiny.model(tmp_path / "base")]
    return ["train", *sources, "--precision", "fp32", "--device", "cpu", "--learning-rate", "0.01"]


def weights(folder):
    return load_file(folder / "model.safetensors")


def test_the_recipes_cover_the_papers_four_experiments():
    recipes = map(load_recipe, RECIPES.keys() - {"listener"})
    assert {(recipe.data, recipe.translate) for recipe in recipes if recipe.architecture == "causal"} == {
        (("dailydialog",), False),
        (("topical-chat",), False),
        (("dailydialog", "topical-chat"), False),
        (("dailydialog",), True),
    }


def test_the_shipped_adapter_is_the_listener_recipe_s():
    recipe, shipped = load_recipe("listener"), json.loads((LISTENER / "adapter_config.json").read_bytes())
    assert (shipped["base_model_name_or_path"], shipped["r"]) == (recipe.base, recipe.adapter_rank)
    assert (LISTENER / "persona.txt").read_text("utf-8").strip() == recipe.persona
    assert recipe.data == (str(LISTENER / "dialogues.jsonl"),)


def test_a_recipe_is_read_as_people_type_it(tmp_path):
    (tmp_path / "a.yaml").write_text("data: talks.csv\nLearning-Rate: 5e-5\nepochs: 2\n")
    recipe = load_recipe(str(tmp_path / "a.yaml"), epochs="4", seed=None)
    assert (recipe.data, recipe.learning_rate, recipe.epochs, recipe.seed) == (("talks.csv",), 5e-5, 4, 0)


@pytest.mark.parametrize(
    "line", ["epoch: 1", "epochs: 0", "epochs: 1.5", "learning_rate: nan", "precision: int8", "reverse: 2"]
)
def test_a_bad_setting_is_named(tmp_path, line):
    (tmp_path / "a.yaml").write_text(line)
    with pytest.raises(UserError, match=line.partition(":")[0]):
        load_recipe(str(tmp_path / "a.yaml"))


def test_a_stopped_run_resumes_to_the_same_weights(command, tmp_path, capsys, monkeypatch):
    command += ["--epochs", "3", "--validate-every", "2"]
    whole = grandpal(capsys, *command, "-o", tmp_path / "whole")
    update, made = Trainer.update, []

    def dying(trainer, batches):
        made.append(trainer.progress.step)
        if len(made) == 6:
            raise KeyboardInterrupt
        return update(trainer, batches)

    monkeypatch.setattr(Trainer, "update", dying)
    assert tiny.main([*map(str, command), "-o", str(tmp_path / "cut")]) == 130
    assert "other settings (seed)" in refusal(capsys, *command, "-o", tmp_path / "cut", "--seed", "1")
    shutil.copytree(tmp_path / "cut", tmp_path / "short")
    resumed = grandpal(capsys, *command, "-o", tmp_path / "cut")
    assert made[5:7] == [5, 4]
    assert resumed["train_loss"] == whole["train_loss"]
    torch.testing.assert_close(weights(tmp_path / "cut"), weights(tmp_path / "whole"), atol=0, rtol=0)
    assert not (tmp_path / "cut" / "checkpoint.pt").exists()
    assert grandpal(capsys, *command, "-o", tmp_path / "cut") == resumed
    short = grandpal(capsys, *command, "-o", tmp_path / "short", "--max-steps", "5")
    assert short["train_loss"] == whole["train_loss"][:5] and made[-2:] == [whole["step"] - 1, 4]


def test_early_stopping_keeps_the_best_weights(command, tmp_path, capsys, monkeypatch):
    losses, seen = iter([3.0, 2.0, 2.5, 2.1, 0.1]), []

    def validate(trainer, rows):
        seen.append(trainer.model.transformer.ln_f.weight.detach().clone())
        return next(losses)

    monkeypatch.setattr(Trainer, "validate", validate)
    report = grandpal(capsys, *command, "-o", tmp_path / "out", "--validate-every", "1", "--patience", "2")
    assert report["step"] == 4 < report["steps"]
    assert torch.equal(weights(tmp_path / "out")["transformer.ln_f.weight"], seen[1])


@pytest.mark.parametrize("chat", [False, True])
def test_frozen_layers_stay_as_they_were(command, tmp_path, capsys, chat):
    base = tmp_path / "base"
    if chat:
        base = tiny.model(tmp_path / "llama", config=LlamaConfig, template=tiny.CHAT, intermediate_size=32)
    grandpal(
        capsys, *command, "--base", base, "-o", tmp_path / "out", "--freeze-layers", "1", "--epochs", "1"
    )
    before, after = weights(base), weights(tmp_path / "out")
    frozen = {name for name in before if any(part in name for part in (".0.", "wte", "wpe", "embed"))}
    assert {name for name in before if torch.equal(before[name], after[name])} == frozen


def test_a_folder_in_use_is_left_alone(command, tmp_path, capsys):
    before = weights(tmp_path / "base")
    assert "is not empty" in refusal(capsys, *command, "-o", tmp_path / "base")
    torch.testing.assert_close(weights(tmp_path / "base"), before)
    assert "has 2 layers" in refusal(capsys, *command, "-o", tmp_path / "out", "--freeze-layers", "2")
    assert grandpal(capsys, *command, "-o", tmp_path / "out", "--max-steps", "1")["step"] == 1


@pytest.mark.slow
def test_two_processes_learn_what_one_does_with_twice_the_accumulation(command, tmp_path, capsys):
    # An epoch has five batches, so its second update leaves one process idle.
    command += ["--no-dropout", "--epochs", "2", "--batch-size", "10"]
    one = grandpal(capsys, *command, "--accumulation", "4", "-o", tmp_path / "one")
    torchrun = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node", "2"]
    rendezvous = ["--rdzv-backend", "c10d", "--rdzv-endpoint", "127.0.0.1:0", "--local-addr", "127.0.0.1"]
    arguments = [*map(str, command), "--accumulation", "2", "-o", str(tmp_path / "two"), "--json"]
    result = subprocess.run(
        [*torchrun, *rendezvous, "-m", "grandpal_dialog", *arguments],
        capture_output=True,
        text=True,
        timeout=900,
        env=os.environ | {"GLOO_SOCKET_IFNAME": "lo"},
    )
    assert result.returncode == 0, result.stderr
    two = json.loads(result.stdout)
    assert two["settings"]["processes"] == 2 and two["tokens"] == one["tokens"]
    for key in ("train_loss", "validation_loss"):
        assert dict(two[key]) == pytest.approx(dict(one[key]), rel=1e-3)


def test_the_benchmark_counts_the_papers_repeated_tokens(command, capsys):
    figures = grandpal(capsys, *command, "--benchmark", "20")
    assert 7 < figures["paper_epoch_tokens"] / figures["epoch_tokens"] < 10
    assert figures["paper_loss"] < figures["untuned_loss"]


@pytest.mark.parametrize("base", [stand_ins.dialogpt, stand_ins.other_family])
def test_a_base_in_dialogpts_own_layout_trains_and_is_scored(command, tmp_path, capsys, base):
    report = grandpal(capsys, *command, "--base", base(), "--max-steps", "2", "-o", tmp_path / "out")
    assert {"tokenizer.json", "model.safetensors"} <= {file.name for file in (tmp_path / "out").iterdir()}
    validation = [
        dialogue.turns for dialogue in read_corpus([str(command[2])]) if dialogue.split == "validation"
    ]
    rows = Evaluation(validation, ["Hi.", "How are you?"], ["Hi.", "Well."], "en").rows("", tmp_path / "out")
    assert rows[0]["perplexity"] == pytest.approx(report["validation_perplexity"], rel=1e-3)
