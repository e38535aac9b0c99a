"""Thirty-four players, from blank cards to the prize list."""

from playwright.sync_api import expect

from tests.helpers import pdf_pages


def test_a_drive_from_blank_cards_to_the_prize_list(whist, open_page):
    page = open_page(whist.serve())
    page.get_by_role("link", name="New event").click()
    page.get_by_role("link", name="A drive").click()
    page.get_by_label("Name of the event").fill("Drive")
    page.get_by_label("How many cards?").fill("40")
    page.get_by_role("button", name="Make the cards").click()
    cards = page.get_by_role("link", name="Print the cards").get_attribute("href")
    assert len(pdf_pages(page.request.get(whist.origin + cards).body())) == 16
    page.get_by_label("How many cards were given out?").fill("34")
    page.get_by_role("button", name="Change the number").click()
    expect(page.get_by_text("Cards 33 and 34 wait out the first hand").last).to_be_visible()

    page.goto(whist.origin + "/events/drive/board/")
    for hand, trumps in enumerate(["Hearts", "Clubs", "Diamonds", "Spades"] * 3, 1):
        expect(page.locator(".hand")).to_contain_text(f"Hand {hand} ")
        expect(page.locator(".suit-name")).to_have_text(f"{trumps} are trumps")
        with page.expect_navigation():
            page.keyboard.press(" ")
    expect(page.locator(".hand")).to_have_text("Half time")

    page.goto(whist.origin + "/events/drive/")
    page.get_by_label("Card", exact=True).click()
    # Each half comes to 2,664: 34 cards of 78, and 12 more for the waiting seats.
    firsts = {1: 90, 2: 88, 3: 68, 4: 85, 5: 71}
    seconds = {6: 86, 7: 82, 8: 74, 9: 84}
    for card in range(1, 35):
        name = {1: "Ann Lee", 2: "Bob Ray"}.get(card, "")
        page.keyboard.type(f"{card}\n{firsts.get(card, 78)}\n{seconds.get(card, 78)}\n{name}\n")
    # Nobody waits for a save between cards.
    expect(page.get_by_role("heading", name="34 of 34 cards are in")).to_be_visible(timeout=60_000)
    page.keyboard.type("3\n18\n80\n\n")
    expect(page.get_by_text("18 is unlikely")).to_be_visible()
    page.keyboard.press("-")
    expect(page.get_by_label("Second half")).to_have_value("80")
    page.reload()
    expect(page.get_by_text("The first half adds up, to 2664.")).to_be_visible()
    expect(page.get_by_text("The second half has 2 tricks too many")).to_be_visible()
    page.keyboard.type("1\n")
    expect(page.locator("#known")).to_have_text("Ann Lee: in already, with 168")
    page.get_by_role("button", name="Finish, and see").click()
    expect(page.locator(".prizes")).to_contain_text("Top lady Ann Lee 168 tricks Top gent Bob Ray")
