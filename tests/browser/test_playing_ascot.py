from playwright.sync_api import expect

from tests.browser.test_every_page import faults_of

# The expert thinks at the lowest priority, so a busy machine keeps it waiting.
TIME_TO_THINK = 180_000
# Sends the table's form in the very moment that it is replaced, and says whether htmx took it.
SEND_THE_NEXT_TABLE_AT_ONCE = """() => new Promise((resolve) => {
    const table = () => document.getElementById("table");
    new MutationObserver((_, observer) => {
        observer.disconnect();
        const sending = new SubmitEvent("submit", { bubbles: true, cancelable: true });
        table().dispatchEvent(sending);
        resolve(sending.defaultPrevented);
    }).observe(table().parentElement, { childList: true });
    table().querySelector("[name=card]:enabled").click();
})"""


def test_a_whole_race_against_expert_from_the_public_link_by_keyboard(whist, open_page):
    whist.ok("demo")
    whist.serve()
    page = open_page(whist.origin + whist.ok("links", "demo-ascot").split()[0])
    page.get_by_role("link", name="Play", exact=True).click()
    page.get_by_label("Expert").check()
    page.get_by_role("button", name="Deal").click()
    expect(page.locator("#table")).to_be_visible()
    page.wait_for_load_state()
    playable = page.locator("[name=card]:enabled").first
    for exchange in range(1, 25):
        expect(page.get_by_text(f"Exchange {exchange} of 24")).to_be_visible(timeout=TIME_TO_THINK)
        expect(playable).to_be_visible(timeout=TIME_TO_THINK)
        if exchange == 5:
            hand = page.get_by_role("group", name="Your hand").inner_text()
            page.reload()
            assert page.get_by_role("group", name="Your hand").inner_text() == hand
            page.keyboard.press("h")
            expect(page.locator(".raised")).to_be_focused(timeout=TIME_TO_THINK)
            assert faults_of(page) == []
        page.keyboard.press("ArrowRight")
        page.keyboard.press("Enter")
    expect(page.get_by_role("link", name="Race again")).to_be_visible(timeout=TIME_TO_THINK)
    expect(page.locator(".news")).to_contain_text("horse moves.")
    expect(page.get_by_text("Looking back")).to_have_count(0, timeout=TIME_TO_THINK)
    assert faults_of(page) == []


def test_a_card_that_is_played_at_once_does_not_load_the_whole_page(whist, open_page):
    page = open_page(whist.serve())
    page.goto(whist.origin + "/ascot/")
    page.get_by_role("button", name="Deal").click()
    expect(page.locator("[name=card]:enabled").first).to_be_visible()
    page.wait_for_load_state()
    assert page.evaluate(SEND_THE_NEXT_TABLE_AT_ONCE)
