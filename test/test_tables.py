import openpyxl
import pytest

from grandpal_dialog import UserError, tables
from grandpal_dialog.tables import read_table, read_text, read_yaml

COLUMNS = {"say": ["frase"], "reply": ["reação"]}
ROW = {"say": "Olá, avó", "reply": "Então?"}


def table(tmp_path, text, name="a.csv", **options):
    (tmp_path / name).write_text(text, encoding="utf-8")
    return list(read_table(tmp_path / name, COLUMNS, **options))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["", "é", "Olá", "pão", "“Não”, às 3 — 5 €\nçã", "a: b\n" * 3000 + "avô"])
def test_text_from_any_editor(tmp_path, encoding, text):
    (tmp_path / "a").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert read_text(tmp_path / "a") == text


@pytest.mark.parametrize("separator", tables.SEPARATORS)
def test_title_empty_rows_and_headings_as_typed(tmp_path, separator):
    text = 'Frases do lar, piso 2\n\nREACAO ~notas~ Frase:\n~~\nEntão?~x~"Olá, avó"\n'
    assert table(tmp_path, text.replace("~", separator)) == [(5, ROW)]


def test_commas_in_a_semicolon_file(tmp_path):
    assert table(tmp_path, "frase;reply\nOlá, avó;Então?") == [(2, ROW)]


def test_optional_column(tmp_path):
    assert table(tmp_path, "frase\nOlá, avó", optional=["reply"]) == [(2, {"say": "Olá, avó", "reply": ""})]


def test_no_header(tmp_path):
    assert table(tmp_path, "Título\nOlá, avó;Então?\n", positional=True) == [(2, ROW)]


def test_without_a_header_an_unquoted_comma_is_not_taken_for_the_end_of_a_text(tmp_path):
    with pytest.raises(UserError, match="line 3: more cells than most rows"):
        table(tmp_path, "Yes.,Sim.\nNo.,Não.\nWell, maybe.,Talvez.\n", positional=True)


def test_unquoted_tsv_keeps_its_quotation_marks(tmp_path):
    rows = table(tmp_path, '"Hi," he said\t"Olá\nb\tc\n', "a.tsv", positional=True)
    assert [row["say"] for _, row in rows] == ['"Hi," he said', "b"]


def test_workbook(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Instruções"])
    sheet = book.create_sheet()
    for row in (["Título"], [], [None, "Frase", "Reação"], [None, *ROW.values()], [None, 112, "x"]):
        sheet.append(row)
    book.save(tmp_path / "a.xlsx")
    assert list(read_table(tmp_path / "a.xlsx", COLUMNS)) == [(4, ROW), (5, {"say": "112", "reply": "x"})]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.csv", "frase,x\na,b", "no column headed 'reply' or 'reação'"),
        ("a.csv", "frase,reply,Reply\na,b,c", "two columns headed 'reply'"),
        ("a.csv", "", "no column headed 'say'"),
        ("a.csv", "frase,reply\nOlá, avó,Então?", "line 2: more cells"),
        ("a.csv", 'frase,reply\na,b\n"c,d\ne,f', "line 3.*double quote"),
        ("a.csv", "\0\1\2", "not a text file"),
        ("a.xlsx", "frase,reply", "not an Excel workbook"),
        ("a.ods", "", "Save it as .xlsx"),
    ],
)
def test_bad_tables(tmp_path, name, text, message):
    with pytest.raises(UserError, match=message):
        table(tmp_path, text, name)


def test_missing_and_oversized_files(tmp_path, monkeypatch):
    with pytest.raises(UserError, match="Cannot read"):
        read_text(tmp_path / "none")
    monkeypatch.setattr(tables, "MAX_BYTES", 3)
    with pytest.raises(UserError, match="Split it"):
        table(tmp_path, "frase,reply")


def test_yaml_errors_name_the_line(tmp_path):
    (tmp_path / "a.yaml").write_text("a: 1\nb: c: d\n")
    with pytest.raises(UserError, match=r"a\.yaml, line 2"):
        read_yaml(tmp_path / "a.yaml")
