from datetime import date, datetime, time, timedelta

import openpyxl
import pytest

from grandpal_dialog import UserError
from grandpal_dialog.home.dates import read_span
from grandpal_dialog.home.files import read_file

LUNCH = "Hoje, ao almoço, há canja e pato."
MENUS = {
    "across": ";Terça;Quarta\nAlmoço;Peru;Canja|Pato\nJantar;Ovos;Polvo",
    "down": "Dia,Almoço,Jantar\n3.ª feira,Peru,Ovos\n4.ª feira,Canja|Pato,Polvo",
    "sub-rows": "Ementa\n\n;;Ter;Qua\nAlmoço;Sopa;Nabo;Canja\n;Prato;Peru;Pato\nJantar;Prato;Ovos;Polvo",
    "sections": ";TERÇA;QUARTA\nALMOÇO\nSopa;NABO;CANJA\nPrato;PERU;PATO\nJANTAR;;\nPrato;OVOS;POLVO",
    "a grid a meal": "Almoço;Terça;Quarta\nSopa;Nabo;Canja\nPrato;Peru;Pato\nJantar;Terça;Quarta\n"
    "Prato;Ovos;Polvo",
    "sub-columns": "Lar\nDia;Almoço;;Jantar\n;Sopa;Prato;Prato\nTerça;Nabo;Peru;Ovos\n"
    "Quarta;Canja;Pato;Polvo",
    "a row a meal": "Dia;Refeição;Sopa;Prato\nTerça;Almoço;;Peru\n;Jantar;;Ovos\n"
    "Quarta;Almoço;Canja;Pato\n;Jantar;;Polvo",
    "labels in cells": 'Terça;Quarta\n"Almoço: Peru";"Almoço: Canja\nAlmoço: Pato"\n'
    "Jantar: Ovos;Jantar: Polvo",
    "labels last": "Terça;Quarta;\nPeru;Canja|Pato;Almoço\nOvos;Polvo;Jantar",
    "another column": "Dia;Almoço;Jantar;Doses\nTerça;Peru;Ovos;40\nQuarta;Canja|Pato;Polvo;38",
    "serial dates": "Dia;Data;Almoço;Jantar\nTerça;46392;Peru;Ovos\nQuarta;46393;Canja|Pato;Polvo",
    "dates": ";Terça 05/01;Quarta-feira, 6 de janeiro\nAlmoço;Peru;Canja|Pato\nJantar;Ovos;Polvo",
    "a row of dates": ";Seg;Ter;Qua\n;4-jan;5-jan;6-jan\nAlmoço;Bife;Peru;Canja|Pato\nJantar;Atum;Ovos;Polvo",
    "only dates": "Data;Almoço;Jantar\n2027-01-04;Bife;Atum\n2027-01-05;Peru;Ovos\n"
    "2027-01-06;Canja|Pato;Polvo",
    "two weeks across": "Semana de 28/12 a 03/01\n;Terça;Quarta\nAlmoço;Raia;Bife\nJantar;Atum;Favas\n"
    "Semana de 4 a 10 de janeiro\n;Terça;Quarta\nAlmoço;Peru;Canja|Pato\nJantar;Ovos;Polvo",
    "two weeks down": "Semana de 4 a 10 de janeiro\nDia;Almoço;Jantar\nTerça;Peru;Ovos\n"
    "Quarta;Canja|Pato;Polvo\n"
    "Semana de 11 a 17 de janeiro\nTerça;Raia;Atum\nQuarta;Bife;Favas",
}


@pytest.mark.parametrize("layout", MENUS)
def test_every_layout_gives_the_same_menu(asker, layout):
    ask = asker(ementa_csv=MENUS[layout])
    assert ask("O que é o almoço?") == LUNCH
    assert ask("O que é o almoço?", "E o jantar?") == "Hoje, ao jantar, há polvo."
    assert ask("O que é o jantar?", "E ontem?") == "Ontem, ao jantar, houve ovos."
    assert ask("O que é o almoço amanhã?") == "unknown"


def test_a_table_in_markdown_is_a_grid_among_notes(asker):
    ask = asker(
        lar_md="# Lar\n\nO bar abre às 10h.\n\n| | Terça | Quarta |\n|-|-|-|\n| Almoço | Peru | Pato |\n"
    )
    assert ask("O que é o almoço?") == "Hoje, ao almoço, há pato."
    assert ask("Quando abre o bar?") == "O bar abre às 10h."


def test_a_workbook_with_merged_cells_dates_times_and_questions(asker):
    book = openpyxl.Workbook()
    plan = book.active
    plan.append(["Atividades"])
    plan.append([None, *(datetime(2027, 1, day) for day in (5, 6, 7))])
    plan.append([time(10, 30), "Ginástica"])
    plan.append([time(15), None, "Loto"])
    plan.merge_cells("A1:D1")
    plan.merge_cells("B3:D3")
    questions = book.create_sheet("Perguntas")
    questions.append(["Pergunta", "Resposta"])
    questions.append(["Onde é o bar?", "No jardim."])
    ask = asker(lar_xlsx=book)
    assert ask("Que atividades há hoje?") == "Hoje há ginástica às 10h30 e loto às 15h00."
    assert ask("O que há para fazer amanhã?") == "Amanhã há ginástica às 10h30."
    assert ask("Para que lado fica o bar?") == "No jardim."


def test_a_list_with_hours_and_places(asker):
    ask = asker(
        plano_csv="Atividade;Dia;Hora;Local\nCoro;Quinta;15:00;Salão\nLoto;Sábado;16:00;Bar\n"
        "Terço;Todos os dias;18:00;"
    )
    assert ask("Onde é o coro?") == "Há coro amanhã, quinta-feira, às 15h00 (Salão)."
    assert ask("Quando é o terço?") == "Há terço todos os dias, às 18h00."
    assert ask("Hoje há loto?") == "Para hoje, não tenho isso apontado. Há loto no sábado, às 16h00 (Bar)."


@pytest.mark.parametrize("layout", ["dates", "a row of dates", "only dates", "two weeks across"])
def test_a_dated_menu_is_not_that_of_another_week(asker, layout):
    ask = asker(ementa_csv=MENUS[layout])
    assert ask("O que é o almoço?", now=datetime(2027, 1, 13, 9)) == "unknown"
    assert ask("Quando há polvo?", now=datetime(2027, 1, 12, 9)) in (None, "unknown")


def test_a_dated_menu_takes_the_place_of_the_usual_one(asker):
    ask = asker(usual_csv=";Terça;Quarta\nAlmoço;Raia;Bife", week_csv=MENUS["dates"])
    assert ask("O que é o almoço?") == LUNCH
    assert ask("O que é o almoço?", now=datetime(2027, 1, 13, 9)) == "Hoje, ao almoço, há bife."


def test_a_course_is_told_alone_and_the_diet_only_if_asked(asker):
    rows = "Almoço;Sopa;Nabo;Agrião\n;Prato;Peru;Pato\n;Dieta;Ovos;Pescada\n;Sobremesa;Pera;Pudim"
    ask = asker(ementa_csv=f";;Terça;Quarta\n{rows}")
    assert ask("O que é o almoço?") == "Hoje, ao almoço, há sopa de agrião, pato e pudim."
    assert ask("O que é o almoço?", "E a sobremesa?") == "Hoje, ao almoço, há pudim."
    assert "pescada" in ask("Qual é a dieta de hoje?")


@pytest.mark.parametrize(
    ("title", "first", "length"),
    [
        ("Semana de 4 a 10 de janeiro de 2027", date(2027, 1, 4), 7),
        ("Ementa 04/01/2027 - 10/01/2027", date(2027, 1, 4), 7),
        ("Semana 1: 4-10 jan", date(2027, 1, 4), 7),
        ("04/01-08/01", date(2027, 1, 4), 5),
        ("De 28 de dezembro a 3 de janeiro", date(2026, 12, 28), 7),
        ("De segunda, 4, a domingo, 10 de janeiro", date(2027, 1, 4), 7),
        ("Semana de 04/01/2027", date(2027, 1, 4), 7),
        ("Ementa de 04/01/2027", date(2027, 1, 4), 7),
        ("Plano de janeiro de 2027", date(2027, 1, 1), 31),
    ],
)
def test_the_days_of_a_title(title, first, length):
    around = [first + timedelta(n) for n in range(-10, 45)]
    assert list(filter(read_span(title).holds, around)) == around[10 : 10 + length]


@pytest.mark.parametrize(
    "title", ["Ementa semanal", "Atualizado em 12/12/2026", "Lar 25 de Abril", "Lar do Mar 2"]
)
def test_other_titles_date_nothing(title):
    assert read_span(title) is None


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (";Segunda 05/01/2027;Terça 06/01/2027\nAlmoço;a;b", "not that day of the week"),
        (";Segunda 31/02;Terça 01/03\nAlmoço;a;b", "not a date"),
        (";01/04/2027;01/05/2027;01/06/2027\nAlmoço;a;b;c", "month first"),
        ("De 25 a 31 de fevereiro\n;Segunda;Terça\nAlmoço;a;b", "does not exist"),
        ("Dia;Almoço\nSegunda;a\nTreça;b\nQuarta;c", "'Treça' is not a day"),
        ("Dia;Almoço\nSegnda;a\nTerça;b\nQuarta;c", "'Segnda' is not a day"),
        (";Segunda;Terça\nAlmoço;Sopa; pato;Peru", "more cells than"),
        (";Segunda;Terça\nAlmoço;;", "no filled grid"),
        (";Segunda;Terça\nAlmoço;a;" + "b" * 501, "longer than 500"),
        ("Semana 1\n;Segunda;Terça\nAlmoço;a;b\nSemana 2\n;Segunda;Terça\nAlmoço;c;d", "several weeks"),
    ],
)
def test_a_bad_grid_is_refused_with_its_cause(tmp_path, content, message):
    (tmp_path / "a.csv").write_text(content, "utf-8")
    with pytest.raises(UserError, match=f"a.csv.*{message}"):
        read_file(tmp_path / "a.csv")
