"""Held and dropped requests, in Chromium."""

import re

from web.browsing import expect, lose_answers
from web.served import until


def test_a_held_request_blocks_nothing_and_its_turn_counts_once(console, visit):
    page, held = visit(console, "/chat/rated"), []
    page.get_by_label("Ouvir as respostas").uncheck()
    page.route(re.compile("/say"), held.append, times=1)
    page.get_by_label("A sua mensagem").fill("Bom dia.")
    page.keyboard.press("Enter")
    expect(page.locator(".pending")).to_contain_text("Bom dia.")
    page.get_by_label("A sua mensagem").fill("Que horas são?")
    page.keyboard.press("Enter")
    expect(page.locator(".bubble.person")).to_have_text(["EuQue horas são?", "EuBom dia."])
    assert page.request.fetch(held[0].request).ok  # The first try gets through at last.

    mend = lose_answers(page, re.compile("/say"))
    page.get_by_label("A sua mensagem").fill("Está frio.")
    page.keyboard.press("Enter")
    expect(page.locator("#status")).to_contain_text("Perdi a ligação")
    expect(page.get_by_label("A sua mensagem")).to_have_value("Está frio.")
    mend()
    page.keyboard.press("Enter")
    expect(page.locator(".bubble.person")).to_have_count(3)
    page.reload()
    expect(page.locator("#count")).to_have_text("3 de 6 frases")
    expect(page.get_by_label("A sua mensagem")).to_have_value("")

    page.get_by_label("A sua mensagem").fill("Só meu.")
    page.goto("/")
    page.get_by_role("button", name="Sou outra pessoa").press("Enter")
    expect(page.locator("form[aria-busy]")).to_have_count(0)
    page.goto("/chat/rated")
    assert "Só meu" not in page.evaluate("JSON.stringify(sessionStorage)")


def test_an_alert_needs_no_timer_and_a_frozen_console_shows_within_five_seconds(console, visit):
    """The page's clock stands still, as it nearly does in a background tab, until the test moves it."""
    page, held = visit(console, "/"), []
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.goto("/operator")
    page.keyboard.press("Tab")  # Which allows sound.
    expect(page.locator("#state")).to_be_visible()
    console.post("/chat/free/say", json={"text": "Socorro!"})
    expect(page).to_have_title(re.compile(r"^\(1\) ALERT"))
    until(lambda: page.evaluate("tones"))
    page.get_by_role("button", name="Acknowledge").press("Enter")
    expect(page).to_have_title("Overview · GrandPal")

    page.route("**/robot/watch", lambda route: held.append(route))
    until(lambda: page.locator("#state").is_visible() and held)
    page.clock.run_for(5000)
    expect(page.locator("[data-failure=unreachable]")).to_be_visible()
    expect(page.locator("#state")).to_be_hidden()
    expect(page).to_have_title(re.compile("^Not connected"))
