"""The related work's generators, from corpus to reply, on a BERT small enough to learn a toy language."""

import json
import shutil
from dataclasses import replace

import pytest
import torch
from training import tiny
from training.tiny import grandpal, refusal

from grandpal_dialog import UserError
from grandpal_dialog.generation.loading import load_generator
from grandpal_dialog.generation.ranker import load_ranker
from grandpal_dialog.generation.related.config import ABLATIONS, ARCHITECTURES
from grandpal_dialog.generation.related.model import RelatedModel
from grandpal_dialog.research.training.corpus import Dialogue, write_corpus
from grandpal_dialog.research.training.recipe import load_recipe
from grandpal_dialog.research.training.related_task import RelatedTask
from grandpal_dialog.research.training.twins import without_twins
from grandpal_dialog.settings import resolve
from grandpal_dialog.turns.records import Message, Speaker

RECIPE_OF = {"hred": "exemplar", "plato-no-latent": "plato"}
QUESTIONS = list(tiny.ANSWERS)


class AllBut:
    """A check that refuses the given sentences."""

    has_fallback = True

    def __init__(self, *refused):
        self.refused = refused

    def allows(self, sentence, earlier=()):
        return sentence not in self.refused


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("related")
    tiny.bert(folder / "bert")
    # Each question is put in three ways, so that there is an exemplar to find that is no copy.
    pairs = [(f"{start} {q}", answer) for start in ("", "Well,", "And") for q, answer in tiny.ANSWERS.items()]
    write_corpus(folder / "corpus.jsonl", [Dialogue(pair, "train") for pair in pairs])
    return folder


@pytest.fixture(scope="module")
def command(folder):
    sizes = ["--hidden-size", "16", "--latent-acts", "3", "--learning-rate", "0.01", "--no-dropout"]
    sources = ["--data", folder / "corpus.jsonl", "--base", folder / "bert"]
    return [*map(str, sources), *sizes, "--precision", "fp32", "--device", "cpu"]


@pytest.fixture(scope="module")
def trained(folder, command):
    for name in ARCHITECTURES:
        pace = ["--epochs", "250", "--learning-rate", "0.005"] if name == "plato" else ["--epochs", "40"]
        options = ["--architecture", name, *pace]
        assert (
            tiny.main(["train", RECIPE_OF.get(name, name), *command, *options, "-o", str(folder / name)]) == 0
        )
    return {name: folder / name for name in ARCHITECTURES}


def reply(model, question, check=None, **settings):
    generator = load_generator(resolve({"dialog_model": str(model), "device": "cpu", "seed": 0, **settings}))
    return " ".join(generator.stream([Message(Speaker.PERSON, question)], check or AllBut()))


@pytest.mark.parametrize("name", ARCHITECTURES)
def test_each_learns_a_corpus_and_answers_as_the_robots_generator(trained, name):
    assert {question: reply(trained[name], question, temperature=0) for question in QUESTIONS} == tiny.ANSWERS
    assert reply(trained[name], QUESTIONS[0], AllBut(tiny.ANSWERS[QUESTIONS[0]]), temperature=0) == ""
    for odd in ("", "你好 [SEP]", "Why do cats swim? " * 500):
        assert "[" not in reply(trained[name], odd)


@pytest.mark.parametrize("name", ARCHITECTURES)
def test_writing_in_a_padded_batch_gives_the_probabilities_of_training_alone(trained, name):
    """So no network sees padding, or a reply's later tokens."""
    model = RelatedModel.load(trained[name], "cpu")
    batch = model.exchanges(model.tokens([*QUESTIONS[:3], "Milk and fish."]))
    batch = [replace(exchange, reply=exchange.reply[:4]) for exchange in batch]
    model.add_exemplars(batch)
    replies = torch.tensor([exchange.reply for exchange in batch])
    chances = []
    for with_one_act in zip(*map(model.with_each_act, batch), strict=True):
        step = model.network.begin(with_one_act)
        scores = torch.stack([step(tokens) for tokens in model.network.shifted(replies).T], 1)
        chances.append(scores.double().softmax(2).gather(2, replies[..., None]).prod(1)[:, 0])
    stepwise = torch.stack(chances).mean(0).log().neg().tolist()
    assert stepwise == pytest.approx([model.losses([exchange])[0] for exchange in batch], rel=1e-3)


def test_platos_selector_ranks_the_replies_of_another_generator(trained):
    rank, answers = load_ranker(str(trained["plato"]), "cpu"), list(tiny.ANSWERS.values())
    for question, answer in tiny.ANSWERS.items():
        scores = rank([question], answers)
        assert answers[scores.index(max(scores))] == answer
    assert rank([], []) == [] and 0 <= rank([], [""])[0] <= 1
    wild = {"temperature": 2, "candidates": 20}
    for question in QUESTIONS:
        first = reply(trained["seq2seq"], question, **wild)
        best = reply(trained["seq2seq"], question, ranker=str(trained["plato"]), **wild)
        assert rank([question], [best]) > rank([question], [first])
    with pytest.raises(UserError, match="cannot rank"):
        load_ranker(str(trained["plato-no-latent"]), "cpu")


def test_a_training_example_retrieves_neither_itself_nor_a_twin(folder):
    story = (
        "Why do bees fly to find flowers?",
        "To drink milk and water.",
        "Can fish walk?",
        "No, only swim.",
    )
    reworded = (*story[:3], "No, you swim.")
    with_a_copy = ("Can fish walk?", "No, only swim!", "How are you? " * 9, "Very well, thank you. " * 9)
    other = ("Can cats walk?", "Very well.")
    recipe = load_recipe("exemplar")
    task = RelatedTask(recipe, folder / "bert", "en", "cpu")
    rows, _ = task.examples([story, reworded, other], [])
    assert {task.form.decode(row.exemplar) for row in rows[:6]} == {"very well."}
    rows, held_out = task.examples([story[2:], with_a_copy, other], [("What can fish do?", "Swim.")])
    assert task.form.decode(rows[0].exemplar) == "very well."
    assert task.form.decode(held_out[0].exemplar) == "no, only swim."
    rows, _ = task.examples([story, reworded], [])
    assert {task.form.decode(row.exemplar) for row in rows} == {""}
    assert without_twins([reworded, other], [story]) == [other]


def test_one_table_sets_each_idea_against_its_ablation(trained, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("grandpal_dialog.research.evaluation.overlap.meteor_counts", lambda _: {})
    long_turn = "Bees drink milk and fly to find cats."
    strangers = [("No.", f"{start} {question}") for start in ("Fish.", "Cats.") for question in QUESTIONS]
    test = [*tiny.ANSWERS.items(), *strangers, (long_turn, "Why?")]
    twin = Dialogue((long_turn, "No."), "train")
    write_corpus(tmp_path / "test.jsonl", [twin, *(Dialogue(turns, "test") for turns in test)])
    models = map(str, trained.values())
    options = ["--data", tmp_path / "test.jsonl", "--precision", "fp32", "--device", "cpu", "-o", tmp_path]
    figures = grandpal(capsys, "evaluate", *models, *options)
    assert figures["settings"]["dialogues"] == 12
    rows = {row["model"]: row for row in figures["models"]}
    for name in trained.values():
        assert rows[str(name)]["replies"][:4] == list(tiny.ANSWERS.values())
    assert 0 < rows[str(trained["plato"])]["selection"] < 100
    for idea, ablation in ABLATIONS.items():
        ours, theirs = rows[str(trained[idea])], rows[str(trained[ablation])]
        difference = next(row for row in figures["differences"] if row["model"] == ours["model"])
        for score in ("perplexity", "distinct_2"):
            assert difference[score] == pytest.approx(ours[score] - theirs[score])
    assert "True of 10" in (tmp_path / "table.md").read_text()
    assert "Score it apart" in refusal(capsys, "evaluate", trained["plato"], "openai-community/gpt2")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--reverse"], "for causal models"),
        (["--hidden-size", "12"], "multiple of 8"),
        (["--batch-size", "1"], "at least 2"),
    ],
)
def test_settings_that_do_not_fit_are_refused(command, tmp_path, capsys, options, cause):
    assert cause in refusal(capsys, "train", "plato", *command, *options, "-o", tmp_path)


def test_a_base_that_is_no_bert_is_refused(command, tmp_path, capsys):
    (tmp_path / "config.json").write_text(json.dumps({"model_type": "gpt2"}))
    assert "is not one" in refusal(
        capsys, "train", "plato", *command, "--base", tmp_path, "-o", tmp_path / "out"
    )


@pytest.mark.parametrize(
    "file", ["related_model.json", "model.safetensors", "exemplars.json", "tokenizer.json"]
)
def test_a_file_that_was_cut_short_is_refused(trained, tmp_path, file):
    copy = shutil.copytree(trained["exemplar"], tmp_path / "copy")
    (copy / file).write_bytes((copy / file).read_bytes()[:-20])
    with pytest.raises(UserError, match="damaged"):
        reply(copy, "Hello.")


@pytest.mark.parametrize(
    ("settings", "cause"), [({"beams": 2}, "no beam"), ({"system": "system2"}, "other system")]
)
def test_the_robot_refuses_what_these_models_cannot_do(trained, settings, cause):
    with pytest.raises(UserError, match=cause):
        reply(trained["seq2seq"], "Hello.", **settings)
