"""Held and dropped requests, in Chromium."""

import re

from web.browsing import expect, lose_answers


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
