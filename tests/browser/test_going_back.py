"""The browser's own Back after Make the draw."""

import pytest
from playwright.sync_api import expect

from tests.helpers import names


def name_and_date(page):
    page.get_by_label("Name of the event").fill("Cup")
    page.get_by_label("Date of play").fill("2026-03-04")


@pytest.mark.parametrize("reloaded", [False, True])
def test_back_and_a_mended_name_draw_the_first_event_again(whist, open_page, reloaded):
    page = open_page(whist.serve())
    page.goto(whist.origin + "/new/")
    name_and_date(page)
    page.get_by_label("Type or paste names").fill("\n".join(["Zoo", *names(7)]))
    page.get_by_role("button", name="Make the draw").click()
    page.wait_for_url("**/events/cup/")
    page.go_back()
    if reloaded:
        page.reload()
        name_and_date(page)
    expect(page.get_by_label("Name of the event")).to_have_value("Cup")
    page.get_by_label("Type or paste names").fill("\n".join(["Zoe", *names(7)]))
    page.get_by_role("button", name="Make the draw").click()
    expect(page.get_by_role("heading", name="Cup has been made already")).to_be_visible()
    page.get_by_role("button", name="Draw it again").click()
    page.wait_for_url("**/events/cup/")
    page.goto(whist.origin + "/players/")
    expect(page.get_by_role("main")).to_contain_text("Zoe")
    expect(page.get_by_role("main")).not_to_contain_text("Zoo")
