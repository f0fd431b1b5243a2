"""The web console is restarted under pages that are open in Chromium."""

import os

from web import conftest
from web.browsing import SIX, expect, lose_answers, say
from web.served import BARE, serving, until

browser, visit = conftest.browser, conftest.visit


def test_open_pages_tell_the_truth_and_lose_nothing_over_a_restart(tmp_path, visit):
    systems = ["--system", "system2", "system2:test", "--dialog-model", "none"]
    with serving(tmp_path, "--no-robot", "--no-speech", *systems) as server:
        server.loaded()
        free, rated, marking = (visit(server, path) for path in ["/chat/free", "/chat/rated", "/replies"])
        free.get_by_role("button", name="Sistema 2:test").click()
        expect(free.locator("[aria-current]")).to_have_text("Sistema 2:test")
        say(free, "Caí e não me consigo levantar.")
        for text in SIX:
            say(rated, text)
        rated.locator(".labelled").first.get_by_label("vaga").check()
        rated.get_by_label("8", exact=True).check()
        operator = visit(server, "/operator/participants")
        mend = lose_answers(operator, "**/operator/participants")
        operator.get_by_label("Name", exact=True).fill("Gertrudes")
        operator.keyboard.press("Enter")
        expect(operator.locator(".outcome")).to_contain_text("cannot be reached")
        mend()

        server.kill()
        expect(free.get_by_text("Sem ligação ao robô")).to_be_visible()
        server.start()
        server.loaded()
        operator.keyboard.press("Enter")
        expect(operator.locator("h1")).to_have_text("Gertrudes")
        assert server.rows("SELECT name FROM participants") == [("Gertrudes",)]
        expect(operator.locator("#alerts")).to_contain_text("Fall")

        expect(free.locator("#forgotten")).to_be_visible()
        free.get_by_label("A sua mensagem").fill("Bom dia.")
        free.keyboard.press("Enter")
        expect(free.locator(".bubble.person")).to_have_text(["EuBom dia."])
        expect(free.locator("#begun-again")).to_be_visible()
        free.reload()
        expect(free.locator("[aria-current]")).to_have_text("Sistema 2:test")

        rated.get_by_role("button", name="Guardar a nota").click()
        marking.get_by_role("button", name="Errada").click()
        query = "SELECT rating FROM ratings ORDER BY rating"
        until(lambda: server.rows(query) == [("8",), ("sensible",), ("wrong",)])


def test_a_changed_token_is_reported_and_what_was_typed_is_kept(tmp_path, visit):
    def sign_in(page, token):
        page.locator("[type=password]").fill(token)
        page.keyboard.press("Enter")

    with serving(tmp_path, *BARE, environment=os.environ | {"GRANDPAL_WEB_TOKEN": "first"}) as server:
        page, tablet = visit(server, "/operator/wizard"), visit(server, "/cuidadores")
        sign_in(page, "first")
        sign_in(tablet, (tmp_path / "carers.token").read_text().strip())
        expect(tablet.locator("h1")).to_have_text("Robôs")
        page.get_by_label("Reply").fill("Ainda por dizer.")
        server.kill()
        expect(tablet.locator("[data-failure=unreachable]")).to_be_visible()
        server.start(os.environ | {"GRANDPAL_WEB_TOKEN": "second"})
        expect(page.locator("[data-failure=signed-out]")).to_be_visible()
        expect(page.locator("#state")).to_be_hidden()
        page.get_by_role("link", name="Sign in again").click()
        sign_in(page, "second")
        expect(page.get_by_label("Reply")).to_have_value("Ainda por dizer.")
        expect(tablet.get_by_text("Não encontrei nenhum robô")).to_be_visible()  # It is still signed in.
