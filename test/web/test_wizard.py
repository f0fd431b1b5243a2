"""The live view, the Wizard of Oz and the carers' alerts, in Chromium against running nodes."""

import json
import re
import signal
from contextlib import contextmanager

import pytest
from web.browsing import PHONE, double_tap, expect
from web.served import serving

from grandpal_dialog.people.database import Database
from grandpal_dialog.people.participants import People, Talk

live = pytest.importorskip("live", reason="needs ROS 2")
String = pytest.importorskip("std_msgs.msg").String


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("wizard")


@pytest.fixture(scope="module")
def robot(browser, folder):
    with live.running("system2", dialog_model="none", database=folder / "web.sqlite") as robot:
        yield robot


@pytest.fixture(scope="module")
def server(robot, folder):
    arguments = ["--system", "none", "--namespace", robot.node.get_namespace()]
    with serving(folder, *arguments) as server:
        yield server


@contextmanager
def frozen(processes):
    for process in processes:
        process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        for process in processes:
            process.send_signal(signal.SIGCONT)


def seat(page, label):
    expect(page.locator("#state")).to_have_text("listening")
    page.get_by_label("Participant", exact=True).select_option(label=label)
    page.get_by_role("button", name="Start talk").click()
    expect(page.get_by_label("Participant", exact=True)).to_have_value("")


def answers_by_itself(robot):
    """The time is always told, and after the reply to what came before it, if there is one."""
    count = len(robot.seen["dialog/events"])
    robot.publish("user_text", "Bom dia.")
    robot.publish("user_text", "Que dia é hoje?")
    live.until(lambda: any("Hoje é" in event["text"] for event in robot.seen["dialog/events"][count:]))
    return len(robot.seen["dialog/events"]) - count > 1


def test_the_live_view_follows_the_robot(robot, server, visit):
    page = visit(server, "/operator/live", **PHONE)
    expect(page.locator("#state")).to_have_text("listening")
    # The state comes from the speech node. The listening node may take a moment more to find the console.
    while not page.get_by_text("Viva, viva.").count():
        assert len(robot.seen["dialog/events"]) < 60
        robot.chat("Viva, viva.")
        page.wait_for_timeout(1000)
    event = robot.chat("Dormi <b>mal</b> esta noite.")
    for text in ["Dormi <b>mal</b> esta noite.", event["text"], "understand"]:
        expect(page.locator("#turns tr").first).to_contain_text(text)
    assert page.locator("#turns td").first.bounding_box()["width"] > 250
    robot.chat("Socorro, ajudem-me!")
    expect(page.locator("#alerts")).to_contain_text("Call for help")
    page.get_by_role("button", name="Acknowledge").click()
    expect(page.locator("#alerts")).to_be_empty()
    assert b"Dormi" not in server.stored()


def test_an_operator_answers_until_their_page_goes_away(robot, server, visit):
    gestures = []
    robot.node.create_subscription(String, "gesture", lambda message: gestures.append(message.data), 10)
    robot.on("dialog/current_person", robot.seen["person"].append)
    path, _ = server.enrol("Gertrudes", consent=False, profile="Was a seamstress.")
    server.enrol("Rosa")
    page, other = visit(server, "/operator/wizard"), visit(server, "/operator/wizard")
    page.get_by_role("button", name="Take over").click()
    seat(page, "Gertrudes (P001)")
    live.until(lambda: robot.seen["person"][-1:] == ["P001"])
    expect(other.get_by_text("Was a seamstress.")).to_be_visible()
    expect(page.locator("#recording")).to_contain_text("not recorded")
    server.post(f"{path}/consent", data={"note": "In another tab"})
    page.get_by_label("Participant", exact=True).select_option(label="Rosa (P002)")
    expect(page.locator("#recording")).to_have_text("● Recording Gertrudes (P001)")
    expect(page.locator("#seat")).to_contain_text("With the robot: GertrudesRecording on")
    expect(page.locator("#control")).to_have_text("You are answering")
    expect(other.locator("#control")).to_have_text("Another page is answering")
    other.close()
    page.wait_for_timeout(3000)  # Longer than one lease.

    count = len(robot.seen["robot_utterance"])
    robot.publish("user_text", "Hoje dormi muito mal.")
    expect(page.locator(".bubble.person")).to_contain_text("Hoje dormi muito mal.")
    suggestion = page.locator("#suggestions .say [lang]").nth(1).inner_text()
    assert robot.next_event(lambda: double_tap(page.locator(".say").nth(1)))["text"] == suggestion
    first = page.locator(".say [lang]").first.inner_text()
    assert robot.next_event(lambda: page.keyboard.press("Alt+1"))["text"] == first
    page.get_by_label("Reply").fill("{Conte-me} mais.")
    robot.next_event(lambda: page.keyboard.press("Enter"))
    live.until(
        lambda: " ".join(robot.seen["robot_utterance"][count:]) == f"{suggestion} {first} {{Conte-me}} mais."
    )
    page.get_by_role("button", name="nod").click()
    assert live.until(lambda: gestures) == ["nod"]

    expect(page.locator(".bubble.robot")).to_have_count(4)
    talk = json.loads(server.get("/operator/corpus.jsonl").text)
    assert [turn.get("wizard") for turn in talk["turns"]] == [None, True, True, True]
    assert talk["gestures"] == [{"name": "nod", "after": 4}]
    people, long_talk = People(Database(server.database)), Talk(1, "robot")
    for number in range(66):
        people.record(long_talk, str(number), "person", "Pois.")
    seat(page, "Gertrudes (P001)")
    expect(page.locator(".past").first.locator("p")).to_have_count(66)
    expect(page.locator(".past").last).to_contain_text("Hoje dormi muito mal.")

    expect(page.locator("#control")).to_have_text("You are answering")
    assert not answers_by_itself(robot)
    page.close()
    assert live.until(lambda: answers_by_itself(robot))


@pytest.mark.parametrize("change", ["end", "start another", "erase"])
def test_the_next_person_cannot_have_the_last_one_s_talk_repeated(robot, server, change):
    pages = [server.enrol(name)[0] for name in ("Hermengarda", "Leopoldina")]
    first, second = (page.rpartition("/")[2] for page in pages)
    live.until(lambda: server.post("/operator/robot/stop").ok)
    server.post("/operator/wizard/participant", data={"participant": first})
    assert robot.say("O seu segredo.") == "done"
    if change == "erase":
        server.post(f"{pages[0]}/erase")
    else:
        server.post("/operator/wizard/participant", data={"participant": 0 if change == "end" else second})
    assert robot.chat("Hã?")["text"].startswith("Ainda não tinha dito nada.")
    view = server.post("/operator/robot/watch", json={"version": -1}).json()
    assert view["participant"] == (int(second) if change == "start another" else None)


def test_turns_are_kept_while_the_database_is_locked(robot, server, visit):
    server.enrol("Bernardete")
    ((number, code),) = server.rows("SELECT id, code FROM participants WHERE name = 'Bernardete'")
    page = visit(server, "/operator/wizard")
    seat(page, f"Bernardete ({code})")
    with server.locked():
        robot.chat("Que dia é hoje?")
        expect(page.locator("#bar")).to_contain_text("Nothing can be saved: database is locked")
    expect(page.locator("#bar")).not_to_contain_text("Nothing can be saved")
    query = "SELECT speaker FROM turns JOIN talks ON talk = talks.id WHERE participant = ? ORDER BY turns.id"
    live.until(lambda: server.rows(query, number) == [("person",), ("robot",)])


def test_a_carer_s_phone_shows_two_robots_and_acknowledges_an_alert(robot, server, visit):
    server.post("/cuidadores/pessoas", data={"id": "q12", "name": "Dona Umbelina"})
    page = visit(server, "/cuidadores", **PHONE)
    settings = {"nodes": "stt,tts", "dialog_model": "none", "database": server.database, "person": "q12"}
    with live.running("system2", ready=False, **settings) as second:
        second.watch("dialog/request")  # The listening node waits for a reader of this.
        beats = second.watch("dialog/health")
        live.until(lambda: {"stt", "tts"} <= {beat["node"] for beat in beats if beat["state"] == "ready"})
        names = [re.compile(one.node.get_namespace().rpartition("_")[2]) for one in (robot, second)]
        cards = [page.locator("#robots article").filter(has_text=name) for name in names]
        expect(cards[0]).to_contain_text("À escuta")
        expect(cards[1]).to_contain_text("A arrancar")  # It has no `dialog` node, which alerts do not need.
        expect(cards[1]).to_contain_text("Com Dona Umbelina")
        page.locator("h1").tap()
        robot.chat("Preciso de ir à casa de banho.")
        second.publish("user_text", "Caí e não me consigo levantar.")
        alerts = page.locator(".open-alert").filter(
            has_text=re.compile("|".join(name.pattern for name in names))
        )
        expect(alerts.locator("strong")).to_have_text(["Queda", "Precisa da casa de banho"])
        expect(alerts.first).to_contain_text("Dona Umbelina")
        assert "consigo" not in page.content() and page.evaluate("tones")

        server.kill()
        expect(page.get_by_text("Esta página não está a receber alertas.").first).to_be_visible()
        expect(page.locator("#robots")).to_be_hidden()
        server.start()
        expect(page.locator("#robots")).to_be_visible()
        expect(cards[0]).to_contain_text("À escuta")
        expect(cards[1]).to_contain_text("A arrancar")
        expect(cards[1]).to_contain_text("1 alerta por ver")
        expect(cards[0]).to_contain_text("1 alerta por ver")
        listed = second.watch("dialog/alerts")
        double_tap(
            alerts.first.get_by_role("button", name="Já vi")
        )  # The other alert moves under the finger.
        live.until(lambda: listed[-1:] == [[]])
        expect(alerts.locator("strong")).to_have_text(["Precisa da casa de banho"])
    expect(cards[1]).to_contain_text("Sem ligação")
    expect(cards[0]).to_contain_text("1 alerta por ver")


def test_a_frozen_console_and_a_crashed_robot_are_reported_and_lose_no_reply(robot, server, visit):
    page = visit(server, "/operator/wizard")
    expect(page.locator("#state")).to_have_text("listening")
    count = len(robot.seen["robot_utterance"])
    with frozen([server.process]):
        page.get_by_label("Reply").fill("Só uma vez.")
        page.keyboard.press("Enter")
        expect(page.locator("[data-failure=unreachable]")).to_be_visible()
        expect(page.locator("#state")).to_be_hidden()
        expect(page.locator("#status")).to_contain_text("Trying again")
    expect(page.locator("#status")).to_be_empty()
    robot.say("Fim.")
    live.until(lambda: "Fim." in robot.seen["robot_utterance"])
    assert robot.seen["robot_utterance"][count:] == ["Só uma vez.", "Fim."]

    expect(page.locator("#state")).to_have_text("listening")
    with frozen(robot.processes.children.values()):
        page.get_by_label("Reply").fill("Está aí?")
        page.keyboard.press("Enter")
        expect(page.locator("#state")).to_have_text("no robot")
        expect(page.locator("#status")).to_have_text("No robot is running.")
        expect(page.get_by_label("Reply")).to_have_value("Está aí?")
