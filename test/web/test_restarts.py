"""Pages left open while the console is killed and started again, in Chromium."""

import os
import re

from web.browsing import SIX, expect, lose_answers, say
from web.served import BARE, serving

TWO_SYSTEMS = ("--no-robot", "--no-speech", "--dialog-model", "none", "--system", "system2", "system2:test")


def test_open_chats_ratings_and_alerts_outlast_a_restart(tmp_path, visit):
    with serving(tmp_path, *TWO_SYSTEMS) as server:
        server.loaded()
        free = visit(server, "/chat/free")
        free.get_by_role("button", name="Sistema 2:test").press("Enter")
        expect(free.locator("[aria-current]")).to_have_text("Sistema 2:test")
        say(free, "Caí e não me consigo levantar.")
        unfinished, finished = visit(server, "/chat/rated"), visit(server, "/chat/rated")
        for page, sentences in [(unfinished, SIX[:2]), (finished, SIX)]:
            for text in sentences:
                say(page, text)
        finished.get_by_label("8", exact=True).check()
        marking = visit(server, "/replies")
        shown = marking.locator(".bubble.robot").inner_text()

        server.kill()
        expect(free.get_by_text("Sem ligação ao robô")).to_be_visible()
        expect(free.locator("#unrecorded")).to_be_hidden()
        server.start()
        server.loaded()

        expect(free.get_by_text("já não se lembra desta conversa")).to_be_visible()
        for page in (free, unfinished):
            page.get_by_label("A sua mensagem").fill("Boa tarde.")
            page.get_by_label("A sua mensagem").press("Enter")
            expect(page.get_by_text("por isso começámos outra")).to_be_visible()
            expect(page.locator("#log .bubble.person")).to_have_text(["EuBoa tarde."])
        expect(unfinished.locator("#count")).to_have_text("1 de 6 frases")
        free.reload()
        expect(free.locator("[aria-current]")).to_have_text("Sistema 2:test")

        finished.get_by_role("button", name="Guardar a nota").click()
        expect(finished.get_by_role("status")).to_contain_text("ficou guardada")
        assert [row["rating"] for row in server.ratings("chat")] == ["8"]
        marking.get_by_role("button", name="Aceitável").click()
        expect(marking.locator(".progress")).to_have_text(re.compile("^1 de"))
        (mark,) = server.ratings("reply")
        assert mark["rating"] == "feasible" and shown.endswith(mark["output"])

        operator = visit(server, "/operator")
        expect(operator.locator(".open-alert strong")).to_have_text("Fall")
        assert "consigo" not in operator.content()  # The words were in memory only.


def test_a_form_counts_once_and_typed_text_outlasts_a_restart_with_another_token(tmp_path, visit):
    def sign_in(token):
        page.get_by_label("Token").fill(token)
        page.get_by_label("Token").press("Enter")

    with serving(tmp_path, *BARE, environment=os.environ | {"GRANDPAL_WEB_TOKEN": "first"}) as server:
        page = visit(server, "/operator/participants")
        sign_in("wrong")
        expect(page.locator(".outcome")).to_have_text("That is not the token.")
        sign_in("first")
        expect(page.locator("#state")).to_be_visible()  # A route set while a page is loading may miss it.
        mend = lose_answers(page, "**/operator/participants")
        page.get_by_label("Name", exact=True).fill("Gertrudes")
        page.get_by_role("button", name="Add participant").press("Enter")
        expect(page.locator(".outcome")).to_contain_text("The console cannot be reached")
        mend()
        expect(page.locator("#people")).to_contain_text("Recording off", use_inner_text=True)

        server.kill()
        server.start(os.environ | {"GRANDPAL_WEB_TOKEN": "second"})
        expect(page.locator("[data-failure=signed-out]")).to_be_visible()
        expect(page.get_by_text("Recording off")).to_be_hidden()
        page.get_by_role("link", name="Sign in again").press("Enter")
        sign_in("second")
        expect(page.get_by_label("Name", exact=True)).to_have_value("Gertrudes")
        page.get_by_role("button", name="Add participant").press("Enter")
        expect(page.locator("h1")).to_have_text("Gertrudes")
        assert server.rows("SELECT name FROM participants") == [("Gertrudes",)]
