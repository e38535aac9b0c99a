"""Phones and the board on browsers from 2020, and with cookies turned off."""

import re

from playwright.sync_api import expect

from tests.browser.test_the_hall import press, says, serve_the_hall
from tournament.paths import PACKAGE

AS_IN_2020 = """
delete Array.prototype.at; delete String.prototype.at; delete String.prototype.replaceAll;
delete Element.prototype.replaceChildren;
Object.defineProperty(window, "localStorage", { get() { throw new Error("Blocked"); } });
Object.defineProperty(navigator, "wakeLock", {
  value: { request: async (what) => { window.held = what; } },
});
"""


def aged(page):
    def without_new_selectors(route):
        sheet = route.fetch()
        route.fulfill(response=sheet, body=re.sub(r":(has|is|where)\(", ":unknown(", sheet.text()))

    page.route(re.compile(r"\.css"), without_new_selectors)
    page.add_init_script(AS_IN_2020)
    page.reload()
    return page


def test_a_phone_the_desk_and_the_board_work_as_in_2020(whist, open_page, tmp_path):
    desk, [code] = serve_the_hall(whist, open_page, tmp_path, "ABCD", "scores.pdf?games=1")
    phone = aged(open_page(code, 360, 640))
    phone.context.clear_cookies()
    press(phone, 9, 3)
    says(phone, "Saved on the laptop")
    expect(phone.locator("#entries li")).to_have_count(2)
    expect(phone.locator("#too-old")).to_have_count(0)

    board = aged(open_page(whist.origin + whist.ok("links", "cup").split()[3], 1920, 1080))
    expect(board.get_by_text("A & B")).to_be_visible()
    assert [board.evaluate("window.held"), aged(desk).evaluate("window.held")] == ["screen"] * 2
    desk.goto(whist.origin + "/events/cup/games/2/tables/1/")
    expect(desk.locator(".by-totals").first).to_be_hidden()
    desk.keyboard.press("/")
    expect(desk.locator(".by-hands").first).to_be_hidden()


def test_a_browser_that_cannot_read_the_script_is_told_to_use_paper(whist, open_page, tmp_path):
    _, [code] = serve_the_hall(whist, open_page, tmp_path, "ABCD", "scores.pdf?games=1")
    phone = open_page(code, 360, 640)
    phone.route(re.compile(r"\.js"), lambda route: route.abort())
    phone.reload()
    expect(phone.get_by_text("Please use the paper sheet")).to_be_visible()


def test_no_style_needs_a_selector_that_would_lose_its_whole_rule():
    for sheet in (PACKAGE / "static" / "css").iterdir():
        assert not re.search(r":(is|where)\(", sheet.read_text("utf-8")), sheet.name


def test_no_script_needs_a_selector_that_would_stop_it():
    for script in (PACKAGE / "static" / "js").rglob("*.js"):
        assert not re.search(r":(has|is|where)\(", script.read_text("utf-8")), script.name
