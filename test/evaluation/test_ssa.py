import csv
import json

import pytest

from grandpal_dialog import UserError
from grandpal_dialog.cli import main
from grandpal_dialog.research.evaluation import ssa


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_turns_become_transcripts_and_a_sheet_that_names_no_system(tmp_path, capsys):
    (tmp_path / "turns.txt").write_text("Bom dia.\nDormi mal.\n\n=1+1 é dois.\n", "utf-8")
    words = ["evaluate", "--turns", tmp_path / "turns.txt", "-o", tmp_path, "--system", "system2", "--json"]
    assert main([*map(str, words), "--dialog-model", "none"]) == 0
    assert json.loads(capsys.readouterr().out)["turns"] == 3
    transcripts, sheet = rows_of(tmp_path / ssa.TRANSCRIPTS), rows_of(tmp_path / ssa.SHEET)
    assert [row["context"].count("Pessoa:") for row in transcripts] == [1, 2, 1]
    assert {row["reply"] for row in sheet} == {row["reply"] for row in transcripts}
    assert list(sheet[0]) == ["id", "context", "reply", "sensible", "specific"]


@pytest.fixture
def folder(tmp_path):
    rows = [{"id": f"r{n}", "system": "ab"[n // 4], "context": "Olá.", "reply": "=Viva"} for n in range(6)]
    ssa.add_transcripts(tmp_path, rows)
    return tmp_path


def test_ssa_is_the_mean_of_sensible_and_of_sensible_and_specific(folder):
    (folder / ssa.SHEET).write_text(
        "ID;Sensible;Specific\nr0;1;1\nr1;Sim;não\nr2;1;0\nr3;0;1\nr4;0;\nr5;;\n", "utf-8"
    )
    figures = ssa.score(folder / ssa.SHEET)
    assert [figures["a"][name] for name in ("sensible", "specific", "ssa", "replies")] == [75, 25, 50, 4]
    assert (figures["b"]["ssa"], figures["b"]["replies"]) == (0, 1)


def test_adding_transcripts_keeps_the_labels_and_writes_no_formula(folder):
    sheet = folder / ssa.SHEET
    sheet.write_text(sheet.read_text("utf-8").replace("Viva,,", "Viva,1,1", 1), "utf-8")
    ssa.add_transcripts(folder, [{"id": "r9", "system": "b", "context": "Olá.", "reply": "Viva"}])
    assert ssa.score(sheet)["a"]["ssa"] == 100
    assert rows_of(sheet)[0]["reply"] == "'=Viva"


def test_a_mark_that_is_neither_yes_nor_no_is_named(folder):
    (folder / ssa.SHEET).write_text("id,sensible,specific\nr0,talvez,1\n", "utf-8")
    with pytest.raises(UserError, match="line 2"):
        ssa.score(folder / ssa.SHEET)
