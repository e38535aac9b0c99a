"""The list of who is playing, with its script."""

from playwright.sync_api import expect

from tests.browser.waiting import hold_back

CHAT = """Whist on Friday:
1. Agnes Thorly
2. Basil Quennell - sorry can't now
3. Cora Winstone
4. Desmond Ferrier
5. Edith Marlow
"""


def paste(page, text):
    page.wait_for_load_state()
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.get_by_label("Type or paste names").focus()
    page.keyboard.press("ControlOrMeta+V")


def test_a_paste_becomes_ticks_that_outlast_a_slow_answer_and_back(whist, open_page, tmp_path):
    (tmp_path / "club.csv").write_text("Agnes Thorley\nGreta Pym\nHugh Radley\nIvy Stroud")
    whist.ok("create", "old", "--players", "club.csv")
    page = open_page(whist.serve())
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(whist.origin + "/new/")
    page.get_by_label("Name of the event").fill("Cup")
    box = page.get_by_label("Type or paste names")

    let_go = hold_back(page, "**/new/?list")
    paste(page, CHAT)
    page.get_by_label("Greta Pym").check()
    box.press_sequentially("Feli")
    let_go()
    expect(page.get_by_label("Cora Winstone", exact=True)).to_be_checked()
    expect(page.get_by_label("Greta Pym")).to_be_checked()
    expect(box).to_have_value("Feli")
    box.press_sequentially("x Oakshott\n")
    expect(page.get_by_text("5 ticked")).to_be_visible()

    page.get_by_role("button", name="Make the draw").click()
    expect(page.locator("#to-check")).to_be_focused()
    page.get_by_role("button", name="Yes, Agnes Thorley").click()
    expect(page.get_by_text("6 ticked")).to_be_visible()
    page.get_by_role("button", name="Leave out").click()
    expect(page.locator("#to-check")).to_have_count(0)
    page.get_by_label("Edith Marlow", exact=True).uncheck()

    page.goto(whist.origin + "/players/")
    page.go_back()
    expect(page.get_by_text("5 ticked")).to_be_visible()
    expect(page.get_by_label("Edith Marlow", exact=True)).not_to_be_checked()
    page.get_by_role("button", name="Make the draw").click()
    page.wait_for_url("**/events/cup/")
    page.goto(whist.origin + "/events/cup/draw/again/")
    ticked = page.locator("label:has([name=known]:checked)").all_inner_texts()
    assert sorted(ticked) == [
        "Agnes Thorley",
        "Cora Winstone",
        "Desmond Ferrier",
        "Felix Oakshott",
        "Greta Pym",
    ]
