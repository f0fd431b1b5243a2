"""The actions, the typed messages, the client and the examples, on one text-only robot, over real DDS."""

import math
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from functools import cache
from types import SimpleNamespace

import pytest
from action_msgs.msg import GoalStatus
from interface_package import PREFIX
from live import PATIENCE, example, program, running, until
from rclpy.action import ActionClient

from grandpal_dialog.cli import main
from grandpal_dialog.nodes.outputs import Answer, Intent
from grandpal_dialog.nodes.topics import TOPICS

# isort: split
from grandpal_interfaces import msg
from grandpal_interfaces.action import Ask, Say

SUCCEEDED, ABORTED = GoalStatus.STATUS_SUCCEEDED, GoalStatus.STATUS_ABORTED
CANCELED = GoalStatus.STATUS_CANCELED
TYPED = {
    "typed/alert": (msg.Alert, "dialog/alert"),
    "typed/alerts": (msg.AlertList, "dialog/alerts"),
    "typed/intent": (msg.Intent, "intent"),
}
FALL = "Caí e não me consigo levantar."


@pytest.fixture(scope="module")
def system(tmp_path_factory):
    """`seen` also has the typed topics, and what the client's callbacks were given, under their names."""
    database = str(tmp_path_factory.mktemp("people") / "people.db")
    assert main(["people", "add", "odete", "--name", "Dona Odete", "--database", database]) == 0
    with running("system2", prefix=PREFIX, dialog_model="none", database=database) as robot:
        for topic, (kind, follows) in TYPED.items():
            robot.node.create_subscription(kind, topic, robot.seen[topic].append, TOPICS[follows][1])
        for name in ("on_heard", "on_intent", "on_whole_alert"):
            getattr(robot, name)(robot.seen[name].append)
        robot.questions = robot.watch("dialog/question")
        client(robot, Say)  # Once it has found its server, the nodes have also found those subscribers.
        yield robot


@pytest.fixture
def robot(system):
    return system.afresh()


@cache
def client(robot, action):
    found = ActionClient(robot.node, action, action.__name__.lower())
    until(found.server_is_ready)
    return found


def in_executor(robot, request, *arguments):
    """rclpy notes a request only after sending it, so from another thread a quick response can be lost."""
    task = robot.node.executor.create_task(request, *arguments)
    until(task.done)
    return task.result()


def send(robot, action, **fields):
    """An accepted goal: its `handle`, its `feedback` so far, and `end()`, for its status and result."""
    feedback = []
    send_goal = client(robot, action).send_goal_async
    sent = in_executor(robot, send_goal, action.Goal(**fields), lambda f: feedback.append(f.feedback))
    until(sent.done)
    ended = in_executor(robot, sent.result().get_result_async)

    def end():
        until(ended.done)
        return ended.result().status, ended.result().result

    return SimpleNamespace(handle=sent.result(), feedback=feedback, end=end)


def open_question(robot, text="Quer chá?", **fields):
    goal = send(robot, Ask, text=text, timeout=PATIENCE, **fields)
    until(lambda: goal.feedback and goal.feedback[-1].state == Ask.Feedback.LISTENING)
    return goal


def reply(robot, question, words):
    """Answers, and answers the same if the question overtook its own notice and is asked again."""
    until(lambda: question in robot.seen["robot_utterance"])
    until(lambda: any(question in record["sentences"] for record in robot.questions[-1:]))
    answers = len(robot.seen["answer"])
    while len(robot.seen["answer"]) == answers:
        said = len(robot.seen["robot_utterance"])
        robot.publish("user_text", words)
        until(lambda n=said: robot.seen["answer"][answers:] or question in robot.seen["robot_utterance"][n:])


def test_say_succeeds_with_what_was_spoken(robot):
    status, result = send(robot, Say, text="Bom dia. O almoço está na mesa.").end()
    assert (status, result.outcome, result.problem) == (SUCCEEDED, Say.Result.DONE, "")
    assert result.spoken == "Bom dia. O almoço está na mesa."


@pytest.mark.parametrize(
    ("action", "fields", "problem"),
    [
        (Say, {"text": "..."}, "no words"),
        (Say, {"text": "a" * 10_001}, "at most"),
        (Ask, {"text": "Quer?", "timeout": math.nan}, "timeout"),
        (Ask, {"text": "Quer?", "kind": "colour"}, "choices"),
        (Ask, {"text": "Quer?", "kind": Ask.Goal.YES_NO, "options": ["chá"]}, "both"),
    ],
)
def test_a_bad_goal_is_aborted_with_its_problem(system, action, fields, problem):
    status, result = send(system, action, **fields).end()
    assert status == ABORTED
    assert problem in result.problem


@pytest.mark.parametrize(
    ("question", "fields", "words", "choice"),
    [
        ("Como está?", {}, "Vou andando.", ""),
        ("Já almoçou?", {"kind": Ask.Goal.YES_NO}, "Ainda não.", Ask.Result.NO),
        ("Chá ou café?", {"options": ["chá", "café"]}, "Um café, por favor.", "café"),
        ("Quantos netos tem?", {"kind": Ask.Goal.NUMBER}, "Tenho três.", "3"),
    ],
)
def test_ask_gives_the_words_and_the_choice(robot, question, fields, words, choice):
    goal = open_question(robot, question, **fields)
    reply(robot, question, words)
    status, result = goal.end()
    assert (status, result.text, result.choice, result.reason) == (SUCCEEDED, words, choice, "")
    assert result.number == 3 if choice == "3" else math.isnan(result.number)


def test_a_question_without_an_answer_is_aborted_with_the_reason(robot):
    status, result = send(robot, Ask, text="Quer chá?", timeout=0.1).end()
    assert (status, result.reason) == (ABORTED, "silence")


def test_feedback_and_a_cancel_concern_only_their_own_goal(robot):
    question = open_question(robot, "Boa tarde. Quer chá?")
    first, low, high = (
        send(robot, Say, text=text, priority=n) for n, text in enumerate(["Um.", "Dois.", "Três."])
    )
    until(lambda: question.feedback[-1].sentence == "Quer chá?" and first.feedback)
    assert {(feedback.state, feedback.sentence) for feedback in first.feedback} == {("waiting", "")}

    first.handle.cancel_goal_async()
    status, result = first.end()
    assert (status, result.outcome, result.spoken) == (CANCELED, Say.Result.INTERRUPTED, "")
    until(lambda: len(low.feedback) > 1 and len(high.feedback) > 1)  # Both are queued by now.
    question.handle.cancel_goal_async()
    status, result = question.end()
    assert (status, result.reason) == (CANCELED, "stopped")
    assert (low.end()[0], high.end()[0]) == (SUCCEEDED, SUCCEEDED)
    assert until(lambda: robot.seen["robot_utterance"][3:]) and robot.seen["robot_utterance"][2:] == [
        "Três.",
        "Dois.",
    ]


def test_an_intent_is_passed_on_typed_and_junk_is_not(robot):
    messages, records = robot.seen["typed/intent"], robot.seen["on_intent"]
    request = {"name": "call_family", "slots": {"who": "filha"}, "text": "Ligue à filha", "person": None}

    def arrived():
        """Repeats until our new publisher has met both subscribers."""
        robot.publish("intent", request)
        return messages and records

    until(arrived)
    slots = [msg.Slot(name="who", value="filha")]
    assert messages[0] == msg.Intent(name="call_family", slots=slots, text="Ligue à filha", person="")
    assert records[0] == Intent("call_family", {"who": "filha"}, "Ligue à filha")
    for junk in ("[", {"slots": 1}, {"name": "last"}):
        robot.publish("intent", junk)
    until(lambda: messages[-1].name == "last")
    assert {message.name for message in messages} == {"call_family", "last"}


def test_the_client_asks_with_choices_and_hears_the_person(robot):
    with ThreadPoolExecutor() as pool:
        answer = pool.submit(robot.choose, "Sopa ou peixe?", ("sopa", "peixe"), PATIENCE)
        reply(robot, "Sopa ou peixe?", "Quero peixe.")
    assert answer.result() == Answer("Quero peixe.", "peixe")
    assert until(lambda: robot.seen["on_heard"])[0] == "Quero peixe."
    assert robot.choose("E fruta?", "yes_no", timeout=0.1) == Answer(reason="silence")


@pytest.mark.parametrize(
    ("words", "note", "last_words"),
    [
        ("Já tomei.", "Says it was taken", "Fica anotado."),
        ("Não tomei.", "Not taken", "Deixei recado de que ainda não o tomou."),
        ("Não me lembro.", "Not sure, please check", "Já deixei recado."),
    ],
)
def test_the_medicine_round(robot, words, note, last_words):
    with example(robot, "medicine_reminder") as process:
        reply(robot, "Já tomou o comprimido?", words)
        assert process.stdout.read() == f"{note}: {words}\n"
    until(lambda: robot.seen["robot_utterance"][-1] == last_words)


@pytest.mark.parametrize(
    ("words", "last_words"),
    [("Quero, sim.", "Vou pedir o seu chá."), ("Não quero.", "Fica para outra altura.")],
)
def test_the_tree_follows_the_answer(robot, words, last_words):
    with example(robot, "tea_tree", PREFIX) as process:
        reply(robot, "Quer um chá?", words)
        assert process.stdout.read() == f"SUCCESS: {last_words}\n"
    until(lambda: robot.seen["robot_utterance"][-1] == last_words)


def test_the_cpp_client(robot):
    if "grandpal_cpp_example" not in os.environ.get("AMENT_PREFIX_PATH", ""):
        pytest.skip("needs a colcon build of examples/cpp, sourced: rclcpp has no wheel")
    namespace = f"__ns:={robot.node.get_namespace()}"
    with program("ros2", "run", "grandpal_cpp_example", "ask", "--ros-args", "-r", namespace) as process:
        reply(robot, "Quer ir ao jardim?", "Quero, sim.")
        assert process.stdout.read() == "yes\n"


def test_an_alert_arrives_whole_and_stays_open_until_a_carer_has_seen_it(robot):
    robot.person("odete")
    assert robot.say("Bom dia.") == "done"
    robot.publish("user_text", FALL)
    (alert,) = until(lambda: robot.seen["on_whole_alert"])
    (typed,) = until(lambda: robot.seen["typed/alert"])
    for form in (alert, typed):
        assert (form.kind, form.urgency, form.person, form.text) == ("fall", "emergency", "odete", FALL)
    assert (typed.id, typed.time.sec) == (alert.id, alert.time.timestamp())
    assert abs(datetime.now().timestamp() - typed.time.sec) < 10 * PATIENCE
    lists = robot.seen["typed/alerts"]
    until(lambda: lists and [listed.id for listed in lists[-1].alerts] == [alert.id])

    with example(robot, "pass_alert_on") as process:  # It starts after the alert, and must not miss it.
        assert process.stdout.readline() == "Watching for alerts\n"
        assert process.stdout.readline() == f"Calling the staff: fall, emergency, id {alert.id}\n"
        until(lambda: "Já avisei uma funcionária." in robot.seen["robot_utterance"])
        assert [listed.id for listed in robot.open_alerts()] == [alert.id]
        print(alert.id, file=process.stdin, flush=True)
        until(lambda: not robot.open_alerts() and not lists[-1].alerts)
        process.send_signal(signal.SIGINT)


def test_the_tree_cancels_its_question_when_an_alert_is_open(robot):
    """The list comes from here: a real cry would itself answer the question, and leave nothing to cancel."""
    with example(robot, "tea_tree", PREFIX) as process:
        until(lambda: "Quer um chá?" in robot.seen["robot_utterance"])
        robot.publish("dialog/alerts", [{"id": "1", "kind": "help", "time": "2027-01-04T10:00:00+00:00"}])
        assert process.stdout.read() == "SUCCESS: An alert is open\n"
    assert until(lambda: robot.seen["answer"])[0]["reason"] == "stopped"


def test_open_goals_end_when_the_speech_node_is_stopped(robot):
    """The last test, since the robot is left restarting."""
    question, queued = open_question(robot), send(robot, Say, text="Depois.")
    until(lambda: len(queued.feedback) > 1)
    robot.processes.children["tts"].terminate()
    assert question.end()[0] == ABORTED
    status, result = queued.end()
    assert (status, result.problem) == (ABORTED, "the speech node was stopped")
