"""Chat, the three evaluations and the corpus, in Chromium."""

import csv
import io
import json
import re

import pytest
import soundfile

from grandpal_dialog import CONFIG

expect = pytest.importorskip("playwright.sync_api").expect
MARKUP = "<img src=x onerror=boom()> </div> ' \" bom dia"


def say(page, text):
    count = page.locator(".bubble.person").count()
    page.get_by_label("A sua mensagem").fill(text)
    page.keyboard.press("Enter")
    expect(page.locator(".bubble.person")).to_have_count(count + 1)
    return page.locator(".bubble.robot").last.inner_text().removeprefix("Robô").strip()


def ratings(server, task):
    rows = csv.DictReader(io.StringIO(server.get("/operator/ratings.csv").content.decode("utf-8-sig")))
    return [row for row in rows if row["task"] == task]


def test_each_visitor_has_a_history_of_their_own_and_hears_the_reply(console, visit):
    first, second = visit(console, "/chat/free"), visit(console, "/chat/free")
    with first.expect_request(re.compile("/voice/")) as voice:
        reply = say(first, "Bom dia.")
    first.get_by_label("Ouvir as respostas").uncheck()
    second.get_by_label("Ouvir as respostas").uncheck()
    samples, rate = soundfile.read(io.BytesIO(first.request.get(voice.value.url).body()))
    assert len(samples) > 0.3 * rate and samples.max() > 0.1
    assert second.request.get(voice.value.url).status == 404
    assert say(first, "Pode repetir?") == reply
    assert "Ainda não tinha dito nada" in say(second, "Pode repetir?")

    say(first, MARKUP)
    first.reload()
    expect(first.locator(".bubble.person").last).to_have_text("Eu" + MARKUP)
    first.get_by_role("button", name="Nova conversa").click()
    expect(first.locator(".bubble")).to_have_count(0)
    first.get_by_role("button", name="Sistema 2:test").click()
    expect(first.locator("[aria-current]")).to_have_text("Sistema 2:test")
    assert b"Pode repetir" not in console.stored()


def test_speech_into_the_microphone_is_answered(console, visit):
    page = visit(console, "/chat/free")
    page.get_by_label("Ouvir as respostas").uncheck()
    page.get_by_role("button", name="Falar").click()
    expect(page.get_by_role("button", name="Já acabei")).to_be_visible()
    page.wait_for_timeout(1000 * soundfile.info(CONFIG / "sample.ogg").duration + 1000)
    page.get_by_role("button", name="Já acabei").click()
    expect(page.locator(".bubble.person")).to_have_text(re.compile(r"Eu.*\w+ \w+"))
    expect(page.locator(".bubble.robot")).to_be_visible()


def test_an_emergency_gets_the_safety_reply_and_reaches_the_operator(console, visit):
    page, live = visit(console, "/chat/free"), visit(console, "/operator/live")
    page.get_by_label("Ouvir as respostas").uncheck()
    assert "112" in say(page, "Caí e não me consigo levantar.")
    expect(live.locator("#alerts")).to_contain_text("Caí e não me consigo levantar.")
    expect(live.locator("#absent")).to_contain_text("--no-robot")


def test_a_chat_is_rated_blind_after_six_utterances_by_keyboard(console, visit):
    page = visit(console, "/chat/rated")
    page.get_by_label("Ouvir as respostas").uncheck()
    for text in ["Bom dia.", "Dormi mal.", "Está frio.", "Gosto de chá.", "Vou passear.", "Adeus."]:
        expect(page.locator("#score")).to_be_hidden()
        assert page.request.post("/chat/rated/score", form={"score": 1}).status == 409
        say(page, text)
    assert not re.search(r"s[iy]stem", page.content(), re.I)
    assert page.request.post("/chat/rated/say", data={"text": "Mais uma."}).status == 409
    for key in [*["ArrowRight"] * 6, "Tab", "Enter"]:
        page.keyboard.press(key)
    expect(page.get_by_role("status")).to_contain_text("ficou guardada")
    assert [row["rating"] for row in ratings(console, "chat")] == ["7"]
    page.goto("/operator/results")
    expect(page.locator("#chat .figure")).to_have_text("7.0")


def test_translations_come_fourteen_a_page_and_never_twice(console, visit):
    page = visit(console, "/translations")
    expect(page.locator(".pair")).to_have_count(14)
    given = {}
    for index, pair in enumerate(page.locator(".pair").all()):
        given[pair.locator("strong").inner_text()] = score = "4" if index % 2 else "9"
        pair.get_by_label(score, exact=True).check()
    page.get_by_role("button", name="Guardar as notas").click()
    expect(page.locator(".pair")).to_have_count(6)
    assert not given.keys() & page.locator(".pair strong").all_inner_texts()
    assert {row["output"]: row["rating"] for row in ratings(console, "translation")} == given
    page.goto("/operator/results")
    expect(page.locator("#translation .figure")).to_have_text("6.5")
    expect(page.locator("#translation .count")).to_have_text(["7", "7"])


def test_every_system_has_its_reply_to_every_utterance_marked(console, visit):
    page = visit(console, "/replies")
    for done, mark in enumerate(["Adequada", "Aceitável", "Errada", "Adequada"]):
        expect(page.locator(".progress")).to_have_text(f"{done} de 4")
        page.get_by_role("button", name=mark).click()
    expect(page.get_by_role("status")).to_contain_text("todas as respostas")
    rows = ratings(console, "reply")
    assert [row["rating"] for row in rows] == ["matching", "feasible", "wrong", "matching"]
    assert len({(row["system"], row["input"]) for row in rows if row["output"]}) == 4
    page.goto("/operator/results")
    expect(page.locator("#reply article")).to_have_count(2)


def test_the_corpus_from_consent_to_erasure(console, visit):
    operator = visit(console, "/operator/participants")
    operator.get_by_label("Name", exact=True).fill("Gertrudes Quintela")
    operator.get_by_role("button", name="Add participant").click()
    page = visit(console, operator.locator("#link").get_attribute("href"))
    page.get_by_role("button", name="Sou eu").click()
    page.get_by_role("link", name="Conversar").click()
    page.get_by_label("Ouvir as respostas").uncheck()
    say(page, "Isto é segredo.")
    assert b"segredo" not in console.stored()

    operator.get_by_label("How consent was given").fill("Signed form")
    operator.get_by_role("button", name="Note consent").click()
    expect(operator.get_by_text("Recording on")).to_be_visible()
    say(page, "Hum, sou a Gertrudes e fui ao Dr. dos molhos.")
    expect(page.get_by_text("como autorizou")).to_be_visible()
    operator.reload()
    operator.locator("a[href*='/talks/']").click()
    operator.get_by_label("Turn 1").fill("Hum, sou a Gertrudes e fui ao Dr. dos olhos.")
    operator.get_by_role("button", name="Save").first.click()
    expect(operator.locator(".original")).to_contain_text("dos molhos")

    operator.get_by_role("link", name="Corpus").click()
    with operator.expect_download() as download:
        operator.get_by_role("link", name="Export corpus").click()
    person, robot = json.loads(download.value.path().read_text())["turns"]
    assert (person["speaker"], robot["speaker"]) == ("person", "robot")
    assert re.fullmatch(r"Sou a (?!Gertrudes)\w+ e fui ao doutor dos olhos\.", person["text"])

    operator.get_by_role("link", name="Gertrudes").click()
    operator.get_by_label("for good").check()
    operator.get_by_role("button", name="Erase").click()
    expect(operator.get_by_role("status")).to_contain_text("Erased")
    page.reload()
    expect(page.locator(".bubble")).to_have_count(0)
    assert b"Gertrudes" not in console.stored()
    assert not console.get("/operator/corpus.jsonl").text
