"""An integrator adapts the tracker of examples/intents.yaml from examples/dialogues.csv."""

import json
from copy import copy

import pytest

from grandpal_dialog import UserError
from grandpal_dialog.cli import main
from grandpal_dialog.cli.doctor import _files
from grandpal_dialog.intents.requests import Intents
from grandpal_dialog.intents.tracker_file import adapt_trackers
from grandpal_dialog.settings import Settings

HEADER = "dialogue,text,outcome,wanted\n"


@pytest.fixture
def load(intents, monkeypatch):
    """Loading is slow, so each load shares all but the trackers."""

    def fresh(*_):
        own = copy(intents)
        own.trackers = {name: copy(tracker) for name, tracker in intents.trackers.items()}
        return own

    monkeypatch.setattr(Intents, "load", fresh)
    return fresh


@pytest.fixture
def adapt(load, example_file, tmp_path, monkeypatch, capsys):
    """Runs the command on a table, by default the example. Gives its report, or its error."""
    monkeypatch.chdir(tmp_path)

    def run(table=None, *options):
        table = table or example_file.with_name("dialogues.csv").read_text("utf-8")
        (tmp_path / "said.csv").write_text(table, "utf-8")
        failed = main(
            ["adapt", "--intents", str(example_file), "--dialogues", "said.csv", "--json", *options]
        )
        printed = capsys.readouterr()
        return printed.err if failed else json.loads(printed.out)

    return run


def test_new_words_are_learnt_and_the_rest_stays(adapt, load):
    report = adapt()
    assert (report["still_wrong"], report["unused"]) == ([], [])
    before, after = load(), load()
    adapt_trackers(after.trackers, "tracker.json")
    for text, old, new in [
        ("Faça uma chamada para a Joaninha", {}, {"who": "neta"}),
        ("Apetece-me beber um abatanado", {}, {"drink": "café"}),
        ("Arranje-me água oxigenada", {"drink": "água"}, {}),
        ("Faça-me um telefonema", {}, {}),
        ("Ligue ao Manuel", {}, {}),
        ("Ligue ao meu filho por causa da Joaninha", {"who": "filho"}, {"who": "filho"}),
        ("Queria um copo de água", {"drink": "água"}, {"drink": "água"}),
    ]:
        assert (before.recognise(text).slots, after.recognise(text).slots) == (old, new), text


def test_a_second_round_keeps_the_first_and_can_be_scored(adapt, example_file, tmp_path, capsys):
    adapt()
    table = "Diálogo;Frase;Resultado\n1;Podia telefonar ao Zeca?;Sim\n;Ao meu neto;\n"
    table += "2;Telefone ao Zeca;\n;Ao neto;sim\n"
    assert "exists" in adapt(table)
    assert adapt(table, "--tracker", "tracker.json", "-o", "second.json")["questions_after"] == 0
    rows = "text,intent,slots\nLigue à Joaninha,call_family,who=neta\nTelefone ao Zeca,call_family,who=neto\n"
    (tmp_path / "new.csv").write_text(rows, "utf-8")
    main(
        [
            "evaluate",
            "--intents",
            str(example_file),
            "--sentences",
            "new.csv",
            "--tracker",
            "second.json",
            "--json",
        ]
    )
    assert json.loads(capsys.readouterr().out)["intents"]["right"] == 100


def test_a_failure_alone_never_makes_it_guess(adapt, tmp_path):
    rows = [
        "1,Podia telefonar ao Zeca?,failed",
        "2,Telefone ao Zeca,failed",
        "3,Ligue à minha filha,failed",
        "4,Está sol,failed",
    ]
    report = adapt(HEADER + "\n".join(rows))
    assert report["learnt"] == [] and not (tmp_path / "tracker.json").exists()
    assert [[row["line"] for row in report[part]] for part in ("still_wrong", "unused")] == [[2, 3, 4], [5]]


@pytest.mark.parametrize(
    "rows",
    [
        "1,Podia telefonar ao Zeca?,maybe,",
        "1,Podia telefonar ao Zeca?,,",
        "1,Podia telefonar ao Zeca?,failed,\n1,Ao neto,succeeded,",
        "1,,failed,",
        "1,Podia telefonar ao Zeca?,failed,who=tio",
    ],
)
def test_a_mistake_names_its_line(adapt, rows):
    assert "said.csv, line 2: " in adapt(HEADER + rows)


@pytest.mark.parametrize(
    ("content", "problem"),
    [("[1]", "not a tracker file"), ('{"call_family": {"who": {}, "whom": {}}}', "'whom' of 'call_family'")],
)
def test_a_bad_tracker_file_changes_nothing(load, example_file, tmp_path, content, problem):
    (tmp_path / "tracker.json").write_text(content)
    trackers = load().trackers
    with pytest.raises(UserError, match=problem):
        adapt_trackers(trackers, tmp_path / "tracker.json")
    assert trackers["call_family"].cue_weights == {}
    settings = Settings(intents_file=str(example_file), tracker_file=str(tmp_path / "tracker.json"))
    assert [name for name, status, _ in _files(settings) if status == "failed"] == ["tracker_file"]
