"""`grandpal people`."""

from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import pytest

from grandpal_dialog.cli import main
from grandpal_dialog.memory.store import MemoryStore
from grandpal_dialog.people.database import Database
from grandpal_dialog.people.participants import People, Talk
from grandpal_dialog.people.person import Person
from grandpal_dialog.people.profiles import Profiles

SHEET = Path(__file__).with_name("residentes.csv")


@pytest.fixture
def database(tmp_path):
    """Open all along, as a running robot's is."""
    with closing(Database(tmp_path / "data" / "home.sqlite")) as database:
        yield database


@pytest.fixture
def people(database, capsys):
    def run(*words, fails=False):
        assert main(["people", *map(str, words), "--database", str(database.path)]) == int(fails)
        printed = capsys.readouterr()
        return printed.err if fails else printed.out

    return run


@pytest.fixture
def sheet(tmp_path):
    def write(*lines):
        (path := tmp_path / "sheet.csv").write_text("\n".join(lines), "utf-8")
        return path

    return write


def on_disk(database):
    return b"".join(file.read_bytes() for file in database.path.parent.iterdir())


def test_adding_and_changing_a_profile(people, database):
    people("add", "ana", "--name", "Ana", "--gender", "female", "--pace", "0,8", "--avoid", "a guerra")
    ana = Person(1, "ana", "Ana", "female", speaking_rate=0.8, avoid="a guerra")
    assert Profiles(database).get("ANA") == ana
    assert "from 0 to 2" in people("change", "ana", "--name", "Outra", "--volume", "9", fails=True)
    people("change", "ana", "--pace", "", "--volume", "1.5", "--remember", "--new-id", "ana.s")
    assert Profiles(database).everyone() == [
        replace(ana, id="ana.s", speaking_rate=None, volume=1.5, remember=True)
    ]
    assert people("list") == "ana.s  Ana  female  remembered\n"
    assert "Nobody has the id" in people("show", "ana", fails=True)


def test_an_id_never_means_two_people(people, database):
    people("add", "inês", "--name", "Inês")
    assert "already the id of Inês" in people("add", "INÊS", "--name", "Outra", fails=True)
    assert "already the code of Inês" in people("add", "p001", "--name", "Outra", fails=True)
    people("add", "P003", "--name", "Rui")
    people("change", "inês", "--new-id", "P005")
    for name in ("Console", "Console too"):
        People(database).add(name)
    assert sorted(person.id for person in Profiles(database).everyone()) == ["P003", "P005", "P006", "P007"]


def test_show_prints_all_that_is_theirs_and_forget_leaves_none_of_it(people, database):
    database.write("CREATE TABLE later (who INTEGER REFERENCES participants ON DELETE CASCADE, note TEXT)")
    kinds = ("Nome", "Perfil", "Lembrete", "Memoria", "Conversa", "Tabela")
    for number, who in enumerate(("ana", "rui"), 1):
        people("add", who, "--name", f"Nome{who}", "--about", f"Perfil{who}", "--remember")
        people("remind", who, f"Lembrete{who}", "--at", "9:00")
        MemoryStore(database).add(number, f"Memoria{who}")
        People(database).consent(number, "signed")
        People(database).record(Talk(number, "chat"), "turn", "person", f"Conversa{who}")
        database.write("INSERT INTO later VALUES (?, ?)", number, f"Tabela{who}")
    shown = people("show", "ana")
    assert [kind for kind in kinds if f"{kind}ana" not in shown or f"{kind}rui" in shown] == []
    people("forget", "ana")
    left = on_disk(database)
    assert [
        kind for kind in kinds if f"{kind}ana".encode() in left or f"{kind}rui".encode() not in left
    ] == []


def test_withdrawing_consent_erases_memories_and_an_old_sheet_does_not_undo_it(people, database):
    people("import", SHEET)
    MemoryStore(database).add(Profiles(database).get("maria").number, "A neta chama-se Rita.")
    people("change", "maria", "--no-remember")
    assert b"Rita" not in on_disk(database)
    assert "withdrew their consent" in people("import", SHEET)
    assert not Profiles(database).get("maria").remember


def test_import_reads_whole_profiles_and_is_safe_to_repeat(people, database):
    assert people("import", SHEET) == "3 added, 0 changed, 0 unchanged.\n"
    about, avoid = "Foi costureira, em Viseu.", "a morte do marido"
    maria = Person(1, "maria", "Maria da Conceição", "female", 1.5, 0.8, 2, about, avoid, True)
    assert Profiles(database).get("maria") == maria
    people("change", "alda", "--volume", "2")
    assert people("import", SHEET) == "0 added, 0 changed, 3 unchanged.\n"
    assert Profiles(database).get("alda").volume == 2


def test_only_a_clear_yes_is_consent(people, database, sheet):
    cells = ("SIM", "yes", "", "x", "sim?", "talvez", "não", "sim, se a filha deixar")
    printed = people(
        "import", sheet("name;remember", *(f"Pessoa {n};{cell}" for n, cell in enumerate(cells)))
    )
    assert [person.id for person in Profiles(database).everyone() if person.remember] == [
        "pessoa-0",
        "pessoa-1",
    ]
    assert printed.count("not taken for consent") == 4
    assert "does not say to what" in people("import", sheet("Nome;Consentimento", "Eva;sim"))
    assert not Profiles(database).get("eva").remember


def test_codes_in_any_order_and_m_for_mulher(people, sheet):
    people("import", sheet("Código;Nome;Sexo", "P002;Rui;H", "P001;Ana;M"))
    assert people("list") == "P001  Ana  female  not remembered\nP002  Rui  male  not remembered\n"


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("eva;Eva;alto;", "volume must be"),
        ("eva;;;", "name is missing"),
        (";Eva;;", "An id has"),
        ("NOVA;Eva;;", "line 2 too"),
        ("maria;Outra Maria;;", "is the id of Maria da Conceição"),
        ("maria;Maria da Conceição;;não", "--no-remember"),
    ],
)
def test_one_bad_row_imports_nothing(people, database, sheet, row, cause):
    people("import", SHEET)
    before = Profiles(database).everyone()
    message = people("import", sheet("id;nome;volume;memória", "nova;Nova;1;sim", row), fails=True)
    assert "line 3" in message and cause in message
    assert Profiles(database).everyone() == before


def test_staff_add_list_and_cancel_reminders(people):
    people("add", "ana", "--name", "Ana")
    day = date.today() + timedelta(days=3)
    key = people("remind", "ana", "Ir ao dentista", "--at", "17h30", "--on", day).split()[1]
    people("remind", "ana", "Ginástica", "--at", "10:00", "--every", "seg,Thursday")
    assert f"{key}  {day} 17:30  once" in people("remind", "ana")
    people("remind", "ana", "--cancel", key)
    assert people("remind", "ana").endswith("10:00  every mon,thu  by staff  Ginástica\n")
    assert "no reminder" in people("remind", "ana", "--cancel", key, fails=True)
    for option, value in {"--at": "25:00", "--on": "01/02/2027", "--every": "month"}.items():
        assert repr(value) in people("remind", "ana", "Comer", "--at", "9:00", option, value, fails=True)
