"""What people do in a browser."""

import pytest

expect = pytest.importorskip("playwright.sync_api").expect
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
SIX = ["Bom dia.", "Dormi mal.", "Está frio.", "Gosto de chá.", "Vou passear.", "Adeus."]
# The page's timers stand still between the two taps, so that a busy machine cannot pull them apart.
_HOLD_TIMERS = """
    if (!window.held) {
        const later = setTimeout;
        window.held = [];
        window.setTimeout = (act, wait) => sessionStorage.tapping ? held.push([act, wait]) : later(act, wait);
    }
"""
_FREE_TIMERS = "sessionStorage.removeItem('tapping'); held.splice(0).forEach((timer) => setTimeout(...timer))"


def say(page, text):
    count = page.locator("#log .bubble.person").count()
    page.get_by_label("A sua mensagem").fill(text)
    page.keyboard.press("Enter")
    expect(page.locator("#log .bubble.person")).to_have_count(count + 1)
    return page.locator("#log .bubble.robot").last.inner_text().removeprefix("Robô").strip()


def double_tap(control):
    """At its worst: the second tap comes once the first has had its effect, on whatever is there by then."""
    page = control.page
    control.hover()
    box = control.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    before = page.locator("body").inner_text()
    page.add_init_script(_HOLD_TIMERS)
    page.evaluate(f"() => {{ {_HOLD_TIMERS}; sessionStorage.tapping = 1; }}")
    page.mouse.click(*spot)
    expect(page.locator("body")).not_to_have_text(before, use_inner_text=True)
    expect(page.locator("form[aria-busy]")).to_have_count(0)
    page.wait_for_load_state()
    page.mouse.click(*spot)
    page.evaluate(_FREE_TIMERS)


def lose_answers(page, pattern):
    """Such requests reach the console, but their answers never come back. Returns what ends that."""

    def lose(route):
        if route.request.method != "POST":
            return route.fallback()
        route.fetch()
        return route.abort()

    page.route(pattern, lose)
    return lambda: page.unroute(pattern)
