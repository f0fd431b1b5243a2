"""Numbers, clock times, delays and days are read from what was said."""

from datetime import date, timedelta

import pytest

from grandpal_dialog.portuguese.days import read_day
from grandpal_dialog.portuguese.numbers import read_number
from grandpal_dialog.portuguese.spoken import cardinal
from grandpal_dialog.portuguese.times import find_times, read_delay, read_time

WEDNESDAY = date(2027, 1, 6)


def test_numbers_that_the_voice_spells_are_read_back():
    for number in [*range(130), 200, 999, 1000, 1001, 1938, 21_500]:
        assert read_number(f"São {cardinal(number, feminine=number % 2 == 0)}.") == number


def test_other_numbers():
    said = {
        "37,5": 37.5,
        "sete e meio": 7.5,
        "Meia dúzia": 6,
        "um oito, talvez": 8,
        "só uma": 1,
        "1.500": 1500,
    }
    said |= {"trinta e seis vírgula oito": 36.8, "cinco e dez": 5, "não sei": None}
    assert {text: read_number(text) for text in said} == said


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("às cinco", "05:00 17:00"),
        ("as 5 de ligar", "05:00 17:00"),
        ("cinco e meia da tarde", "17:30"),
        ("um quarto para as oito", "07:45 19:45"),
        ("às vinte e cinco para a uma", "00:35 12:35"),
        ("às oito menos dez da noite", "19:50"),
        ("17h30", "17:30"),
        ("às 08:15", "08:15"),
        ("pelas 17.30", "17:30"),
        ("às vinte e uma e trinta", "21:30"),
        ("ao meio-dia e meia", "12:30"),
        ("à meia-noite", "00:00"),
        ("à uma", "01:00 13:00"),
        ("às duas da noite", "02:00"),
        ("amanhã de manhã, lá para as nove horas", "09:00"),
        ("às oito, o comprimido da noite", "08:00 20:00"),
        ("dia 12 às 15h", "15:00"),
        ("dia doze para as três", "03:00 15:00"),
        ("telefonar às duas netas", ""),
        ("ir a uma consulta", ""),
        ("daqui a uma hora e meia", ""),
        ("esperei duas horas", ""),
        ("às 25h", ""),
        ("às 17h75", ""),
    ],
)
def test_clock_times(text, readings):
    assert " ".join(f"{at:%H:%M}" for found in find_times(text) for at in found.value.readings) == readings


def test_a_number_alone_is_a_time_only_when_one_was_asked_for():
    assert read_time("Cinco.") is None
    assert read_time("Cinco.", bare=True).likely.hour == 17


def test_delays():
    said = {
        "daqui a meia hora": 30,
        "dentro de 10 minutos": 10,
        "daqui a hora e meia": 90,
        "daqui a 1h15": 75,
    }
    said |= {"daqui a um quarto de hora": 15, "daqui a duas horas e vinte": 140}
    assert {text: read_delay(text) / timedelta(minutes=1) for text in said} == said
    assert read_delay("saio daqui a pé") is None


def test_days():
    said = {"amanhã": "01-07", "depois de amanha": "01-08", "ontem": "01-05", "na sexta": "01-08"}
    said |= {"na quarta-feira": "01-13", "esta quarta": "01-06", "sexta da próxima semana": "01-15"}
    said |= {"dia 12": "01-12", "no dia dois": "02-02", "a 3 de Março": "03-03", "para a semana": "01-13"}
    said |= {"domingo passado": "01-03", "de hoje a oito": "01-13", "daqui a três dias": "01-09"}
    assert {text: f"{read_day(text, WEDNESDAY):%m-%d}" for text in said} == said
    assert read_day("no domingo", WEDNESDAY, past=True) == date(2027, 1, 3)
    for text in ("a segunda vez", "na quinta do meu tio", "31 de fevereiro", "daqui a 999999999 semanas"):
        assert read_day(text, WEDNESDAY) is None
