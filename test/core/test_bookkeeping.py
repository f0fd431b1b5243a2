"""The records, requests, history, roll call and the rest of what the gate relies on."""

import pytest

from grandpal_dialog.core.debts import LOST, Debts, debt
from grandpal_dialog.core.history import KEPT_TURNS, History
from grandpal_dialog.core.records import Health, Line, decode, encode
from grandpal_dialog.core.relay import MAX_BEHIND, Relay
from grandpal_dialog.core.requests import MAX_TEXT, URGENT, Request, parse_request
from grandpal_dialog.core.roll_call import SETTLING, SILENT, RollCall


def test_a_line_survives_the_wire():
    line = Line("1", 'Não "sei"', True, 2, replies=["Sim."], timings={"stt": 3})
    assert decode(Line, encode(line)) == line


@pytest.mark.parametrize(
    "text",
    [
        "segredo",
        '["segredo"]',
        '{"text": "segredo"}',
        '{"turn": "1", "segredo": 1}',
        '{"turn": "1", "replies": [1]}',
        '{"turn": "1", "timings": {"segredo": "x"}}',
        '{"turn": "\\ud800"}',
        pytest.param("[" * 50_000, id="deep"),
        pytest.param(encode(Line("1", "segredo" * 70_000)), id="long"),
    ],
)
def test_a_bad_record_is_refused_without_being_quoted(text):
    with pytest.raises(ValueError, match=r"^it is") as error:
        decode(Line, text)
    assert "segredo" not in str(error.value)


def test_requests_are_plain_text_or_json():
    assert parse_request("Olá.").text == "Olá."
    assert parse_request(' {"id": 7, "text": "Olá.", "priority": "Urgent"}') == Request(7, "Olá.", URGENT)
    assert parse_request('{"id": 0, "text": "Sim?", "timeout": 0}', True) == Request(0, "Sim?", 0, 0)


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"text": 3},
        {"text": "x" * (MAX_TEXT + 1)},
        {"text": "a\0b"},
        {"text": "Olá", "priority": "soon"},
        {"text": "Olá", "priority": float("nan")},
        {"text": "Olá", "timeout": -1},
    ],
)
def test_a_bad_request_keeps_its_id_for_the_event(fields):
    request = parse_request(encode({"id": "a"} | fields), question=True)
    assert (request.id, request.text) == ("a", "")
    assert request.problem


def test_history_alternates_and_is_bounded():
    history = History()
    for turn in map(str, range(200)):
        history.heard(Line(turn, f"p{turn}", final=True))
        history.spoken(Line(turn, f"r{turn}"))
    history.spoken(Line("reminder", "s"))
    history.heard(Line("draft", "never confirmed"))
    history.heard(Line("unanswered", "a", final=True))
    turns = history.turns(Line("new", "b"))
    assert turns[-3:] == ["p199", "r199 s", "a b"]
    assert len(turns) <= 2 * KEPT_TURNS


def test_a_flooded_translator_keeps_the_newest_turns_and_every_reset():
    relay, cancelled = Relay(), set()
    lines = [Line("reset", final=True, intent="reset"), *(Line(str(n), "x", final=True) for n in range(100))]
    for line in lines:
        relay.supersede(line)
        relay.add(line, lambda line=line: cancelled.add(line.turn))
    assert cancelled == set(map(str, range(100 - MAX_BEHIND)))


def test_only_a_debt_that_is_neither_named_nor_paid_is_lost():
    debts = Debts()
    debts.paid("answer", "overtaken")
    debts.owed(debt("answer", name) for name in ("overtaken", "alive", "lost"))
    assert debts.elapse(LOST - 1) == []
    debts.owed([debt("answer", "alive")])
    assert debts.elapse(1) == [("answer", {"id": "lost", "text": None})]


def test_the_roll_call_shows_silence_and_even_an_instant_restart():
    roll = RollCall(["stt", "tts"])

    def beat(stt_age, state="ready"):
        roll.hear(Health("tts", "ready", 60))
        roll.hear(Health("stt", state, stt_age))

    assert (roll.state("listening"), roll.trouble) == ("loading", "")
    beat(60, "muted")
    assert (roll.state("listening"), roll.state("speaking")) == ("muted", "speaking")
    beat(0)
    assert (roll.state("listening"), roll.trouble) == ("error", "stt is loading")
    beat(SETTLING)
    assert roll.state("listening") == "listening"
    roll.elapse(SILENT + 0.1)
    assert roll.trouble == "stt is silent, tts is silent"
