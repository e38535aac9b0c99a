"""What has to fit a screen, does."""

import pytest
from playwright.sync_api import expect

from tests.browser.waiting import wait_for_layout
from tests.helpers import names

IS_IN_VIEW = "each => each.getBoundingClientRect().bottom + scrollY <= innerHeight"


def test_the_forms_for_results_fit_without_scrolling(whist, open_page):
    whist.ok("demo")
    page = open_page(whist.serve(), 1366, 768)
    page.goto(whist.origin + "/events/demo-winter/games/8/tables/2/")
    page.keyboard.type("87658765876", delay=30)
    with page.expect_navigation():
        page.locator("#save").click()
    expect(page.get_by_role("button", name="Undo").first).to_be_visible()
    wait_for_layout(page)
    last_hand = page.locator("tbody.by-hands tr").nth(10)
    assert last_hand.bounding_box()["y"] + 20 < page.locator(".save").bounding_box()["y"]
    assert page.locator("#save").evaluate(IS_IN_VIEW)

    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(whist.origin + "/events/demo-ascot/matches/8/")
    stop = page.locator(".diamonds label").nth(3)
    stop.click()
    expect(page.locator("#verdict")).to_contain_text("wins")
    wait_for_layout(page)
    assert min(stop.bounding_box()["width"], stop.bounding_box()["height"]) >= 42
    assert all(
        each.evaluate(IS_IN_VIEW)
        for each in (stop, page.locator("#verdict"), page.locator("#save"))
    )


@pytest.mark.parametrize("players", [12, 120])
def test_the_board_fills_the_screen(whist, open_page, tmp_path, players):
    (tmp_path / "names.txt").write_text("\n".join(names(players)))
    whist.ok("create", "cup", "--players", tmp_path / "names.txt", "--games", 1)
    page = open_page(whist.serve(), 1920, 1080)
    page.goto(whist.origin + "/events/cup/board/")
    wait_for_layout(page)
    expect(page.locator(".tables.laid-out > li:visible")).to_have_count(players // 4)
    last = page.locator(".tables > li").last.bounding_box()
    assert 950 < last["y"] + last["height"] <= 1080


def test_the_prizes_are_revealed_one_at_a_time_ending_with_the_first(whist, open_page):
    whist.ok("demo")
    page = open_page(whist.serve())
    page.goto(whist.origin + "/events/demo-winter/board/?show=prizes")
    shown = page.locator("[data-step]:visible")
    page.keyboard.press(" ")
    expect(shown).to_have_text("Booby prize …")
    page.keyboard.type(" " * 13)
    expect(shown).to_contain_text("First Clara Revoke")
