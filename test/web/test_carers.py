"""The carers' editors, on a phone."""

import io
import re
from datetime import datetime

import pytest
from web.browsing import PHONE, double_tap, expect
from web.served import BARE, serving, until

from grandpal_dialog.home.files import read_file
from grandpal_dialog.memory.store import Memory, MemoryStore
from grandpal_dialog.people.database import Database
from grandpal_dialog.people.profiles import Profiles
from grandpal_dialog.reminders.store import ReminderStore

SHEET = "Pergunta;Resposta\nOnde é a capela?;No primeiro andar.\n"


def workbook(*rows):
    book, file = pytest.importorskip("openpyxl").Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("carers")
    (folder / "perguntas.csv").write_text(SHEET, "cp1252")
    (folder / "visitas.xlsx").write_bytes(workbook(["Pergunta", "Resposta"], ["Há visitas?", "Não."]))
    with serving(folder, *BARE, "--home-files", folder / "perguntas.csv", folder / "visitas.xlsx") as server:
        yield server


@pytest.fixture(scope="module")
def database(server):
    return Database(server.database)


def test_a_person_from_being_added_to_being_erased(server, database, visit):
    page = visit(server, "/cuidadores/pessoas", **PHONE)
    page.get_by_label("Nome").fill("Gertrudes Quintela")
    page.get_by_label("Identificador").fill("q12")
    page.get_by_role("button", name="Acrescentar").tap()
    page.get_by_label("Ritmo da fala").select_option("devagar")
    page.get_by_label("Assuntos a evitar").fill("a guerra")
    page.get_by_role("button", name="Guardar").tap()
    expect(page.locator(".outcome")).to_have_text("Guardado.")
    person, memories = Profiles(database).get("q12"), MemoryStore(database)
    assert (person.speaking_rate, person.volume, person.avoid) == (0.85, None, "a guerra")

    page.get_by_role("link", name="Memórias").tap()
    double_tap(page.get_by_role("button", name="A pessoa autorizou"))  # It becomes "Retirar a autorização".
    page.get_by_label("Nova memória").fill("O meu gato chama-se Farrusco.")
    told = Memory("A minha neta mora em Faro.", datetime(2020, 1, 1))
    assert memories.change(person.number, added=[told])
    assert server.rows("SELECT consent FROM participants WHERE handle = 'q12'") == [(None,)]
    expect(page.get_by_label("Memória 1")).to_have_value(told.text)  # With no reload.
    page.get_by_label("Memória 1").fill("A minha neta mora em Braga.")
    page.get_by_role("button", name="Corrigir").tap()
    expect(page.locator(".memory")).to_contain_text("escrita pela equipa")
    page.get_by_role("button", name="Acrescentar").tap()
    expect(page.locator(".memory")).to_have_count(2)
    page.get_by_role("button", name="Apagar", exact=True).first.tap()
    expect(page.locator(".memory")).to_have_count(1)
    assert [memory.text for memory in memories.of(person.number)] == ["A minha neta mora em Braga."]
    assert b"Faro" not in server.stored() and b"Farrusco" not in server.stored()
    page.get_by_role("button", name="Retirar a autorização").tap()
    expect(page.locator(".memory")).to_have_count(0)
    assert b"Braga" not in server.stored()

    page.get_by_role("link", name="Perfil").tap()
    page.get_by_label("para sempre").check()
    held = []
    page.route("**/apagar", lambda route: held.append((route, route.fetch())), times=1)
    with page.expect_response(lambda response: response.status == 404):  # Before the form has its answer.
        page.get_by_role("button", name="Apagar esta pessoa").tap()
    ((route, answer),) = until(lambda: page.title() and held)
    route.fulfill(response=answer)
    expect(page.get_by_role("status")).to_contain_text("foram apagados")
    assert b"Gertrudes" not in server.stored()


def test_a_reminder_is_set_changed_and_cancelled(server, database, visit):
    person, reminders = Profiles(database).add("q3", {"name": "Abel"}), ReminderStore(database)
    page = visit(server, f"/cuidadores/pessoas/{person.number}/lembretes", **PHONE)
    new = page.locator("#new")
    new.get_by_label("O que lembrar").fill("Fisioterapia")
    new.get_by_label("Hora").fill("10:30")
    new.locator("[type=date]").fill("2020-01-01")
    new.get_by_role("button", name="Marcar").tap()
    expect(page.locator(".outcome")).to_have_text("Essa hora já passou. Escolha outra.")
    new.get_by_label("quinta").check()
    new.get_by_role("button", name="Marcar").tap()
    page.get_by_text("Alterar").tap()
    page.locator("details").get_by_label("Hora").fill("11:00")
    page.get_by_role("button", name="Guardar").tap()
    expect(page.locator("#reminders")).to_contain_text("às 11:00")
    expect(page.locator("#reminders article")).to_have_count(1)
    (reminder,) = reminders.of(person.number)
    assert (reminder.subject, reminder.weekdays, reminder.due.hour) == ("Fisioterapia", (3,), 11)
    page.get_by_role("button", name="Cancelar").tap()
    expect(page.locator("#reminders")).to_have_text("Não há lembretes.")


def test_the_home_s_facts_are_saved_only_as_a_robot_can_read_them(server, visit):
    page = visit(server, "/cuidadores/casa", **PHONE)
    notes, sheet, book = page.locator("main section").all()

    def save(section, text, outcome):
        section.locator("textarea").fill(text)
        section.get_by_role("button", name="Guardar").press("Enter")
        expect(section.locator(".outcome")).to_contain_text(outcome)
        expect(section.locator("textarea")).to_have_value(text)

    save(notes, "O jantar é às 19h30.", "Guardado.")
    save(notes, "O jantar é às 19h30.\nA missa é ao domingo.", "Guardado.")
    assert len(read_file(server.folder / "casa.txt").notes) == 2
    save(sheet, "Onde é a capela?;No primeiro andar.", "«Pergunta» e «Resposta»")
    assert (server.folder / "perguntas.csv").read_text("cp1252") == SHEET

    notes.locator("textarea").fill("O meu rascunho.")
    (server.folder / "casa.txt").write_text("Outra pessoa escreveu isto.")
    page.reload()
    save(notes, "O meu rascunho.", "Outra pessoa alterou")
    notes.get_by_role("button", name="Repor").tap()
    expect(notes.locator("textarea")).to_have_value("Outra pessoa escreveu isto.")

    good = workbook(["Pergunta", "Resposta"], ["Há visitas?", "Sim, à tarde."])
    for data, outcome in [(good, "Substituído."), (b"not a workbook", re.compile("^(O robô )?[Nn]ão"))]:
        book.locator("[type=file]").set_input_files({"name": "nova.xlsx", "mimeType": "", "buffer": data})
        book.get_by_role("button", name="Substituir", exact=True).press("Enter")
        expect(book.locator(".outcome")).to_contain_text(outcome)
        assert (server.folder / "visitas.xlsx").read_bytes() == good


@pytest.mark.parametrize(
    ("path", "fields", "said"),
    [
        ("", {"id": "q9", "name": " "}, "Escreva o nome"),
        ("", {"id": "?", "name": "Rui"}, "Escreva um identificador"),
        ("", {"id": "Q1", "name": "Rui"}, "O identificador Q1 já pertence a Berta."),
        ("/{}", {"volume": "9"}, "fora dos limites"),
        ("/{}", {"name": "a" * 201}, "mais de 200 caracteres"),
        ("/{}/memorias", {"text": "Gosto de chá."}, "não autorizou"),
        ("/{}/memorias", {"text": "…"}, "Escreva algumas palavras"),
        ("/{}/memorias/gone", {"text": "Olá."}, "foi apagada"),
        ("/{}/lembretes", {"subject": "Chá", "at": "10:00", "day": "9999-12-31"}, "mais de dois anos"),
        ("/{}/lembretes", {"subject": "Chá", "at": "25:00"}, "Falta uma resposta"),
    ],
)
def test_refusals_are_in_portuguese(server, database, path, fields, said):
    server.post("/cuidadores/pessoas", data={"id": "q1", "name": "Berta"})
    response = server.post(
        "/cuidadores/pessoas" + path.format(Profiles(database).get("q1").number), data=fields
    )
    assert response.status_code == 422 and said in response.json()["error"]
