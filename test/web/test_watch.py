"""Orders of arrival that running nodes give only now and then."""

import threading
from contextlib import closing
from functools import partial

import pytest
from web.served import PATIENCE

from grandpal_dialog.codec import encode
from grandpal_dialog.people.database import Database
from grandpal_dialog.people.participants import People
from grandpal_dialog.people.person import Person
from grandpal_dialog.turns.records import (
    Action,
    Health,
    Message,
    Reply,
    ReplyRequest,
    ReplySentence,
    Reset,
    Speaker,
    SpokenSentence,
    UserTurn,
)
from grandpal_dialog.web.robots import Robots
from grandpal_dialog.web.watch import Watch
from grandpal_dialog.web.writer import Writer


class Topics:
    """Both of the console's links, to one robot that does at once what it is told."""

    own = "/"

    def __init__(self):
        self.sent, self.callbacks = [], {}
        self.on = self.callbacks.__setitem__

    def start(self, receive):
        self.receive = partial(receive, self.own)

    def beat(self, node="tts"):
        self.receive("dialog/health", encode(Health(node, "ready")))

    def send(self, robot, topic, text):
        self.sent.append((topic, text))
        if topic == "dialog/person":
            self.receive("dialog/current_person", text)

    def start_afresh(self):
        """What was still on its way arrives after the call has returned."""
        late = [UserTurn("a", "O meu segredo.", final=True), Reset("the switch"), Reset("own reset")]
        self.delivery = threading.Timer(0.05, lambda: [self.publish("heard", record) for record in late])
        self.delivery.start()
        return "own reset"

    def publish(self, topic, record):
        self.callbacks[f"dialog/{topic}"](encode(record))


@pytest.fixture
def people(tmp_path):
    people = People(Database(tmp_path / "web.sqlite"))
    people.consent(people.add("Gertrudes"), "Signed form")
    return people


@pytest.fixture
def writer(people, tmp_path):
    with closing(Writer(tmp_path / "web.sqlite")) as writer:
        yield writer


@pytest.fixture
def watch(writer, monkeypatch):
    monkeypatch.setattr("grandpal_dialog.web.robots.SILENT", PATIENCE)
    link = Topics()
    watch = Watch(writer, link, Robots(link))
    link.beat()
    watch.begin(1)
    return watch


@pytest.fixture
def recorded(people, writer):
    def turns():
        writer.flush(PATIENCE)
        return [(turn["speaker"], turn["text"]) for turn in people.consented_turns(1)]

    return turns


def test_words_are_shown_as_they_come_and_recorded_only_when_final(watch, recorded):
    watch.link.publish("heard", UserTurn("a", "Ontem fui"))
    watch.link.publish("heard", UserTurn("b"))
    assert [(turn["heard"], turn["draft"]) for turn in watch.view()["turns"]] == [("Ontem fui", True)]
    assert not recorded()
    watch.link.publish("heard", UserTurn("b", "Ontem fui à feira.", final=True))
    assert [(turn["heard"], turn["draft"]) for turn in watch.view()["turns"]] == [
        ("Ontem fui à feira.", False)
    ]
    assert recorded() == [("person", "Ontem fui à feira.")]


def test_a_reply_that_overtakes_its_turn_keeps_its_place_and_its_english(watch, recorded):
    watch.link.publish(
        "speech", ReplySentence("a", 0, "Que bom.", english="How nice.", timings={"dialog": 80.0})
    )
    watch.link.publish(
        "prompt", ReplyRequest(Action.GENERATE, "a", (Message(Speaker.PERSON, "I went out."),))
    )
    watch.link.publish("heard", UserTurn("a", "Saí.", reply=Reply(suggestions=("E gostou?",))))
    watch.link.publish("spoken", SpokenSentence(ReplySentence("a", 0, "Que bom.", "How nice.")))
    watch.link.publish("heard", UserTurn("a", "Saí.", final=True, reply=Reply(suggestions=("E gostou?",))))
    watch.link.publish("spoken", SpokenSentence(ReplySentence("a", 1, "Onde?", "Where?")))
    view = watch.view()
    (turn,) = view["turns"]
    assert (turn["english"], turn["said_english"]) == ("I went out.", ["How nice.", "Where?"])
    assert turn["timings"] == {"dialog": 80.0}
    assert [suggestion["text"] for suggestion in view["suggestions"]] == ["E gostou?", "Que bom."]
    assert recorded() == [("person", "Saí."), ("robot", "Que bom. Onde?")]


def test_recording_stops_when_the_robot_forgets_the_conversation(watch, recorded):
    watch.link.publish("heard", Reset("a"))
    watch.link.publish("heard", UserTurn("b", "Sou uma visita.", final=True))
    assert not recorded()


def test_what_arrives_late_neither_enters_a_new_talk_nor_ends_it(watch, recorded):
    watch.seat(Person(1, "P001"))
    watch.link.delivery.join()
    watch.link.publish("heard", UserTurn("b", "Bom dia.", final=True))
    assert recorded() == [("person", "Bom dia.")]


def test_recording_stops_after_a_long_silence(watch, recorded, monkeypatch):
    monkeypatch.setattr("grandpal_dialog.web.watch.QUIET", -1)
    watch.link.publish("heard", UserTurn("a", "Sou uma visita.", final=True))
    assert not recorded()
    assert watch.link.sent == [("dialog/person", "")]


def test_an_erased_participant_leaves_the_live_view(watch):
    watch.link.publish("heard", UserTurn("a", "Caí.", final=True))
    watch.forget(Person(1, "P001"))
    assert "Caí" not in str(watch.view())
    assert watch.link.sent == [("dialog/person", "")]


def test_only_a_heartbeat_of_a_node_that_gives_the_state_keeps_it_on_show(monkeypatch):
    monkeypatch.setattr("grandpal_dialog.web.robots.SILENT", PATIENCE)
    robots = Robots(link := Topics())
    link.receive("dialog/state", "listening")
    link.receive("dialog/current_person", "")
    link.beat("dialog")
    assert robots.watched.state == "absent"
    link.beat("tts")
    assert robots.watched.state == "listening"


def test_an_acknowledgement_is_sent_until_the_robot_drops_the_alert():
    robots = Robots(link := Topics())
    robots.acknowledge("a")  # From a page that was open before the console restarted.
    link.receive("dialog/alerts", '[{"id": "a"}, {"id": "b"}]')
    assert robots.watched.open_alerts == [{"id": "b"}]
    link.beat()
    link.receive("dialog/alerts", '[{"id": "b"}]')
    link.beat()
    assert link.sent == [("dialog/acknowledge", "a")] * 2
