"""Questions with choices, between the scheduler and the responder, and the ways in which a request ends."""

from dataclasses import replace

import pytest
from simulation import PHRASES, Driven, turn_of

from grandpal_dialog.codec import MAX_RECORD, encode, read_record
from grandpal_dialog.dialogue.responders.question import OpenQuestionResponder
from grandpal_dialog.dialogue.state import DialogueState
from grandpal_dialog.turns.json_text import write_object
from grandpal_dialog.turns.records import OpenQuestion, UserTurn, new_id
from grandpal_dialog.turns.requests import MAX_CHOICE, MAX_CHOICES, MAX_TEXT, URGENT, Request, parse_request

RESPONDER = OpenQuestionResponder(lambda question, choices, text, now: None if text == "hã" else text)


def asked(choices="yes_no", play=True):
    scheduler = Driven()
    scheduler.request(Request(7, timeout=30, choices=choices), ["Bom dia.", "Quer?"])
    if play:
        scheduler.play()
        scheduler.out["robot_utterance"].clear()
    return scheduler


def read(scheduler, text):
    """The turn as the manager would send it, knowing the question that is open now."""
    question = read_record("dialog/question", encode(scheduler.open_question))
    turn = UserTurn(new_id(), text, final=True)
    return replace(turn, reply=RESPONDER.propose(DialogueState(PHRASES, open_question=question), turn))


def reasons(scheduler):
    return [(answer["id"], answer["text"], answer["reason"]) for answer in scheduler.out["answer"]]


@pytest.mark.parametrize(
    ("choices", "text", "choice"),
    [
        ("yes_no", "no", "no"),
        ("number", "3", 3),
        ("number", "37.5", 37.5),
        ("number", "0", 0),
        (("3", "4"), "3", "3"),
        ("", "yes", None),
    ],
)
def test_the_answer_carries_the_choice(choices, text, choice):
    scheduler = asked(choices)
    scheduler.heard(read(scheduler, text))
    assert repr(scheduler.out["answer"]) == repr([{"id": 7, "text": text, "choice": choice}])
    assert scheduler.play() == []


@pytest.mark.parametrize(("second", "choice"), [("yes", "yes"), ("hã", None)])
def test_it_asks_again_once_and_waits_afresh(second, choice):
    scheduler = asked()
    scheduler.elapse(29)
    scheduler.heard(read(scheduler, "hã"))
    scheduler.play()
    scheduler.elapse(29)
    scheduler.heard(read(scheduler, second))
    assert scheduler.play() == ["Desculpe, não percebi.", "Quer?", "Sim ou não?"]
    assert scheduler.out["answer"] == [{"id": 7, "text": second, "choice": choice}]


def test_it_asks_again_only_once_though_the_manager_has_not_heard_of_the_first_time():
    scheduler = asked()
    for turn in [read(scheduler, "hã"), read(scheduler, "hã")]:
        scheduler.heard(turn)
        scheduler.play()
    assert scheduler.play().count("Quer?") == 1
    assert scheduler.out["answer"] == [{"id": 7, "text": "hã", "choice": None}]


@pytest.mark.parametrize(("name", "said"), [("bank", ["Quer?"]), ("time", ["time/1", "Quer?"])])
def test_a_turn_that_was_not_compared_with_the_choices_gets_the_question_again(name, said):
    scheduler = asked()
    scheduler.heard(turn_of("1", name, final=True))
    assert (scheduler.play(), scheduler.out["answer"]) == (said, [])
    scheduler.heard(read(scheduler, "yes"))
    assert scheduler.out["answer"][0]["choice"] == "yes"


def test_a_choice_is_never_given_to_another_question():
    scheduler = asked()
    late = read(scheduler, "yes")
    scheduler.request(Request(7, priority=URGENT, timeout=30, choices="yes_no"), ["Caiu?"])
    scheduler.play()
    scheduler.heard(late)
    assert (scheduler.play(), reasons(scheduler)) == (["Caiu?", "Caiu?"], [(7, None, "stopped")])


def test_a_question_that_has_ended_is_not_asked_again():
    scheduler = asked()
    late = read(scheduler, "hã")
    scheduler.stop()
    scheduler.heard(late)
    assert scheduler.play() == []


@pytest.mark.parametrize(("name", "said"), [("fall", ["fall/1"]), ("dose", ["dose/1"]), ("stop", [])])
def test_a_cry_a_refusal_or_stop_ends_the_question_at_once(name, said):
    scheduler = asked()
    scheduler.heard(turn_of("1", name, final=True))
    assert (scheduler.play(), scheduler.out["answer"]) == (said, [{"id": 7, "text": name, "choice": None}])


@pytest.mark.parametrize(
    ("cannot_hear", "reason"), [("", "silence"), ("muted", "muted"), ("failed", "failed")]
)
def test_a_question_waits_its_whole_timeout_and_says_if_the_robot_could_hear(cannot_hear, reason):
    scheduler = asked()
    scheduler.cannot_hear = cannot_hear
    scheduler.elapse(29.5)
    assert reasons(scheduler) == []
    scheduler.elapse(0.5)
    assert reasons(scheduler) == [(7, None, reason)]


@pytest.mark.parametrize("play", [False, True])
@pytest.mark.parametrize(("problem", "reason"), [("", "stopped"), ("no voice", "failed")])
def test_stopping_gives_its_reason(play, problem, reason):
    scheduler = asked(play=play)
    scheduler.stop(problem)
    assert reasons(scheduler) == [(7, None, reason)]


def test_cancel_ends_only_its_own_request_whether_queued_or_sounding():
    scheduler = asked(play=False)
    scheduler.started()
    for name in "abc":
        scheduler.say(name)
    for identity in ("b", "unknown", "7"):
        scheduler.cancel(identity)
    assert scheduler.play() == ["Bom dia.", "a", "c"]
    assert scheduler.events == [("b", "interrupted"), (7, "interrupted"), ("a", "done"), ("c", "done")]
    assert reasons(scheduler) == [(7, None, "stopped")]


def test_cancel_ends_a_waiting_question_and_its_repetition():
    scheduler = asked()
    scheduler.say("next")
    scheduler.heard(read(scheduler, "hã"))
    scheduler.cancel("7")
    assert (scheduler.play(), reasons(scheduler)) == (["next"], [(7, None, "stopped")])
    assert scheduler.open_question == OpenQuestion()


@pytest.mark.parametrize(
    "choices",
    ["yesno", 3, False, {}, [], [3], [" "], ["a\0"], ["x" * (MAX_CHOICE + 1)], ["x"] * (MAX_CHOICES + 1)],
)
def test_bad_choices_are_refused(choices):
    request = parse_request(write_object({"id": "a", "text": "Qual?", "choices": choices}), question=True)
    assert (request.id, "its choices" in request.problem) == ("a", True)


def test_the_largest_question_fits_in_a_record():
    choices = [f"{number:03}".ljust(MAX_CHOICE, '"') for number in range(MAX_CHOICES)]
    request = parse_request(write_object({"text": '"' * MAX_TEXT, "choices": choices}), question=True)
    assert request.choices == tuple(choices)
    assert len(encode(OpenQuestion("q", (request.text,), request.choices))) < MAX_RECORD
