"""Chat, the three evaluations and the corpus, in Chromium."""

import io
import json
import re

import soundfile
from web.browsing import PHONE, SIX, double_tap, expect, say
from web.served import BARE, serving, until

from grandpal_dialog import CONFIG
from grandpal_dialog.people.database import Database
from grandpal_dialog.people.participants import People, Talk
from grandpal_dialog.web.ratings import Item, Ratings, label_item

MARKUP = "<img src=x onerror=boom()> </div> ' \" bom dia"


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
    first.locator("[aria-current]").click()  # The system already chosen.
    say(first, "Boa tarde.")
    expect(first.locator(".bubble.person")).to_have_count(4)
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
    page.wait_for_timeout(1000 * soundfile.info(CONFIG / "sample.ogg").duration + 3000)
    page.get_by_role("button", name="Já acabei").click()
    # The recording says "Bom dia. Muito obrigado pela sua ajuda."
    expect(page.locator(".bubble.person")).to_have_text(re.compile(r"bom dia|obrigad|ajuda", re.I))
    expect(page.locator(".bubble.robot")).to_be_visible()


def test_an_emergency_gets_the_safety_reply_and_reaches_the_operator(console, visit):
    page, operator = visit(console, "/chat/free", **PHONE), visit(console, "/operator", **PHONE)
    page.get_by_label("Ouvir as respostas").uncheck()
    assert "112" in say(page, "Caí e não me consigo levantar.")
    expect(page.locator(".bubble.alert")).to_be_in_viewport(ratio=0.99)
    for path in ["", "/live", "/wizard", "/participants", "/results"]:
        operator.goto(f"/operator{path}")
        expect(operator.locator("#alerts")).to_contain_text("Caí e não me consigo levantar.")
        operator.evaluate("scrollTo(0, 10000)")
        expect(operator.locator(".open-alert strong")).to_be_in_viewport(ratio=1)
        expect(operator).to_have_title(re.compile(r"^\(1\) ALERT"))
    expect(operator.locator("#absent")).to_contain_text("--no-robot")
    operator.locator("h1").click()
    until(lambda: operator.evaluate("tones"))
    operator.get_by_role("button", name="Acknowledge").click()
    expect(operator).to_have_title("Results · GrandPal")


def test_a_chat_is_rated_blind_after_six_utterances_and_its_replies_are_labelled(console, visit):
    page = visit(console, "/chat/rated")
    page.get_by_label("Ouvir as respostas").uncheck()
    for text in SIX:
        expect(page.locator("#score")).to_be_hidden()
        assert page.request.post("/chat/rated/score", form={"score": 1}).status == 409
        say(page, text)
    assert not re.search(r"s[iy]stem", page.content(), re.I)
    assert page.request.post("/chat/rated/say", data={"text": "Mais uma."}).status == 409
    page.keyboard.type("Uma frase a mais.\n")
    expect(page.locator("#score :checked")).to_have_count(0)
    for key in ["Tab", *["ArrowRight"] * 6]:
        page.keyboard.press(key)
    for place, label in enumerate(["Não faz", "vaga", "e é específica", "e é específica"]):
        expect(page.locator(".labelled").nth(place)).to_contain_text(SIX[place])
        page.locator(".labelled").nth(place).get_by_label(label).check()
    page.reload()
    double_tap(page.get_by_role("button", name="Guardar a nota"))
    expect(page.get_by_role("status")).to_contain_text("ficou guardada")
    (row,) = console.ratings("chat")
    assert row["rating"] == "7" and row["time"].endswith("Z")
    page.goto("/operator/results")
    expect(page.locator("#ssa .figure")).to_have_text("62%")
    expect(page.locator("#ssa td small")).to_have_text(["3 of 4", "2 of 4"])
    expect(page.locator("#chat .figure")).to_have_text("7.0")


def test_ssa_gets_its_interval_with_the_fifth_chat(tmp_path, visit):
    def label(chat, labels):
        item = Item("chat", chat, "system1")
        rated = [(label_item(item, place), label) for place, label in enumerate(labels, 1)]
        Ratings(Database(server.database)).add("rater", None, rated)

    with serving(tmp_path, *BARE) as server:
        for chat in "abcd":
            label(chat, ["specific", "senseless"])
        page = visit(server, "/operator/results")
        expect(page.locator("#ssa p.row")).to_have_text("50% SSA; an interval needs 5 chats")
        label("e", ["specific", "specific"])
        # Of five chats drawn, the good one is none in 33% of draws, at least 3 in 5.8%, and 4 or 5 in 0.7%.
        expect(page.locator("#ssa p.row")).to_have_text("60% SSA; interval 50–80%")
        expect(page.locator("#ssa td small")).to_have_text(["6 of 10", "6 of 10"])


def test_translations_come_fourteen_a_page_and_never_twice(console, visit):
    page = visit(console, "/translations")
    expect(page.locator(".pair")).to_have_count(14)
    given = {}
    for index, pair in enumerate(page.locator(".pair").all()):
        given[pair.locator("strong").inner_text()] = score = "4" if index % 2 else "9"
        pair.get_by_label(score, exact=True).check()
    page.reload()
    page.get_by_role("link", name="Início").click()
    expect(page.get_by_text("O que lhe apetece")).to_be_visible()
    page.go_back()
    expect(page.locator(":checked")).to_have_count(14)
    for pair in page.locator(".pair").all()[:2]:
        pair.get_by_role("button", name="Limpar a nota").press("Enter")
        del given[pair.locator("strong").inner_text()]
    page.reload()
    page.get_by_role("button", name="Guardar as notas").click()
    expect(page.locator(".pair")).to_have_count(8)
    lasting = [cookie for cookie in page.context.cookies() if cookie["expires"] > 0]
    page = visit(console, "/translations", storage_state={"cookies": lasting})  # The browser was closed.
    expect(page.locator(".pair")).to_have_count(8)
    assert not given.keys() & page.locator(".pair strong").all_inner_texts()
    assert {row["output"]: row["rating"] for row in console.ratings("translation")} == given
    page.goto("/operator/results")
    expect(page.locator("#translation .figure")).to_have_text("6.5")
    expect(page.locator("#translation .count")).to_have_text(["6", "6"])


def test_every_system_has_its_reply_to_every_utterance_marked(console, visit):
    page = visit(console, "/")
    double_tap(page.get_by_role("link", name="Avaliar respostas"))
    shown = page.locator("main .card").inner_text()
    double_tap(page.get_by_role("button", name="Errada"))
    page.get_by_role("button", name="Desfazer").click()
    expect(page.locator(".progress")).to_have_text("0 de 4")
    expect(page.locator("main .card")).to_have_text(shown, use_inner_text=True)
    for done, mark in enumerate(["Adequada", "Aceitável", "Errada", "Adequada"]):
        expect(page.locator(".progress")).to_have_text(f"{done} de 4")
        page.get_by_role("button", name=mark).click()
    expect(page.get_by_role("status")).to_contain_text("todas as respostas")
    rows = console.ratings("reply")
    assert [row["rating"] for row in rows] == ["matching", "feasible", "wrong", "matching"]
    assert len({(row["system"], row["input"]) for row in rows if row["output"]}) == 4
    page.goto("/operator/results")
    expect(page.locator("#reply article")).to_have_count(2)
    expect(page.locator("#reply td small")).to_have_text([re.compile(r"^[012] of 2$")] * 6)


def test_the_corpus_from_consent_to_erasure(console, visit):
    operator = visit(console, "/operator/participants")
    operator.get_by_label("Name", exact=True).fill("  ")
    operator.keyboard.press("Enter")
    expect(operator.locator(".outcome")).to_have_text("The name is blank. Fill it in.")
    operator.get_by_label("Name", exact=True).fill("Gertrudes Quintela")
    double_tap(operator.get_by_role("button", name="Add participant"))
    page = visit(console, operator.locator("#link").get_attribute("href"))
    page.get_by_role("button", name="Sou eu").click()
    page.get_by_role("link", name="Conversar").click()
    double_tap(page.get_by_role("link", name="Início"))  # It lands on "Sair".
    page.get_by_role("link", name="Conversar").click()
    assert console.rows("SELECT count(*) FROM participants WHERE name LIKE 'Gertrudes%'") == [(1,)]
    page.get_by_label("Ouvir as respostas").uncheck()
    say(page, "Isto é segredo.")
    assert b"segredo" not in console.stored()

    operator.get_by_label("How consent was given").fill("Signed form")
    operator.get_by_role("button", name="Note consent").click()
    expect(operator.get_by_text("Recording on")).to_be_visible()
    expect(page.get_by_text("como autorizou")).to_be_visible()
    say(page, "Hum, sou a Gertrudes e fui ao Dr. dos molhos.")
    other_tab = visit(console, operator.url)
    other_tab.get_by_role("button", name="Withdraw consent").click()
    expect(operator.get_by_text("Recording off")).to_be_visible()
    expect(page.get_by_text("não fica guardada")).to_be_visible()
    console.post(f"{other_tab.url.removeprefix(console.url)}/consent", data={"note": "Signed again"})
    other_tab.close()
    operator.locator("a[href*='/talks/']").click()
    operator.get_by_label("Turn 1").fill("Hum, sou a Gertrudes e fui ao Dr. dos olhos.")
    operator.get_by_label("Turn 2").fill("Ainda por guardar.")
    operator.get_by_role("button", name="Save").first.click()
    expect(operator.locator(".original")).to_contain_text("dos molhos")
    expect(operator.get_by_label("Turn 2")).to_have_value("Ainda por guardar.")
    operator.set_viewport_size(PHONE["viewport"])
    assert operator.get_by_label("Turn 1").bounding_box()["width"] > 180

    operator.get_by_role("link", name="Corpus", exact=True).click()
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
    operator.get_by_role("link", name="Export corpus").click()
    expect(operator.locator("main")).to_contain_text("There is nothing to export yet")


def test_a_transcript_shows_only_names_and_numbers_replaced(console, visit):
    path, _ = console.enrol("Abel Casado", other_names="a minha filha Ana")
    written = {
        "A minha filha Ana diz que sou casado.": r"A minha filha (?!Ana )\S+ diz que sou casado\.",
        "A Fátima, o Américo e a rosa silva.": r"A (?!Fát)\S+, o (?!Amé)\S+ e a (?!rosa)\S+\.",
        "Ligue 912, 345, 678.": r"Ligue nove zero zero, zero zero zero, zero zero zero\.",
        "É o nove um dois, três quatro cinco…": r"É o nove zero zero, [zero, ]+…",
        "Ligue +33 6 12 34 56 78.": r"Ligue nove zero zero, [zero, ]+\.",
        "Tomo vitamina D. Faz bem.": r"Tomo vitamina D\. Faz bem\.",
    }
    people, talk = People(Database(console.database)), Talk(int(path.rpartition("/")[2]), "chat")
    for text in written:
        people.record(talk, text, "person", text)
    page = visit(console, path)
    page.locator("a[href*='/talks/']").click()
    expect(page.locator(".transcript td[lang]")).to_have_text(list(map(re.compile, written.values())))
    console.post(f"{path}/erase")
