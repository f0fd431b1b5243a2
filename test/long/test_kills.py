"""Each node in turn is killed in the middle of a reply."""

import time
from itertools import cycle, groupby, islice
from statistics import median

from diagnostic_msgs.msg import DiagnosticStatus
from live import running, until

from grandpal_dialog.graph import SYSTEMS

KILLS = 20
TURNS = [
    "Ontem fui ver os barcos ao rio com o meu primo.",
    "O comboio para Braga vinha cheio de estudantes.",
    "Estive a ler um livro sobre os descobrimentos.",
]


def test_conversation_is_back_within_15_seconds():
    with running(audio_in="topic", audio_out="topic") as robot:
        statuses, spoken, turns = robot.diagnostics(), robot.watch("dialog/spoken"), cycle(TURNS)

        def turn():
            said = robot.next_utterance(lambda: robot.publish("user_text", next(turns)))
            assert "não percebi" not in said, "An apology is no recovery"
            return until(
                lambda: spoken and spoken[-1]["sentence"]["turn"] == robot.seen["dialog/heard"][-1]["id"]
            )

        def kill(name):
            states, reports = len(robot.seen["dialog/state"]), len(statuses)
            robot.processes.children[name].kill()
            start = time.monotonic()
            until(lambda: {"error", "loading"} & set(robot.seen["dialog/state"][states:]), 15)
            until(lambda: any(status.level != DiagnosticStatus.OK for status in statuses[reports:]), 15)
            until(lambda: robot.state not in ("error", "loading"), 15)
            robot.stop()
            turn()
            return time.monotonic() - start

        turn()
        recoveries = [(name, kill(name)) for name in islice(cycle(SYSTEMS["system1"]), KILLS)]

    for name in SYSTEMS["system1"]:
        times = [seconds for node, seconds in recoveries if node == name]
        print(f"{name}: answering again after {median(times):.1f} s, at most {max(times):.1f} s")
    assert max(seconds for _, seconds in recoveries) < 15
    sentences = [record["sentence"] for record in spoken]
    replies = [list(reply) for _, reply in groupby(sentences, lambda sentence: sentence["turn"])]
    assert [reply[0]["turn"] for reply in replies] == [turn["id"] for turn in robot.seen["dialog/heard"]]
    for reply in replies:
        assert [sentence["index"] for sentence in reply] == [*range(len(reply))]
