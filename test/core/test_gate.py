from collections import defaultdict

import pytest
from simulation import Phrases

from grandpal_dialog.core.gate import MAX_QUEUE, Gate
from grandpal_dialog.core.records import Line
from grandpal_dialog.core.requests import URGENT, Request


class Driven(Gate):
    def __init__(self):
        self.out = defaultdict(list)
        super().__init__(Phrases(), lambda topic, value: self.out[topic].append(value))

    @property
    def events(self):
        return [(event["id"], event["event"]) for event in self.out["dialog/events"]]

    def say(self, name, **fields):
        return self.request(Request(name, **fields), [name])

    def play(self):
        while self.current:
            self.started()
            self.finished()
        return self.out["robot_utterance"]


@pytest.fixture
def gate():
    return Driven()


def test_requests_wait_for_the_person_and_the_reply_then_go_by_priority(gate):
    gate.heard(Line("1"))
    for name, priority in [("low", -1), ("first", 0), ("second", 0), ("high", 10)]:
        gate.say(name, priority=priority)
    assert gate.current is None
    gate.heard(Line("1", "olá", final=True, intent="bank"))
    assert gate.play() == ["bank/1", "high", "first", "second", "low"]


def test_what_is_urgent_talks_over_the_person_and_only_stop_ends_it(gate):
    gate.heard(Line("1"))
    gate.say("fire", priority=URGENT)
    gate.started()
    gate.heard(Line("1", "olá"))
    assert gate.current.text == "fire"
    gate.heard(Line("2", "pára", intent="stop"))
    assert gate.events == [("fire", "interrupted")]


@pytest.mark.parametrize("priority", [0, URGENT])
def test_an_answer_given_over_the_question_counts(gate, priority):
    gate.say("well?", priority=priority, timeout=5)
    gate.started()
    gate.heard(Line("1", "sim", final=True, intent="bank"))
    assert gate.out["answer"] == [{"id": "well?", "text": "sim"}]
    assert gate.play() == ["well?"]


def test_a_question_outlasts_a_request_to_repeat_and_does_not_expire_in_mid_answer(gate):
    gate.say("well?", timeout=5)
    gate.play()
    gate.heard(Line("1", "como?", final=True, intent="repeat"))
    assert gate.play() == ["well?", "repeat/1"]
    gate.heard(Line("2"))
    gate.elapse(60)
    gate.heard(Line("2", "caí", final=True, intent="fall"))
    assert gate.out["answer"] == [{"id": "well?", "text": "caí"}]
    assert gate.play()[-1] == "fall/2"


def test_a_cough_pauses_and_words_interrupt(gate):
    gate.request(Request("r"), ["one", "two"])
    gate.started()
    gate.heard(Line("cough"))
    assert gate.current is None
    gate.heard(Line("cough", final=True))
    assert gate.current.text == "one"
    gate.heard(Line("1", "espere"))
    assert [(e["event"], e["text"]) for e in gate.out["dialog/events"]] == [("interrupted", "one")]


@pytest.mark.parametrize(("seconds", "generating"), [(9, True), (0, False)])
def test_a_reply_that_never_comes_becomes_an_apology(gate, seconds, generating):
    gate.heard(Line("1", "olá", final=True))
    gate.elapse(seconds, generating)
    gate.generated(Line("1", "too late"))
    assert gate.play() == ["failed/1"]
    assert gate.events == [("1", "failed")]


def test_pieces_of_two_attempts_are_not_joined(gate):
    gate.heard(Line("1", "olá", final=True))
    gate.generated(Line("1", "old", attempt="a"))
    gate.generated(Line("1", "new", attempt="b", index=1))
    assert gate.play() == ["old"]


def test_a_full_queue_refuses_with_an_event_but_has_room_for_the_urgent(gate):
    gate.heard(Line("1"))
    assert not any(gate.say(str(number)) for number in range(MAX_QUEUE))
    assert gate.say("extra") == "the queue is full"
    assert not gate.say("fire", priority=URGENT)
    assert gate.events == [("extra", "failed")]


def test_a_turn_that_a_dead_recogniser_began_does_not_hold_the_floor(gate):
    gate.heard(Line("1", "um rascunho", intent="bank"))
    gate.say("reminder")
    gate.release()
    assert gate.play() == ["reminder"]


def test_an_operator_silences_small_talk_until_the_lease_ends_but_never_alerts(gate):
    gate.operator = 3
    for turn, intent in [("1", "bank"), ("2", "fall")]:
        gate.heard(Line(turn, "x", final=True, intent=intent))
        gate.play()
    gate.elapse(3)
    gate.heard(Line("3", "x", final=True, intent="bank"))
    assert gate.play() == ["fall/2", "bank/3"]


@pytest.mark.parametrize(("priority", "seconds"), [(10, 10), (0, 20)])
def test_talk_that_never_ends_holds_a_request_only_so_long(gate, priority, seconds):
    gate.say("reminder", priority=priority)
    for second in range(seconds):
        gate.heard(Line(str(second), "as notícias"))
        assert gate.current is None
        gate.elapse(1)
    gate.started()
    gate.heard(Line("more", "o tempo", final=True, intent="bank"))
    gate.heard(Line("and more"))
    assert gate.play() == ["reminder"]
    assert ("reminder", "done") in gate.events


def test_a_cry_in_such_talk_is_answered_over_it_until_another_cry(gate):
    gate.heard(Line("1", "socorro", final=True, intent="help", cut=True))
    gate.heard(Line("2", "as notícias", final=True, intent="bank"))
    gate.heard(Line("3", "o tempo"))
    assert gate.current.text == "help/1"
    gate.heard(Line("4", "caí", final=True, intent="fall"))
    assert gate.play() == ["fall/4"]
