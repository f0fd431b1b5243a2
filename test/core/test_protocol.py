"""Properties of the turn protocol over seeded conversations. `Robot.emit` checks that no draft is spoken."""

from collections import Counter, defaultdict

import pytest
from simulation import SENTENCES, Robot

from grandpal_dialog.core.records import Line

SEEDS = range(300)
EVERY_NODE = ("pt_en", "dialog", "en_pt", "tts")


@pytest.fixture(scope="module", params=[(), ("dialog", "en_pt"), EVERY_NODE], ids=["steady", "two", "all"])
def robots(request):
    return [Robot(seed, request.param).converse() for seed in SEEDS]


def played(robot):
    replies = defaultdict(list)
    for line in robot.published["dialog/spoken"]:
        replies[line.turn] += [line.text] * bool(line.text)
    return replies


def test_the_conversations_reach_every_outcome(robots):
    events = {event["event"] for robot in robots for event in robot.published["dialog/events"]}
    answered = {answer["text"] is None for robot in robots for answer in robot.published["answer"]}
    assert events >= {"done", "interrupted"} | ({"failed"} if robots[0].mortal else set())
    assert answered == {True, False}


def test_no_reply_has_a_gap_or_a_splice(robots):
    for robot in robots:
        for turn, texts in played(robot).items():
            if len(texts) > 1 or any(text.count("/") == 2 for text in texts):
                prompt, attempt, _ = texts[0].split("/")
                assert prompt == f"words{turn}" or prompt.startswith("say")
                assert texts == [f"{prompt}/{attempt}/{index}" for index in range(len(texts))]


def test_one_event_for_each_id_and_one_answer_for_each_question(robots):
    for robot in robots:
        events = Counter(event["id"] for event in robot.published["dialog/events"])
        assert set(events.values()) <= {1}
        assert events.keys() >= {request.id for request in robot.requests}
        answers = sorted(answer["id"] for answer in robot.published["answer"])
        assert answers == sorted(request.id for request in robot.requests if request.timeout)


def test_an_event_reports_what_was_played_and_done_means_all_of_it(robots):
    for robot in robots:
        replies = played(robot)
        for event in robot.published["dialog/events"]:
            if event["id"] in robot.confirmed_turns():
                assert event["text"] == " ".join(replies[event["id"]])
            if event["event"] == "done" and event["text"].startswith("words"):
                assert len(replies[event["id"]]) == SENTENCES


def test_an_answer_gets_no_reply_from_the_chatbot(robots):
    for robot in robots:
        answers = {answer["text"] for answer in robot.published["answer"]}
        assert answers.isdisjoint(text.split("/")[0] for text in robot.published["robot_utterance"])


def test_the_next_turn_is_answered_whatever_came_before(robots):
    for robot in robots:
        robot.hear(Line(turn := next(robot.ids), f"words{turn}", final=True))
        robot.settle()
        assert len(played(robot)[turn]) == SENTENCES


@pytest.mark.parametrize("mortal", [(), ("en_pt",)])
def test_history_is_what_was_confirmed_and_played_since_the_last_reset(mortal):
    def since_reset(lines):
        resets = [place for place, line in enumerate(lines) if line.intent == "reset"]
        return [line.text for line in lines[max(resets, default=-1) + 1 :]]

    for seed in SEEDS:
        robot = Robot(seed, mortal).converse(200)
        history = " ".join(robot.dialog.replier.history.turns(Line("next"))).split()
        prompts, sentences = since_reset(robot.confirmed), since_reset(robot.published["dialog/spoken"])
        assert sorted(history) == sorted(prompts + sentences), seed
