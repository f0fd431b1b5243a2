"""The live view and the Wizard of Oz, in Chromium against running nodes."""

import json

import pytest
from web.served import serving

expect = pytest.importorskip("playwright.sync_api").expect
live = pytest.importorskip("live", reason="needs ROS 2")
String = pytest.importorskip("std_msgs.msg").String


@pytest.fixture(scope="module")
def robot(browser):
    with live.running("system2") as robot:
        yield robot


@pytest.fixture(scope="module")
def server(robot, tmp_path_factory):
    arguments = ["--system", "none", "--namespace", robot.node.get_namespace()]
    with serving(tmp_path_factory.mktemp("wizard"), *arguments) as server:
        yield server


def answers_by_itself(robot):
    """The time is always told, and after the reply to what came before it, if there is one."""
    count = len(robot.seen["dialog/events"])
    robot.publish("user_text", "Bom dia.")
    robot.publish("user_text", "Que dia é hoje?")
    live.until(lambda: any("Hoje é" in event["text"] for event in robot.seen["dialog/events"][count:]))
    return len(robot.seen["dialog/events"]) - count > 1


def test_the_live_view_follows_the_robot(robot, server, visit):
    page = visit(server, "/operator/live")
    expect(page.locator("#state")).to_have_text("listening")
    # The state comes from the speech node. The listening node may take a moment more to find the console.
    while not page.get_by_text("Viva, viva.").count():
        assert len(robot.seen["dialog/events"]) < 60
        robot.chat("Viva, viva.")
        page.wait_for_timeout(1000)
    event = robot.chat("Dormi <b>mal</b> esta noite.")
    for text in ["Dormi <b>mal</b> esta noite.", event["text"], "understand"]:
        expect(page.locator("#turns tr").first).to_contain_text(text)
    robot.chat("Socorro, ajudem-me!")
    expect(page.locator("#alerts")).to_contain_text("Call for help")
    page.get_by_role("button", name="Dismiss").click()
    expect(page.locator("#alerts")).to_be_empty()
    assert b"Dormi" not in server.stored()


def test_an_operator_answers_until_their_page_goes_away(robot, server, visit):
    gestures = []
    robot.node.create_subscription(String, "gesture", lambda message: gestures.append(message.data), 10)
    server.enrol("Gertrudes", profile="Was a seamstress.")
    page = visit(server, "/operator/wizard")
    page.get_by_label("Participant", exact=True).select_option(label="Gertrudes (P001)")
    page.get_by_role("button", name="Start talk").click()
    expect(page.get_by_text("Was a seamstress.")).to_be_visible()
    page.get_by_role("button", name="Take over").click()
    expect(page.locator("#control")).to_have_text("You are answering")
    page.wait_for_timeout(4000)  # Longer than one lease.

    count = len(robot.seen["robot_utterance"])
    robot.publish("user_text", "Hoje dormi muito mal.")
    expect(page.locator(".bubble.person")).to_contain_text("Hoje dormi muito mal.")
    suggestion = page.locator("#suggestions .say [lang]").nth(1).inner_text()
    assert robot.next_event(lambda: page.keyboard.press("Alt+2"))["text"] == suggestion
    page.get_by_label("Reply").fill("{Conte-me} mais.")
    robot.next_event(lambda: page.keyboard.press("Enter"))
    live.until(lambda: " ".join(robot.seen["robot_utterance"][count:]) == f"{suggestion} {{Conte-me}} mais.")
    page.get_by_role("button", name="nod").click()
    assert live.until(lambda: gestures) == ["nod"]

    expect(page.locator(".bubble.robot")).to_have_count(2)
    turns = json.loads(server.get("/operator/corpus.jsonl").text)["turns"]
    assert [turn.get("wizard") for turn in turns] == [None, True, True]
    page.get_by_role("button", name="Start talk").click()
    expect(page.locator(".past")).to_contain_text("Hoje dormi muito mal.")

    page.get_by_role("button", name="Take over").click()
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
