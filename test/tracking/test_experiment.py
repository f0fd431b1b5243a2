"""From a corpus to a state, on tiny corpora in the formats of WOZ 2.0 and of the Schema-Guided corpus."""

import json
import zlib
from itertools import product

import numpy as np
import pytest

from grandpal_dialog.cli import main
from grandpal_dialog.intents.tracker import Tracker, Utterance
from grandpal_dialog.research.tracking import experiment
from grandpal_dialog.research.tracking.batches import Encoder, numbered
from grandpal_dialog.research.tracking.corpora import corpus_words, read_sgd, read_woz
from grandpal_dialog.research.tracking.learning import Policy

# In Italian nobody says a value as it is listed, so it has to be learnt.
WORDINGS = {
    "en": {"food": {"chinese": "chinese", "greek": "greek"}, "area": {"north": "north", "east": "east"}},
    "it": {"cibo": {"cinese": "ravioli", "greco": "moussaka"}, "area": {"nord": "sopra", "est": "levante"}},
}


class MeaninglessEmbedder:
    def __call__(self, texts):
        return np.array(
            [np.random.default_rng(zlib.crc32(text.encode())).normal(0, 0.1, 8) for text in texts]
        )

    cached = __call__


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(content))


@pytest.fixture
def woz(tmp_path):
    def turn(text, acts, *state):
        beliefs = [{"act": "inform", "slots": [pair]} for pair in state]
        beliefs.append({"act": "request", "slots": [["slot", "phone"]]})
        return {"transcript": text, "system_acts": acts, "belief_state": beliefs}

    for language, slots in WORDINGS.items():
        (food, foods), (area, areas) = slots.items()
        listed = {"request": ["phone"], food: list(foods), area: list(areas)}
        write(tmp_path / f"ontologies/ontology_dstc2_{language}.json", {"informable": listed})
        for split, opening in (("train", "hm"), ("validate", "ah"), ("test", "oh")):
            dialogues = [
                [
                    turn(f"{opening} {foods[dish]}", [], [food, dish]),
                    turn(f"{areas[place]} {opening}", [area], [food, dish], [area, place]),
                    turn("ciao", [], [food, dish], [area, place]),
                ]
                for dish, place in product(foods, areas)
            ]
            write(
                tmp_path / f"data/woz/woz_{split}_{language}.json", [{"dialogue": d} for d in dialogues * 8]
            )
    return tmp_path


def test_reward_alone_teaches_another_language(woz, monkeypatch, capsys):
    monkeypatch.setattr("grandpal_dialog.runtime.embedder.load_embedder", MeaninglessEmbedder)
    assert main(["adapt", "--woz", str(woz), "--seeds", "2", "--epochs", "40", "--json"]) == 0
    figures = json.loads(capsys.readouterr().out)
    accuracy = {method: row["accuracy"] for method, row in figures["methods"].items()}
    assert accuracy[experiment.UNADAPTED] == accuracy[experiment.MARKS] == 0  # No dialogue had succeeded.
    assert accuracy[experiment.SUPERVISED] == 100
    assert figures["methods"][experiment.ACCURACY]["gap_closed"] >= 50
    assert "| Reward: success " in experiment.tables(figures)


def test_what_is_scored_is_what_the_robots_tracker_does(woz):
    [italian], encoder, embed = read_woz(woz).targets, Encoder(), MeaninglessEmbedder()
    tracker = Tracker(italian.schema, embed, corpus_words)
    texts = ["cinese a nord", "greco o cinese", "nord, est", "non importa", "greco", "cinese o greco"]
    said = [Utterance(corpus_words(text), embed([text])[0], "area", {"cibo": "greco"}) for text in texts]
    dialogues = [said, said[3:], said[::-1]]
    batch, policy = encoder.batch(tracker, dialogues), Policy(len(encoder.numbers))
    for seed in range(10):
        for scope, weights in zip(
            ("*", "cibo"), np.random.default_rng(seed).normal(size=(2, len(encoder.numbers))), strict=True
        ):
            policy.weights[scope] = weights
        tracker.cue_weights = {
            scope: dict(zip(encoder.numbers, own, strict=True)) for scope, own in policy.weights.items()
        }
        states = []
        for dialogue in dialogues:
            state = {}
            states += [state := tracker.update(state, turn) for turn in dialogue]
        assert policy.track(batch).tolist() == numbered(italian.schema, states).tolist()


def test_schema_guided_services_are_read_and_kept_apart(tmp_path):
    slots = [
        {"name": "pets_allowed", "is_categorical": True, "possible_values": ["True", "False"]},
        {"name": "beds", "is_categorical": True, "possible_values": ["1", "2"]},
        {"name": "city", "is_categorical": False, "possible_values": []},
    ]
    intents = [{"required_slots": ["city", "beds"], "optional_slots": {"pets_allowed": "dontcare"}}]
    names = ["Homes_1", "Homes_2", "Hotels_1"]
    write(
        tmp_path / "train/schema.json",
        [{"service_name": n, "slots": slots, "intents": intents} for n in names],
    )
    acts = [
        {"act": "REQUEST", "slot": "beds", "values": []},
        {"act": "CONFIRM", "slot": "pets_allowed", "values": ["False"]},
    ]
    state = {"slot_values": {"city": ["Faro"], "beds": ["dontcare"], "pets_allowed": ["False"]}}
    system = {"speaker": "SYSTEM", "frames": [{"actions": acts}]}
    dialogues = [
        {
            "services": [name],
            "turns": [system, {"speaker": "USER", "utterance": str(n), "frames": [{"state": state}]}],
        }
        for name, n in product(names, range(20))
    ]
    write(tmp_path / "train/dialogues_001.json", dialogues)
    transfer = read_sgd(tmp_path)
    [source], [target] = transfer.sources, transfer.targets
    assert (source.schema.name, target.schema.name) == ("Hotels_1", "Homes_1")
    assert sorted(int(turn.text) for split in target.splits.values() for [turn] in split) == list(range(20))
    [turn] = target.splits["test"][0]
    assert (turn.asked, turn.offered) == ("beds", {"pets_allowed": "not pets allowed"})
    assert turn.state == {"beds": "don't care", "pets_allowed": "not pets allowed"}


@pytest.mark.parametrize("corpus", ["--woz", "--sgd"])
def test_a_wrong_folder_is_told_where_the_corpus_is(corpus, tmp_path, capsys):
    assert main(["adapt", corpus, str(tmp_path)]) == 1
    assert "clone of https://github.com/" in capsys.readouterr().err
