from playwright.sync_api import expect


def test_six_entrants_reach_a_second_final(whist, open_page):
    page = open_page(whist.serve())
    page.goto(whist.origin + "/new/knockout/")
    page.get_by_label("Name of the event").fill("Cup")
    page.get_by_label("Type or paste names").fill("Ann\nBob\nCy\nDi\nEd\nFlo")
    page.locator("summary", has_text="More options").click()
    page.get_by_label("Double elimination").check()
    page.get_by_label("A race is").select_option("2")
    page.get_by_label("In an order that I set").check()
    expect(page.locator("#format-double")).to_contain_text("10 to 11 matches")
    page.get_by_role("button", name="Make the draw").click()
    page.get_by_role("link", name="Settings").click()
    page.get_by_label("Bob").select_option("1½")
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".notice.success")).to_be_visible()
    page.get_by_role("link", name="Now", exact=True).click()
    for number in range(1, 12):
        page.locator(".tables a").first.click()
        expect(page.get_by_role("heading", level=1)).to_contain_text(f"Match {number} ")
        expect(page.locator(".spades :checked")).to_be_focused()
        page.wait_for_load_state()
        # Black wins until the finals, which go to the player from the losers' bracket.
        page.keyboard.type("11.\n2\n3\n4\n" if number < 10 else "2\n2\n10\n4\n")
        expect(page.locator("#verdict")).to_contain_text(
            "Black wins by 7½" if number < 10 else "Red wins by 8"
        )
        page.keyboard.press("Enter")
        expect(page.get_by_role("button", name="Undo")).to_be_visible()
    expect(page.get_by_role("heading", name="Bob is the champion")).to_be_visible()
    assert whist.ok("draw", "cup", "--format", "csv").endswith("11,2,Ann,Bob,Bob,final\n")
