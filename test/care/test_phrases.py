import re
from datetime import datetime

import pytest

from grandpal_dialog import UserError
from grandpal_dialog.care.commands import REFUSALS
from grandpal_dialog.care.cries import DETAILS
from grandpal_dialog.care.filter import unfit
from grandpal_dialog.care.phrases import Phrases
from grandpal_dialog.portuguese.sentences import split_sentences
from grandpal_dialog.portuguese.spoken import spoken_form

NOW = datetime(2026, 3, 16, 15, 15)
OTHERS = [*REFUSALS, "slower", "faster", "louder", "quieter", "unsure", "failed", "nothing_to_repeat"]


@pytest.mark.parametrize(
    ("hour", "minute", "said"),
    [
        (0, 0, "É meia-noite."),
        (1, 0, "É uma hora da madrugada."),
        (9, 0, "São nove horas da manhã."),
        (11, 50, "É meio-dia menos dez."),
        (12, 30, "É meio-dia e meia."),
        (12, 45, "É uma menos um quarto da tarde."),
        (14, 15, "São duas e um quarto da tarde."),
        (15, 1, "São três e um minuto da tarde."),
        (21, 16, "São nove e dezasseis da noite."),
        (23, 55, "É meia-noite menos cinco."),
    ],
)
def test_the_time_is_said_as_in_portugal(hour, minute, said):
    assert Phrases().say("time", NOW.replace(hour=hour, minute=minute)) == said


def test_day_and_date():
    assert Phrases().say("day", NOW) == "Hoje é segunda-feira, dia 16 de março."
    assert Phrases().say("date", NOW) == "Hoje é segunda-feira, dia 16 de março de 2026."


@pytest.mark.parametrize("kind", ["self_harm", "fire", "fall", "medical", "help"])
def test_an_alert_s_reply_says_whom_to_ring(kind):
    assert re.search("112|SNS 24", Phrases().say(kind, NOW))


def test_a_wish_to_die_is_given_the_prevention_line_digit_by_digit():
    reply = Phrases().say("self_harm", NOW)
    assert all(number in reply for number in ("1411", "808 24 24 24", "112"))
    assert any("um quatro um um" in spoken_form(sentence) for sentence in split_sentences(reply))


@pytest.mark.parametrize("intent", [*DETAILS, *OTHERS])
def test_replies_are_polite_and_claim_nothing(intent):
    reply = Phrases().say(intent, NOW)
    assert not re.search(r"\b(você|tu|te|teu|tua|contigo|senhora?)\b", reply, re.I)
    assert [unfit(sentence, "pt") for sentence in split_sentences(reply) if unfit(sentence, "pt")] == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_operator_s_file_replaces_only_what_it_names(tmp_path, encoding):
    path = tmp_path / "phrases.yaml"
    path.write_text("Self-harm: Toque à campainha.\r\n\r\ntime: '{time}, {weekday}.'\r\n", encoding)
    phrases = Phrases(path)
    assert phrases.say("self_harm", NOW) == "Toque à campainha."
    assert phrases.say("time", NOW) == "São três e um quarto da tarde, segunda-feira."
    assert phrases.say("fall", NOW) == Phrases().say("fall", NOW)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("queda: Calma.", "no phrase is called 'queda'"),
        ("fall:", "needs one text"),
        ("fall: [a, b]", "needs one text"),
        ("fall: Olá {name}.", "braces only for"),
        ("fall: Olá {time.__class__}.", "braces only for"),
        ("fall: " + "a " * 600, "longer than"),
        ("- Calma.", "one phrase a line"),
        ("fall: Calma: ligue.", "line 1"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_refused_with_the_cause(tmp_path, content, message):
    path = tmp_path / "phrases.yaml"
    path.write_text(content, "utf-8")
    with pytest.raises(UserError, match=message):
        Phrases(path)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(UserError, match="absent"):
        Phrases(tmp_path / "absent.yaml")
