"""The records, the requests, the health monitor and the rest of what the scheduler relies on."""

import pytest

from grandpal_dialog.codec import encode, read_record
from grandpal_dialog.turns.health_monitor import SETTLING, SILENT, HealthMonitor
from grandpal_dialog.turns.json_text import write_object
from grandpal_dialog.turns.latest_work import LatestWork
from grandpal_dialog.turns.pending_requests import LOST, PendingRequests, pending_key
from grandpal_dialog.turns.records import Health, Intent, Reply, Reset, UserTurn
from grandpal_dialog.turns.requests import MAX_TEXT, URGENT, Request, parse_request


@pytest.mark.parametrize(
    "record",
    [
        UserTurn("1", 'Não "sei"', True, reply=Reply(Intent.CHAT, "bank", ("Sim.",)), timings={"stt": 3}),
        Reset("1"),
    ],
)
def test_a_record_survives_the_wire(record):
    assert read_record("dialog/heard", encode(record)) == record


@pytest.mark.parametrize(
    "text",
    [
        "segredo",
        '["segredo"]',
        '{"id": "1", "text": "segredo"}',
        '{"type": "UserTurn", "text": "segredo"}',
        '{"type": "ReplyEnd", "turn": "segredo"}',
        '{"type": "UserTurn", "id": "1", "reply": {"intent": "segredo"}}',
        '{"type": "UserTurn", "id": "1", "timings": {"segredo": "x"}}',
        '{"type": "UserTurn", "id": "\\ud800"}',
        pytest.param("[" * 50_000, id="deep"),
        pytest.param(encode(UserTurn("1", "segredo" * 70_000)), id="long"),
    ],
)
def test_a_bad_record_is_refused_without_being_quoted(text):
    with pytest.raises(ValueError, match=r"^it is") as error:
        read_record("dialog/heard", text)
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
    request = parse_request(write_object({"id": "a"} | fields), question=True)
    assert (request.id, request.text) == ("a", "")
    assert request.problem


def test_work_for_a_new_turn_cancels_all_for_the_last():
    work, cancelled = LatestWork(), []
    for job, turn in enumerate(["a", "a", "b", "b", None, None]):
        work.begin(turn)
        work.add(lambda job=job: cancelled.append(job))
        assert sorted(cancelled) == [*range([0, 0, 2, 2, 4, 5][job])]


def test_only_a_request_that_is_neither_listed_nor_closed_is_lost():
    pending = PendingRequests()
    pending.closed("answer", "overtaken")
    pending.listed(pending_key("answer", name) for name in ("overtaken", "alive", "lost"))
    assert pending.elapse(LOST - 1) == []
    pending.listed([pending_key("answer", "alive")])
    assert pending.elapse(1) == [("answer", {"id": "lost", "text": None, "choice": None, "reason": "failed"})]


def test_the_health_monitor_shows_silence_and_even_an_instant_restart():
    monitor = HealthMonitor(["stt", "tts"])

    def beat(stt_age, state="ready"):
        monitor.hear(Health("tts", "ready", 60))
        monitor.hear(Health("stt", state, stt_age))

    assert (monitor.state("listening"), monitor.trouble) == ("loading", "")
    beat(60, "muted")
    assert (monitor.state("listening"), monitor.state("speaking")) == ("muted", "speaking")
    beat(0)
    assert (monitor.state("listening"), monitor.trouble) == ("error", "stt is loading")
    beat(SETTLING)
    assert monitor.state("listening") == "listening"
    monitor.elapse(SILENT + 0.1)
    assert monitor.trouble == "stt is silent, tts is silent"
