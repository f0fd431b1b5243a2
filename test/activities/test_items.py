"""The items, their files, and the judging of guesses."""

from collections import Counter

import openpyxl
import pytest

from grandpal_dialog import UserError
from grandpal_dialog.activities.guesses import is_right
from grandpal_dialog.activities.items import KINDS, MAX_ITEMS, Item, read_items
from grandpal_dialog.activities.library import Library, shipped_items
from grandpal_dialog.runtime.embedder import load_embedder


def written(folder, name, text):
    (folder / name).write_text(text, "utf-8")
    return folder / name


def test_the_shipped_items_are_many_and_can_be_solved():
    items = shipped_items()
    assert len({item.key for item in items}) == len(items) >= 320
    assert min(Counter(item.kind for item in items)[kind] for kind in KINDS) >= 20
    assert [item for item in items for answer in item.answers if not is_right(item, answer)] == []
    assert [item.text for item in items if is_right(item, item.text) or is_right(item, item.hint)] == []


@pytest.mark.parametrize(
    ("answer", "right", "wrong"),
    [
        ("o caracol", ["CARACOL", "é o cara col", "um caracolzinho", "caracóis"], ["o cavalo", "a cara"]),
        ("o alho", ["oalho", "são os alhos", "acho que é o alhu"], ["o olho", "o galho"]),
        ("o botão", ["botões", "butao"], ["a bota"]),
        ("o guarda-chuva", ["guarda chuva", "guardachuva"], ["o guarda fatos"]),
        ("doze", ["12", "são doze cordas"], ["dez", "doze ou treze", "dois"]),
        ("1143", ["mil cento e quarenta e três"], ["1144"]),
        ("Dom Afonso Henriques", ["afonso enriques", "D. Afonso"], ["Afonso Costa", "Dom Dinis"]),
        ("enche a galinha o papo", ["a galinha enche o papo", "enche a galinha o pato"], ["enche o saco"]),
    ],
)
def test_guesses(answer, right, wrong):
    item = Item("", "quiz", "Qual é?", (answer,))
    assert [guess for guess in right + wrong if is_right(item, guess)] == right


def test_a_sheet_a_workbook_and_yaml_give_the_same(tmp_path):
    sheet = written(tmp_path, "a.csv", "Jogos\n\nRESPOSTA,tipo,Texto\n3|três,Pergunta,Quantos pisos há?\n")
    yaml = written(tmp_path, "a.yaml", "- {kind: quiz, text: 'Quantos pisos há?', answer: [3, três]}")
    book = openpyxl.Workbook()
    book.active.append(["Pergunta", "Resposta"])
    book.active.append(["Quantos pisos há?", "3\ntrês"])
    book.save(tmp_path / "Perguntas.xlsx")
    (item,) = read_items(sheet)
    assert (item.kind, item.text, item.answers) == ("quiz", "Quantos pisos há?", ("3", "três"))
    assert read_items(yaml) == read_items(tmp_path / "Perguntas.xlsx") == [item]


def test_keys_survive_edits(tmp_path):
    before = "Texto;Resposta;Chave\nCai de pe;chuva;\nBranco é;ovo;7\n"
    after = "Texto;Resposta;Chave\nNova;x;\nGalinha o põe;ovo;7\nCai, de pé!;a chuva|água;\n"
    old, new = ([i.key for i in read_items(written(tmp_path, "adivinhas.csv", t))] for t in (before, after))
    assert old == new[:0:-1]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.csv", "Tipo;Texto\nadivinha;Branco é", "line 2: the answer is missing"),
        ("a.csv", "Tipo;Texto\nfado;Olá", "'fado' is not a kind"),
        ("a.csv", "Texto;Resposta\nOlá;x", "the kind is missing"),
        ("a.csv", "Tipo;Texto;Resposta\nquiz;Olá;a\nquiz;olá!;b", "line 3: an earlier item"),
        ("contos.csv", "Texto\n" + "a" * 3001, "longer than"),
        ("contos.csv", "\n".join(["Texto", *map(str, range(MAX_ITEMS + 1))]), "more than"),
        ("a.yaml", "olá", "must be a list"),
        ("a.yaml", "- {kind: quiz, text: Olá, answer: no}", "item 1: put quotes"),
    ],
    ids=range(8),
)
def test_a_bad_file_is_explained(tmp_path, name, text, message):
    with pytest.raises(UserError, match=message):
        read_items(written(tmp_path, name, text))


def test_a_bad_file_is_named_and_the_rest_work(tmp_path):
    good = written(tmp_path, "contos.csv", "Texto\nEra uma vez.")
    library = Library(load_embedder(), [tmp_path / "missing.csv", good])
    assert "missing.csv" in " ".join(library.problems)
    assert len(library.items) == len(shipped_items()) + 1
