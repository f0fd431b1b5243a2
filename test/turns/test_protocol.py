"""Properties of the turn protocol over seeded conversations. `Robot.emit` checks that no draft is spoken."""

from collections import Counter, defaultdict

import pytest
from simulation import SENTENCES, Robot

from grandpal_dialog.dialogue.history import History
from grandpal_dialog.turns.records import Reset, SpokenSentence, UserTurn

SEEDS = range(300)
EVERY_NODE = ("pt_en", "dialog", "en_pt", "tts")


@pytest.fixture(scope="module", params=[(), ("dialog", "en_pt"), EVERY_NODE], ids=["steady", "two", "all"])
def robots(request):
    return [Robot(seed, request.param).converse() for seed in SEEDS]


def played(robot):
    replies = defaultdict(list)
    for record in robot.published["dialog/spoken"]:
        if isinstance(record, SpokenSentence):
            replies[record.sentence.turn].append(record.sentence.text)
    return replies


def test_the_conversations_reach_every_outcome(robots):
    events = {event["event"] for robot in robots for event in robot.published["dialog/events"]}
    answered = {answer["text"] is None for robot in robots for answer in robot.published["answer"]}
    assert events >= {"done", "interrupted"} | ({"failed"} if robots[0].mortal else set())
    assert answered == {True, False}


def test_no_reply_has_a_gap_or_a_splice(robots):
    for robot in robots:
        for turn, texts in played(robot).items():
            asked_again = turn in robot.confirmed_turns() and any(text.startswith("say") for text in texts)
            if any(text.count("/") == 2 for text in texts) and not asked_again:
                prompt, attempt, _ = texts[0].split("/")
                assert prompt == f"talk-{turn}" or prompt.startswith("say")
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
            if event["event"] == "done" and event["text"].startswith("talk"):
                assert len(replies[event["id"]]) == SENTENCES


def test_an_answer_gets_no_reply_from_the_chatbot(robots):
    for robot in robots:
        answers = {answer["text"] for answer in robot.published["answer"]}
        assert answers.isdisjoint(text.split("/")[0] for text in robot.published["robot_utterance"])


def test_a_choice_is_for_its_own_question_and_no_answer_has_a_reason(robots):
    answers = [answer for robot in robots for answer in robot.published["answer"]]
    chosen = [answer for answer in answers if answer["choice"]]
    assert chosen
    assert all(answer["choice"] == answer["id"] for answer in chosen)
    assert all(("reason" in answer) == (answer["text"] is None) for answer in answers)


def test_the_next_turn_is_answered_whatever_came_before(robots):
    for robot in robots:
        turn = next(robot.ids)
        robot.hear(robot.manager.propose(UserTurn(turn, f"talk-{turn}", final=True)))
        robot.settle()
        assert len(played(robot)[turn]) == SENTENCES


@pytest.mark.parametrize("mortal", [(), ("pt_en", "dialog", "en_pt")])
def test_history_is_what_was_confirmed_and_played_since_the_last_reset_in_order(mortal):
    def since_reset(records):
        resets = [place for place, record in enumerate(records) if isinstance(record, Reset)]
        return records[max(resets, default=-1) + 1 :]

    for seed in SEEDS:
        robot = Robot(seed, mortal).converse(200)
        history = [message.text for message in robot.manager.state.history.messages(1000)]
        turns = since_reset(robot.confirmed)
        sentences = [spoken.sentence for spoken in since_reset(robot.published["dialog/spoken"])]
        assert len(history) == len(turns) + len(sentences), seed
        # Each turn, followed by its own reply. Behaviours' sentences keep their order among themselves.
        expected = []
        for turn in turns:
            expected += [turn.text, *(sentence.text for sentence in sentences if sentence.turn == turn.id)]
        exchanges = robot.manager.state.history.exchanges
        talk = History(tuple(exchange for exchange in exchanges if exchange.heard))
        assert [message.text for message in talk.messages(1000)] == expected, seed
        requested = [sentence.text for sentence in sentences if sentence.turn not in robot.confirmed_turns()]
        assert [said.text for e in exchanges if not e.heard for said in e.spoken] == requested, seed
