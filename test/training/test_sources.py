import functools
import http.server
import json
import threading
import zipfile

import openpyxl
import pytest
from training.tiny import grandpal, refusal

from grandpal_dialog import UserError
from grandpal_dialog.research.training import downloads
from grandpal_dialog.research.training.corpus import Dialogue, clean_splits, tidy_turn
from grandpal_dialog.research.training.sources import read_sources

TALKS = [("Bom dia.", "Olá, está boa?", "Estou, sim."), ("Que dia é?", "É sábado.")]
ROWS = '1,A,Bom dia.\n1,B,"Olá, está boa?"\n1,A,"Estou, sim."\n2,A,Que dia é?\n2,B,É sábado.\n'


def read(tmp_path, name, text, encoding="utf-8", **options):
    (tmp_path / name).write_text(text, encoding)
    return read_sources([str(tmp_path / name)], **options)


@pytest.mark.parametrize(
    ("raw", "tidy"),
    [
        ("Well , I ’ m late . I ’ Ve run !", "Well, I'm late. I've run!"),
        ("It is late.We pay $ 5 ( cash ) at 6 o ’ clock .", "It is late. We pay $5 (cash) at 6 o'clock."),
        ('He said " stop " .', 'He said "stop".'),
        ("The U.S.A. has example.com and 3.5% at 10:30.", "The U.S.A. has example.com and 3.5% at 10:30."),
        ("São 5 € , está bem ?", "São 5 €, está bem?"),
    ],
)
def test_spaced_punctuation_is_tidied_once_and_for_all(raw, tidy):
    assert tidy_turn(raw) == tidy_turn(tidy) == tidy


@pytest.mark.parametrize(
    ("name", "text", "encoding"),
    [
        ("a.csv", "conversation,speaker,text\n" + ROWS, "utf-8"),
        ("a.CSV", "Conversas de maio\n\nDiálogo,Falante,TEXTO\n" + ROWS + ",,\n", "cp1252"),
        (
            "a.csv",
            "Conversa;Quem;Fala\n1;A;Bom dia.\n;B;Olá,\n;b;está boa?\n"
            ";A;Estou, sim.\n2;A;Que dia é?\n;B;É sábado.",
            "utf-16",
        ),
        (
            "a.tsv",
            "id\tturn\ttext\nx\t2\tOlá, está boa?\ny\t1\tQue dia é?\n"
            "x\t10\tEstou, sim.\nx\t1\tBom dia.\ny\t2\tÉ sábado.",
            "utf-8-sig",
        ),
        ("a.csv", "Texto;Notas\n" + "\n;\n".join(map("\n".join, TALKS)), "utf-8"),
        ("a.jsonl", "\n\n".join(json.dumps({"Turns": talk}) for talk in TALKS), "utf-8"),
        ("a.json", "\n".join(json.dumps(talk) for talk in TALKS), "utf-8"),
        ("a.json", json.dumps([{"turns": talk} for talk in TALKS], indent=1), "utf-8"),
        ("a.jsonl", json.dumps([{"turns": talk} for talk in TALKS], indent=1), "utf-8"),
        ("a.txt", "\n".join(" __eou__ ".join([*talk, ""]) for talk in TALKS), "utf-8"),
    ],
)
def test_every_way_of_saving_gives_the_same_dialogues(tmp_path, name, text, encoding):
    assert [(d.turns, d.language) for d in read(tmp_path, name, text, encoding)] == [(t, "pt") for t in TALKS]


def test_a_workbook_of_questions_and_answers(tmp_path):
    book = openpyxl.Workbook()
    for row in [("Pergunta", "Resposta"), ("Que idade tem?", 82)]:
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    assert read_sources([str(tmp_path)])[0].turns == ("Que idade tem?", "82")


def test_topical_chat_joins_one_speakers_messages_and_takes_the_split_from_the_name(tmp_path):
    said = [("agent_1", "Hi."), ("agent_1", "How are you?"), ("agent_2", " "), ("agent_2", "Good.")]
    content = {"t_1": {"content": [{"agent": agent, "message": text} for agent, text in said]}}
    (found,) = read(tmp_path, "valid_rare.json", json.dumps(content))
    assert (found.turns, found.split, found.language) == (("Hi. How are you?", "Good."), "validation", "en")
    with pytest.raises(UserError, match=r"b\.json, line 22: no list"):
        read(tmp_path, "b.json", json.dumps(content | {"t_2": {}}, indent=1))


def test_the_papers_csv_is_cut_where_the_topic_changes_with_a_warning(tmp_path, caplog):
    text = "fold,topic,dialogue\ntest,work,Hi .\ntest,work,Yes ?\ntest,health,Ouch !\ntest,health,Sit .\n"
    assert [(d.turns, d.split) for d in read(tmp_path, "a.csv", text)] == [
        (("Hi.", "Yes?"), "test"),
        (("Ouch!", "Sit."), "test"),
    ]
    assert "does not mark where dialogues end" in caplog.text


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ('{"turns": ["a", "b"', "not JSON"),
        ('{"turns": "a"}', "no list"),
        ('{"turns": ["a", null]}', "turn 2"),
        ('{"turns": ["a", "b"], "version": 2}', "version 2"),
        ('{"turns": ["a", "b"], "split": "later"}', "split 'later'"),
        ('{"turns": ["a", "b"], "language": "fr"}', "language 'fr'"),
        (json.dumps(["a" * 20_001, "b"]), "longer than"),
    ],
    ids=range(7),
)
def test_a_bad_record_is_reported_with_its_file_and_line(tmp_path, caplog, record, cause):
    text = f'["Hi.", "Hello."]\n\n{record}\n'
    with pytest.raises(UserError, match=rf"a\.jsonl, line 3: .*{cause}"):
        read(tmp_path, "a.jsonl", text)
    assert len(read(tmp_path, "a.jsonl", text, skip_bad=True)) == 1
    assert "line 3" in caplog.text


def test_a_drawn_split_does_not_change_when_the_corpus_grows():
    talks = [Dialogue((f"Question {n}?", "Yes.")) for n in range(1000)]
    splits = [dialogue.split for dialogue in clean_splits(talks)[0]]
    assert 30 < splits.count("test") < 70 and 30 < splits.count("validation") < 70
    assert [dialogue.split for dialogue in clean_splits(talks[500:])[0]] == splits[500:]
    assert clean_splits([talks[splits.index("test")]])[0][0].split == "train"


def test_data_merges_removes_overlap_and_reads_its_own_output(tmp_path, capsys):
    with zipfile.ZipFile(tmp_path / "train.zip", "w") as archive:
        archive.writestr("train/dialogues_train.txt", "Hi , you . __eou__ Yes ? __eou__\n")
        archive.writestr("train/dialogues_act_train.txt", "1 2\n")
    (tmp_path / "test.jsonl").write_text('["hi you!", "yes"]\n["Tea?", "No."]\n')
    first, second = tmp_path / "out" / "a.jsonl", tmp_path / "out" / "b.jsonl"
    counts = grandpal(capsys, "data", tmp_path / "train.zip", tmp_path / "test.jsonl", "-o", first)
    assert counts["test"] == {"dialogues": 1, "turns": 2, "removed": 1}
    assert json.loads(first.read_text().splitlines()[0])["turns"] == ["Hi, you.", "Yes?"]
    grandpal(capsys, "data", first, "-o", second)
    assert first.read_text() == second.read_text()
    assert "also a source" in refusal(capsys, "data", first, "-o", first)
    (tmp_path / "cut.zip").write_bytes((tmp_path / "train.zip").read_bytes()[:50])
    assert "cannot be unpacked" in refusal(capsys, "data", tmp_path / "cut.zip", "-o", second)
    assert first.read_text() == second.read_text()


def test_a_corpus_is_downloaded_once_and_a_failure_names_the_fix(tmp_path, monkeypatch):
    (tmp_path / "train.jsonl").write_text('["Hi.", "Hello."]')
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    monkeypatch.setenv("GRANDPAL_CACHE", str(tmp_path / "cache"))
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setitem(downloads.CORPORA, "dailydialog", [f"{address}/train.jsonl"])
        monkeypatch.setitem(downloads.CORPORA, "topical-chat", [f"{address}/absent.json"])
        (kept,) = downloads.download_corpus("dailydialog")
        kept.write_bytes(bytes(kept.stat().st_size))  # A zeroed file is fetched again.
        first = read_sources(["dailydialog"])
        with pytest.raises(UserError, match=r"Cannot download .* Put that file in"):
            read_sources(["topical-chat"])
        server.shutdown()
    assert read_sources(["dailydialog"]) == first == [Dialogue(("Hi.", "Hello."), "train", "en", "train")]


def test_the_public_corpora(shared_data, capsys):
    counts = grandpal(
        capsys, "data", shared_data / "dailydialog", shared_data / "topical_chat/test_freq.json"
    )
    assert counts["train"]["dialogues"] == 11_118
    assert counts["test"]["removed"] >= 93 and counts["validation"]["removed"] >= 69
    assert counts["test"]["dialogues"] + counts["test"]["removed"] == 1000 + 539
