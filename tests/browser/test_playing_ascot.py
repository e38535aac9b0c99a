from playwright.sync_api import expect

from tests.browser.test_every_page import faults_of


def test_a_whole_race_against_expert_from_the_public_link_by_keyboard(whist, open_page):
    whist.ok("demo")
    whist.serve()
    page = open_page(whist.origin + whist.ok("links", "demo-ascot").split()[0])
    page.get_by_role("link", name="Play", exact=True).click()
    page.get_by_label("Expert").check()
    page.get_by_role("button", name="Deal").click()
    playable = page.locator("[name=card]:enabled").first
    for exchange in range(1, 25):
        expect(page.get_by_text(f"Exchange {exchange} of 24")).to_be_visible()
        expect(playable).to_be_visible()
        if exchange == 5:
            hand = page.get_by_role("group", name="Your hand").inner_text()
            page.reload()
            assert page.get_by_role("group", name="Your hand").inner_text() == hand
            page.keyboard.press("h")
            expect(page.locator(".raised")).to_be_focused()
            assert faults_of(page) == []
        page.keyboard.press("ArrowRight")
        page.keyboard.press("Enter")
    expect(page.get_by_role("link", name="Race again")).to_be_visible()
    expect(page.locator(".news")).to_contain_text("horse moves.")
    expect(page.get_by_text("Looking back")).to_have_count(0)
    assert faults_of(page) == []
