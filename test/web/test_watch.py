"""Orders of arrival that running nodes give only now and then."""

import pytest

from grandpal_dialog.codec import encode
from grandpal_dialog.people.database import Database
from grandpal_dialog.people.participants import People
from grandpal_dialog.turns.json_text import write_object
from grandpal_dialog.turns.records import (
    Action,
    Message,
    Reply,
    ReplyRequest,
    ReplySentence,
    Reset,
    Speaker,
    SpokenSentence,
    UserTurn,
)
from grandpal_dialog.web.watch import Watch


class Topics(dict):
    connected, on = True, dict.__setitem__

    def start_afresh(self):
        return "own reset"

    def send(self, topic, record):
        self[f"dialog/{topic}"](encode(record))


@pytest.fixture
def people(tmp_path):
    people = People(Database(tmp_path / "web.sqlite"))
    people.consent(people.add("Gertrudes"), "Signed form")
    return people


@pytest.fixture
def watch(people):
    watch = Watch(people, Topics())
    watch.begin(1)
    return watch


def recorded(people):
    return [(turn["speaker"], turn["text"]) for turn in people.consented_turns(1)]


def test_words_are_shown_as_they_come_and_recorded_only_when_final(watch, people):
    watch.link.send("heard", UserTurn("a", "Ontem fui"))
    watch.link.send("heard", UserTurn("b"))
    assert [(turn["heard"], turn["draft"]) for turn in watch.view()["turns"]] == [("Ontem fui", True)]
    assert not recorded(people)
    watch.link.send("heard", UserTurn("b", "Ontem fui à feira.", final=True))
    assert [(turn["heard"], turn["draft"]) for turn in watch.view()["turns"]] == [
        ("Ontem fui à feira.", False)
    ]
    assert recorded(people) == [("person", "Ontem fui à feira.")]


def test_a_reply_that_overtakes_its_turn_keeps_its_place_and_its_english(watch, people):
    watch.link.send(
        "speech", ReplySentence("a", 0, "Que bom.", english="How nice.", timings={"dialog": 80.0})
    )
    watch.link.send("prompt", ReplyRequest(Action.GENERATE, "a", (Message(Speaker.PERSON, "I went out."),)))
    watch.link.send("heard", UserTurn("a", "Saí.", reply=Reply(suggestions=("E gostou?",))))
    watch.link.send("spoken", SpokenSentence(ReplySentence("a", 0, "Que bom.", "How nice.")))
    watch.link.send("heard", UserTurn("a", "Saí.", final=True, reply=Reply(suggestions=("E gostou?",))))
    watch.link.send("spoken", SpokenSentence(ReplySentence("a", 1, "Onde?", "Where?")))
    view = watch.view()
    (turn,) = view["turns"]
    assert (turn["english"], turn["said_english"]) == ("I went out.", ["How nice.", "Where?"])
    assert turn["timings"] == {"dialog": 80.0}
    assert [suggestion["text"] for suggestion in view["suggestions"]] == ["E gostou?", "Que bom."]
    assert recorded(people) == [("person", "Saí."), ("robot", "Que bom. Onde?")]


def test_recording_stops_when_the_robot_forgets_the_conversation(watch, people):
    watch.link.send("heard", Reset("a"))
    watch.link.send("heard", UserTurn("b", "Sou uma visita.", final=True))
    assert not recorded(people)


def test_the_reset_that_starts_a_talk_does_not_end_it_by_arriving_late(watch, people):
    watch.seat(1)
    watch.link.send("heard", Reset("own reset"))
    watch.link.send("heard", UserTurn("b", "Bom dia.", final=True))
    assert recorded(people) == [("person", "Bom dia.")]


def test_recording_stops_after_a_long_silence(watch, people, monkeypatch):
    monkeypatch.setattr("grandpal_dialog.web.watch.QUIET", -1)
    watch.link.send("heard", UserTurn("a", "Sou uma visita.", final=True))
    assert not recorded(people)


def test_an_erased_participant_leaves_the_live_view(watch):
    watch.link.send("heard", UserTurn("a", "Caí.", final=True))
    watch.link["dialog/alert"](write_object({"kind": "fall", "text": "Caí."}))
    assert "Gertrudes" in str(watch.view())
    watch.forget(1)
    assert "Caí" not in str(watch.view())
