from dataclasses import replace

import pytest
from simulation import Driven, turn_of

from grandpal_dialog.turns.records import ReplyEnd, ReplySentence
from grandpal_dialog.turns.requests import URGENT, Request
from grandpal_dialog.turns.scheduler import MAX_QUEUE


@pytest.fixture
def scheduler():
    return Driven()


def test_requests_wait_for_the_person_and_the_reply_then_go_by_priority(scheduler):
    scheduler.heard(turn_of("1"))
    for name, priority in [("low", -1), ("first", 0), ("second", 0), ("high", 10)]:
        scheduler.say(name, priority=priority)
    assert scheduler.current is None
    scheduler.heard(turn_of("1", "bank", "olá", final=True))
    assert scheduler.play() == ["bank/1", "high", "first", "second", "low"]


def test_what_is_urgent_talks_over_the_person_and_only_stop_ends_it(scheduler):
    scheduler.heard(turn_of("1"))
    scheduler.say("fire", priority=URGENT)
    scheduler.started()
    scheduler.heard(turn_of("1", "talk", "olá"))
    assert scheduler.current.text == "fire"
    scheduler.heard(turn_of("2", "stop", "pára"))
    assert scheduler.events == [("fire", "interrupted")]


@pytest.mark.parametrize("priority", [0, URGENT])
def test_an_answer_given_over_the_question_counts(scheduler, priority):
    scheduler.say("well?", priority=priority, timeout=5)
    scheduler.started()
    scheduler.heard(turn_of("1", "bank", "sim", final=True))
    assert scheduler.out["answer"] == [{"id": "well?", "text": "sim", "choice": None}]
    assert scheduler.play() == ["well?"]


def test_a_question_outlasts_a_request_to_repeat_and_does_not_expire_in_mid_answer(scheduler):
    scheduler.say("well?", timeout=5)
    scheduler.play()
    scheduler.heard(turn_of("1", "repeat", "como?", final=True))
    assert scheduler.play() == ["well?", "repeat/1"]
    scheduler.heard(turn_of("2"))
    scheduler.elapse(60)
    scheduler.heard(turn_of("2", "fall", "caí", final=True))
    assert scheduler.out["answer"] == [{"id": "well?", "text": "caí", "choice": None}]
    assert scheduler.play()[-1] == "fall/2"


def test_a_cough_pauses_and_words_interrupt(scheduler):
    scheduler.request(Request("r"), ["one", "two"])
    scheduler.started()
    scheduler.heard(turn_of("cough"))
    assert scheduler.current is None
    scheduler.heard(turn_of("cough", final=True))
    assert scheduler.current.text == "one"
    scheduler.heard(turn_of("1", "talk", "espere"))
    assert [(e["event"], e["text"]) for e in scheduler.out["dialog/events"]] == [("interrupted", "one")]


@pytest.mark.parametrize(("seconds", "generating"), [(9, True), (0, False)])
def test_a_reply_that_never_comes_becomes_an_apology(scheduler, seconds, generating):
    scheduler.heard(turn_of("1", "talk", "olá", final=True))
    scheduler.elapse(seconds, generating)
    scheduler.generated(ReplySentence("1", 0, "too late"))
    assert scheduler.play() == ["failed/1"]
    assert scheduler.events == [("1", "failed")]


def test_a_sentence_after_a_lost_one_is_not_spoken(scheduler):
    scheduler.heard(turn_of("1", "talk", "olá", final=True))
    scheduler.generated(ReplySentence("1", 0, "first"))
    scheduler.generated(ReplySentence("1", 2, "third"))
    assert scheduler.play() == ["first"]


def test_a_full_queue_refuses_with_an_event_but_has_room_for_the_urgent(scheduler):
    scheduler.heard(turn_of("1"))
    assert not any(scheduler.say(str(number)) for number in range(MAX_QUEUE))
    assert scheduler.say("extra") == "the queue is full"
    assert not scheduler.say("fire", priority=URGENT)
    assert scheduler.events == [("extra", "failed")]


def test_a_turn_that_a_dead_recogniser_began_does_not_hold_the_floor(scheduler):
    scheduler.heard(turn_of("1", "bank", "um rascunho"))
    scheduler.say("reminder")
    scheduler.release()
    assert scheduler.play() == ["reminder"]


def test_an_operator_silences_small_talk_until_the_lease_ends_but_never_alerts(scheduler):
    scheduler.takeover = 3
    for turn, intent in [("1", "bank"), ("2", "fall")]:
        scheduler.heard(turn_of(turn, intent, "x", final=True))
        scheduler.play()
    scheduler.elapse(3)
    scheduler.heard(turn_of("3", "bank", "x", final=True))
    assert scheduler.play() == ["fall/2", "bank/3"]


@pytest.mark.parametrize(("priority", "seconds"), [(10, 10), (0, 20)])
def test_talk_that_never_ends_holds_a_request_only_so_long(scheduler, priority, seconds):
    scheduler.say("reminder", priority=priority)
    for second in range(seconds):
        scheduler.heard(turn_of(str(second), "talk", "as notícias"))
        assert scheduler.current is None
        scheduler.elapse(1)
    scheduler.started()
    scheduler.heard(turn_of("more", "bank", "o tempo", final=True))
    scheduler.heard(turn_of("and more"))
    assert scheduler.play() == ["reminder"]
    assert ("reminder", "done") in scheduler.events


def test_a_cry_in_such_talk_is_answered_over_it_until_another_cry(scheduler):
    scheduler.heard(turn_of("1", "help", "socorro", final=True, cut=True))
    scheduler.heard(turn_of("2", "bank", "as notícias", final=True))
    scheduler.heard(turn_of("3", "talk", "o tempo"))
    assert scheduler.current.text == "help/1"
    scheduler.heard(turn_of("4", "fall", "caí", final=True))
    assert scheduler.play() == ["fall/4"]


@pytest.mark.parametrize(("name", "said"), [("dose", ["dose/1"]), ("fall", ["fall/1"]), ("time", [])])
def test_only_a_refusal_or_a_cry_is_replied_to_when_it_answers_a_question(scheduler, name, said):
    scheduler.say("well?", text="well?", timeout=5)
    scheduler.play()
    assert scheduler.open_question.sentences == ("well?",)
    scheduler.heard(turn_of("1", name, final=True))
    assert (scheduler.play()[1:], scheduler.open_question.id) == (said, "")


@pytest.mark.parametrize(
    ("early", "late", "said"),
    [
        ([], [ReplySentence("1", 0, "reply"), ReplyEnd("1", 1)], ["reaction", "reply"]),
        ([ReplySentence("1", 0, "reply"), ReplyEnd("1", 1)], [], ["reply"]),
        ([], [ReplyEnd("1")], ["reaction", "bank/1"]),
    ],
    ids=["a late reply", "a reply in time", "no reply"],
)
def test_a_reaction_is_said_only_while_the_reply_is_awaited(scheduler, early, late, said):
    draft = turn_of("1", "talk")
    draft = replace(draft, reply=replace(draft.reply, reaction="reaction"))
    scheduler.heard(draft)
    assert (scheduler.upcoming, scheduler.current) == (["reaction"], None)
    for part in early:
        scheduler.generated(part)
    scheduler.heard(replace(draft, final=True))
    scheduler.play()
    for part in late:
        scheduler.generated(part)
    assert (scheduler.play(), scheduler.events) == (said, [("1", "done")])
