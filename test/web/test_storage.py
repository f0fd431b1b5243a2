import csv
import io
import sqlite3
from contextlib import closing

import pytest

from grandpal_dialog import UserError
from grandpal_dialog.people.database import Database
from grandpal_dialog.people.participants import People
from grandpal_dialog.web.material import read_pairs, read_utterances
from grandpal_dialog.web.ratings import SCORES, Item, Ratings, Summary, label_item


@pytest.fixture
def database(tmp_path):
    return Database(tmp_path / "web.sqlite")


def test_every_file_of_the_database_is_private(database, tmp_path):
    People(database).add("Gertrudes")
    assert [file.stat().st_mode & 0o777 for file in tmp_path.iterdir()] == [0o600] * 3


def test_a_database_that_is_not_ours_is_refused_untouched(database, tmp_path):
    database.write("PRAGMA user_version = 99")
    database.close()
    with closing(sqlite3.connect(tmp_path / "other.db")) as other:
        other.execute("CREATE TABLE things (name)")
    (tmp_path / "notes.txt").write_text("Not a database at all.")
    for name, cause in [
        ("web.sqlite", "version 99"),
        ("other.db", "another program"),
        ("notes.txt", "not a"),
    ]:
        before = (tmp_path / name).read_bytes()
        with pytest.raises(UserError, match=cause):
            Database(tmp_path / name)
        assert (tmp_path / name).read_bytes() == before


def test_a_rating_sent_twice_counts_once_and_is_erased_with_its_rater(database):
    people, ratings, item = People(database), Ratings(database), Item("chat", "a", "system1")
    person = people.add("Gertrudes")
    for rater, participant, score in [("P001", person, "3"), ("P001", person, "8"), ("other", None, "6")]:
        ratings.add(rater, participant, [(item, score)])
    assert [(summary.total, summary.mean) for summary in ratings.summaries("chat")] == [(2, 7)]
    people.erase(person)
    assert [(summary.total, summary.mean) for summary in ratings.summaries("chat")] == [(1, 6)]
    assert people.add("Another") != person


def test_intervals_agree_with_the_textbook():
    scores = Summary("", "", dict.fromkeys(SCORES, 40))
    assert scores.interval == pytest.approx([5.5 - 0.281, 5.5 + 0.281], abs=0.03)
    assert Summary("", "", {"7": 2}).interval is None
    marks = Summary("", "", {"matching": 8, "wrong": 2})
    assert marks.share("matching") == pytest.approx((80, 49.0, 94.3), abs=0.1)


def test_the_interval_of_ssa_comes_from_whole_chats(database):
    ratings = Ratings(database)
    for number in range(40):  # Half of the chats are all good, and half all bad.
        chat = Item("chat", str(number), "system1")
        labels = ["specific", "sensible"] * 3 if number % 2 else ["senseless"] * 6
        ratings.add("rater", None, [(label_item(chat, place), label) for place, label in enumerate(labels)])
    (labels,) = ratings.sensibleness()
    assert labels.counts == {"sensible": 120, "specific": 60, "replies": 240}
    assert labels.scores().values == {"sensible": 50, "specific": 25, "ssa": 37.5}
    assert labels.scores().intervals["ssa"] == pytest.approx([37.5 - 11.6, 37.5 + 11.6], abs=2)


@pytest.mark.parametrize("separator", ",;")
@pytest.mark.parametrize("text", ["=1+1", "+351", "- Olá", "@todos", " =A1", "sim;=1+1", "\t=1"])
def test_no_cell_of_the_spreadsheet_is_a_formula(database, text, separator):
    ratings = Ratings(database)
    ratings.add("rater", None, [(Item("translation", "a", "system", "", text, "Não"), "5")])
    rows = csv.reader(io.StringIO("".join(ratings.spreadsheet())), delimiter=separator)
    cells = [cell for row in rows for cell in row]
    assert any("Não" in cell for cell in cells)
    assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in cells)


def test_material_is_read_as_people_save_it(tmp_path):
    pairs = "As minhas frases\n\nPORTUGUÊS;Inglês\nOlá, avó.;Hello , grandma .\nOlá,  avó .;Hello, grandma.\n"
    (tmp_path / "mine.csv").write_text(pairs, "cp1252")
    (pair,) = read_pairs([tmp_path / "mine.csv"]).values()
    assert (pair.system, pair.input, pair.output) == ("mine", "Hello, grandma.", "Olá, avó.")
    (tmp_path / "a.txt").write_text("Olá, avó.\r\n\r\n Tudo bem? \r\n", "utf-16")
    (tmp_path / "a.csv").write_text("N;Frase\n1;Olá, avó.\n2;Tudo bem?\n")
    for name in ("a.txt", "a.csv"):
        assert read_utterances(tmp_path / name) == ["Olá, avó.", "Tudo bem?"]
    (tmp_path / "a.txt").write_text("...\n")
    with pytest.raises(UserError, match="one a line"):
        read_utterances(tmp_path / "a.txt")


def test_the_papers_own_files_are_read(shared_data):
    assert len(read_pairs([shared_data / "grandpal" / "translationDB.csv"])) > 7000
    assert len(read_utterances(shared_data / "grandpal" / "utterances_pt.txt")) == 45
