"""Reminders are set, corrected, listed and cancelled in conversation."""

from datetime import datetime, timedelta
from pathlib import Path

import pytest

from grandpal_dialog.care.commands import Commands
from grandpal_dialog.dialogue.manager import DialogueManager
from grandpal_dialog.dialogue.responders.care import CommandResponder
from grandpal_dialog.dialogue.responders.reminders import CommandsBesideReminders, ReminderResponder
from grandpal_dialog.people.person import Person, find_person
from grandpal_dialog.reminders.announcer import Announcer
from grandpal_dialog.reminders.store import DAILY, MAX_REMINDERS, ReminderBook
from grandpal_dialog.research.evaluation.reminders import reminder_figures
from grandpal_dialog.runtime.embedder import load_embedder
from grandpal_dialog.settings import Settings
from grandpal_dialog.turns.records import Reset, UserTurn, new_id

WEDNESDAY = datetime(2027, 1, 6, 10, 30)
TERESA = "Lembre-me às cinco de telefonar à Teresa."
SYRUP = "Lembre-me todos os dias às nove da noite do xarope."


class Talk:
    def __init__(self, requests, database):
        self.book, self.now = ReminderBook(database), WEDNESDAY
        self.responder = ReminderResponder(requests, self.book)
        self.manager = DialogueManager([self.responder], Settings(), lambda request: None)
        self.manager.update(person=find_person(database, "ana"), clock=lambda: self.now)

    def __call__(self, *texts):
        """The reply to the last of them, or None if no responder took it."""
        for text in texts:
            turn = self.manager.propose(UserTurn(new_id(), text, final=True))
            self.manager.heard(turn)
        return None if turn.reply.name == "failed" else " ".join(turn.reply.sentences)

    def switch(self, person):
        self.manager.update(person=person)
        self.book.drop_unsaved()
        self.manager.reset(Reset(new_id()))

    @property
    def kept(self):
        return [f"{reminder.due:%d %H:%M} {reminder.subject}" for reminder in self.book.saved.of(1)]


@pytest.fixture
def talk(requests, database):
    return Talk(requests, database)


def test_it_is_read_back_and_then_said(talk):
    assert talk(TERESA) == "Fica anotado: hoje às cinco horas da tarde, lembro-lhe de telefonar à Teresa."
    [due], _ = Announcer(talk.book).tick(datetime(2027, 1, 6, 17), 1)
    assert due.text == "São cinco horas da tarde. Pediu-me que lhe lembrasse de telefonar à Teresa."


def test_a_draft_stores_nothing(talk):
    assert talk.manager.propose(UserTurn("draft", TERESA)).reply.name == "reminder_noted"
    assert talk.kept == []


@pytest.mark.parametrize(
    ("turns", "kept"),
    [
        (["lembra me amanha as 9 de ligar ao meu filho se faz favor"], "07 09:00 ligar ao seu filho"),
        (["Acorde-me às sete."], "07 07:00 acordar"),
        (["Tenho consulta amanhã às quatro, avise-me meia hora antes."], "07 15:30 que tem consulta"),
        (["Lembre-me às oito que amanhã vou ao hospital."], "06 20:00 que amanhã vai ao hospital"),
        (["Esta manhã esqueci-me, lembre-me às cinco de me pentear."], "06 17:00 se pentear"),
        (["Lembre-me de regar as flores.", "Amanhã.", "Dez e meia."], "07 10:30 regar as flores"),
        (["Lembre-me de regar as flores.", "Depois do jantar.", "Às onze."], "06 23:00 regar as flores"),
        (["Avise-me daqui a dez minutos.", "É para tirar o gelo."], "06 10:40 tirar o gelo"),
        (["Quero marcar um lembrete.", "Às três.", "A consulta."], "06 15:00 a consulta"),
        (["Lembre-me hoje às nove da manhã de comer.", "Às onze."], "06 11:00 comer"),
        (["Lembre-me dia 31 de fevereiro às dez de votar.", "Dia 9 às dez."], "09 10:00 votar"),
        ([TERESA, "Não, às seis."], "06 18:00 telefonar à Teresa"),
        ([TERESA, "não é às cinco é às seis"], "06 18:00 telefonar à Teresa"),
        ([TERESA, "Não, amanhã.", "Da manhã."], "07 05:00 telefonar à Teresa"),
        ([TERESA, "Não, à Maria."], "06 17:00 telefonar à Maria"),
        ([TERESA, "Não.", "É para regar as flores."], "06 17:00 regar as flores"),
        ([TERESA, "Olá.", "Mude o lembrete para as sete."], "06 19:00 telefonar à Teresa"),
        ([TERESA, TERESA], "06 17:00 telefonar à Teresa"),
    ],
)
def test_what_is_kept(talk, turns, kept):
    assert "Fica anotado" in talk(*turns)
    assert talk.kept == [kept]


@pytest.mark.parametrize(
    ("days", "weekdays"),
    [
        ("todos os dias", DAILY),
        ("às segundas, quartas e sextas", (0, 2, 4)),
        ("de segunda a sexta", (0, 1, 2, 3, 4)),
        ("todos os dias menos ao domingo", (0, 1, 2, 3, 4, 5)),
    ],
)
def test_repeats(talk, days, weekdays):
    talk(f"Lembre-me {days} às 11h de ir à ginástica")
    assert [reminder.weekdays for reminder in talk.book.saved.of(1)] == [weekdays]
    assert talk.kept == ["06 11:00 ir à ginástica"]


@pytest.mark.parametrize("when", ["de 8 em 8 horas", "às oito e às vinte", "todos os meses às dez"])
def test_a_schedule_that_it_cannot_keep_is_declined(talk, when):
    assert "não ficou anotado" in talk(f"Lembre-me {when} de pôr as gotas.")
    assert talk.kept == []


def test_no_takes_it_back_only_straight_after(talk):
    assert "apaguei" in talk(TERESA, "Não.")
    assert talk.kept == []
    talk(TERESA)
    talk.now += timedelta(minutes=10)
    assert talk("Não.") is None
    assert len(talk.kept) == 1


def test_other_talk_after_the_read_back_changes_nothing(talk):
    for text in ("Não se esqueça!", "Até amanhã.", "Às seis vem a minha filha.", "Não sei se ela atende."):
        assert talk(TERESA, text) is None
        assert talk.kept == ["06 17:00 telefonar à Teresa"]


def test_listing_and_cancelling(talk):
    listed = talk(TERESA, SYRUP, "Que lembretes tenho?")
    assert listed.startswith("Tem dois lembretes.") and listed.index("Teresa") < listed.index("xarope")
    assert "Teresa" not in talk("Tenho lembretes para amanhã?")
    assert talk("Olá.", "Apague o lembrete.").endswith("Qual deles quer apagar?")
    talk("O das cinco.", "Hoje não me lembre do xarope.")
    assert talk.kept == ["07 21:00 o xarope"]
    talk("Apague os lembretes todos.")
    assert talk.kept == []


def test_it_asks_before_cancelling_one_that_was_not_named(talk):
    assert talk(TERESA, "Olá.", "Apague o lembrete de telefonar ao João.").endswith("Quer que o apague?")
    talk("Não.")
    assert len(talk.kept) == 1
    talk("Apague o lembrete da missa.", "Sim.")
    assert talk.kept == []


def test_a_doubtful_request_cancels_nothing_unasked(talk):
    assert talk(TERESA, "Olá.", "Hoje não me lembre essas tristezas.") is None
    assert talk("Cancele a visita da Teresa.").endswith("Quer que o apague?")
    assert len(talk.kept) == 1


def test_a_reminder_from_staff_is_listed_but_cannot_be_cancelled_by_voice(talk):
    talk.book.saved.add(1, "Tomar a insulina", WEDNESDAY + timedelta(hours=1), now=WEDNESDAY)
    assert "insulina" in talk("Que lembretes tenho?")
    for text in ("Apague o lembrete da insulina.", "Mude o lembrete da insulina para as cinco."):
        assert "não posso" in talk(text)
    assert talk.kept == ["06 11:30 Tomar a insulina"]


def test_nothing_reaches_the_next_person(talk, database):
    talk(TERESA)
    talk.switch(find_person(database, "rui"))
    assert talk("Não.") is None
    assert (
        talk("Que lembretes tenho?")
        == talk("Apague os lembretes todos.")
        == "Não tem nenhum lembrete marcado."
    )
    assert len(talk.kept) == 1


def test_for_nobody_known_it_lasts_only_until_the_reset(talk, database):
    talk.switch(Person())
    assert "o lembrete perde-se" in talk(TERESA)
    assert database.rows("SELECT * FROM reminders") == []
    assert "Teresa" in talk("Que lembretes tenho?")
    assert len(Announcer(talk.book).tick(datetime(2027, 1, 6, 17), None)[0]) == 1
    talk.switch(Person())
    assert "Teresa" not in talk("Que lembretes tenho?")


def test_past_the_limit_it_does_not_claim_to_have_noted_it(talk):
    for _ in range(MAX_REMINDERS):
        talk.book.saved.add(1, "Beber água", WEDNESDAY + timedelta(hours=1), now=WEDNESDAY)
    assert "não consigo guardar" in talk(TERESA)
    assert len(talk.kept) == MAX_REMINDERS


def test_commands_leave_it_its_turns_but_still_decline_advice(talk):
    commands = CommandsBesideReminders(CommandResponder(Commands(load_embedder())), talk.responder)
    talk.manager.responders = [commands, talk.responder]
    talk("Lembra-me de tomar dois comprimidos de paracetamol", "cinco horas")
    assert talk.kept == ["06 17:00 tomar dois comprimidos de paracetamol"]
    assert "não posso dar conselhos" in talk("Lembre-me às seis da aspirina. Posso tomar duas?")
    assert talk("Avise-me às quatro.", "Que horas são?").startswith("São dez e meia")


def test_the_held_out_figures(requests):
    figures = reminder_figures(requests, Path(__file__).with_name("held_out.tsv"))
    assert figures["add_right"] >= 93 and figures["cancel_right"] >= 83
    assert figures["list_right"] == figures["look_alikes_right"] == 100
