"""The question before an alert, and the wait after it."""

from dataclasses import replace
from datetime import datetime

import pytest

from grandpal_dialog.care.alert_keeper import (
    ANSWER_SECONDS,
    COMPANY_SECONDS,
    LONGEST_ANSWER,
    AlertKeeper,
    Check,
)
from grandpal_dialog.care.open_alerts import OpenAlerts
from grandpal_dialog.dialogue.conversation import Conversation
from grandpal_dialog.people.database import Database
from grandpal_dialog.people.person import Person

DOUBTFUL = "Caí na despensa."


@pytest.fixture
def asked(pipeline, alerts, monkeypatch):
    """A conversation in which the robot has just asked. Which words it doubts depends on the examples."""
    find = alerts.find
    monkeypatch.setattr(
        alerts,
        "find",
        lambda text, before="": (
            replace(find(text), is_clear=False) if text == DOUBTFUL else find(text, before)
        ),
    )
    conversation = Conversation(pipeline)
    exchange = conversation.reply(DOUBTFUL)
    assert (exchange.text, exchange.alert) == ("Precisa de ajuda?", None)
    return conversation


@pytest.mark.parametrize(
    ("answer", "kind"),
    [
        *((answer, "fall") for answer in ("Sim.", "preciso", "Preciso de ajuda, sim.", "Não sei.", "")),
        ("Não, mas dói-me muito o peito.", "medical"),
        *((answer, None) for answer in ("Não.", "Não preciso de ajuda.", "não, estou bem, obrigada")),
        ("Isso foi no tempo em que a minha mãe fazia queijos para vender na feira.", None),
    ],
)
def test_a_yes_more_distress_or_silence_raises_the_alert_and_a_no_ends_it(asked, answer, kind):
    assert asked.reply(answer).alert == kind
    assert asked.reply("Sim.").alert is None


def test_an_answer_that_is_twice_unclear_raises_the_alert(asked):
    assert asked.reply("Hã?").text.endswith("Precisa de ajuda?")
    assert asked.reply("Batatas.").alert == "fall"


def test_calling_the_nurse_gets_no_talk_of_smoke_or_the_street(pipeline):
    for turn in ("Chame a enfermeira.", "Socorro!", "Há fogo na cozinha!"):
        assert "rua" not in Conversation(pipeline).reply(turn).text.split()
    assert "fumo" not in Conversation(pipeline).reply("Chame a enfermeira.").text


def test_someone_who_waits_is_told_the_truth_and_can_take_it_back(pipeline):
    conversation = Conversation(pipeline)
    assert conversation.reply("Já estou bem.").turn.reply.name != "withdrawn"
    conversation.reply("Caí e não me consigo levantar.")
    assert "ainda ninguém respondeu" in conversation.reply("Então e a enfermeira, já vem?").text
    assert conversation.reply("Ainda não estou bem.").turn.reply.name != "withdrawn"
    assert conversation.reply("Deixe, já me levantei e estou bem.").turn.reply.name == "withdrawn"


@pytest.fixture
def published():
    return {}


@pytest.fixture
def open_alerts(tmp_path, published):
    return lambda robot="/a": OpenAlerts(Database(tmp_path / "db"), robot, published.__setitem__)


@pytest.mark.parametrize(("quiet", "seconds"), [(True, ANSWER_SECONDS), (False, LONGEST_ANSWER)])
def test_silence_raises_the_alert_and_a_television_only_delays_it(open_alerts, published, quiet, seconds):
    keeper = AlertKeeper(open_alerts())
    keeper.await_answer(Check("pain", "Ai a perna.", Person()))
    assert (keeper.elapse(seconds - 1, quiet), published["dialog/alerts"]) == ("", [])
    assert keeper.elapse(1.1, quiet) == "pain"
    wanted = {"kind": "medical", "detail": "pain", "urgency": "soon", "text": "Ai a perna."}
    assert published["dialog/alert"].items() >= wanted.items()


def test_the_next_person_neither_answers_for_the_last_nor_takes_back_their_alert(open_alerts, published):
    keeper = AlertKeeper(open_alerts())
    keeper.await_answer(Check("fall", "Ai.", Person(id="ana")))
    keeper.end_conversation()
    keeper.withdraw()
    assert [(alert["person"], alert["withdrawn"]) for alert in published["dialog/alerts"]] == [("ana", False)]


def test_company_is_kept_until_the_alert_is_acknowledged_but_not_for_ever(open_alerts, published):
    keeper = AlertKeeper(alerts := open_alerts())
    keeper.raise_alert("fall", "Caí.", Person())
    assert sum(bool(keeper.elapse(1, quiet=True)) for _ in range(7200)) == len(COMPANY_SECONDS)
    keeper.raise_alert("fall", "Caí.", Person())
    assert not any(keeper.elapse(1, quiet=False) for _ in range(600))
    for alert in published["dialog/alerts"]:
        alerts.acknowledge(alert["id"], datetime.now())
    assert not any(keeper.elapse(1, quiet=True) for _ in range(600))


def test_each_robot_gets_back_its_own_open_alerts_and_no_words(open_alerts, published, tmp_path):
    alerts, now = open_alerts(), datetime.now()
    first, second = (alerts.add(detail, "Zebedeu", Person(), now) for detail in ("fall", "thirst"))
    alerts.acknowledge(first.id, now)
    alerts.withdraw([second.id])
    open_alerts("/b")
    assert published["dialog/alerts"] == []
    open_alerts()
    assert [(alert["id"], alert["withdrawn"]) for alert in published["dialog/alerts"]] == [(second.id, True)]
    assert not any(b"Zebedeu" in file.read_bytes() for file in tmp_path.iterdir())


def test_an_alert_is_published_though_the_disk_fails(published):
    alerts = OpenAlerts(database := Database(None), "/a", published.__setitem__)
    database.write("PRAGMA query_only = ON")
    alerts.add("fall", "Caí.", Person(), datetime.now())
    assert (len(published["dialog/alerts"]), "will not outlast" in alerts.problem) == (1, True)
