from playwright.sync_api import expect

from tests.browser.test_a_club_night import at, pad


def test_five_entrants_to_the_end_through_a_dead_heat_and_a_correction(whist, open_page):
    page = open_page(whist.serve())

    def press(name):
        page.get_by_role("button", name=name, exact=True).click()

    def give_winner(match, name):
        page.get_by_role("link", name=f"Enter match {match}’s result").click()
        press(name)

    page.get_by_role("link", name="New event").click()
    page.get_by_role("link", name="Knockout").click()
    page.get_by_role("link", name="Ascot", exact=True).click()
    page.get_by_label("Name of the event").fill("Cup")
    page.get_by_label("Type or paste names").fill("Ann\nBob\nCy\nDi\nEd")
    page.get_by_text("More options").click()
    page.get_by_label("In an order that I set").check()
    press("Make the draw")

    page.get_by_role("link", name="Match 1").click()
    at(page, "Match 1 Quarter-finals")
    pad(page, "3 1 1 3 ")
    expect(page.locator("#verdict")).to_contain_text("Dead heat")
    pad(page, " ")
    expect(page.get_by_role("heading", name="Race 2")).to_be_visible()
    pad(page, "3 1 3 ")
    page.locator(".diamonds").get_by_label("1½").check()
    expect(page.locator("#verdict")).to_have_text("Red wins on the third horse: Ed.")
    press("Save the race")

    give_winner(2, "Ann"), give_winner(3, "Bob"), give_winner(4, "Bob")
    at(page, "Bob is the champion")
    page.get_by_role("link", name="Match 3").click()
    page.get_by_role("link", name="Correct race 1").click()
    press("Cy")
    expect(page.get_by_role("listitem")).to_have_text(["Match 4 (Final): Bob beat Ann"])
    press("Yes, go ahead")
    give_winner(4, "Cy")
    page.get_by_role("link", name="See the final standings").click()
    expect(page.locator("tbody td:nth-child(2)")).to_have_text(["Cy", "Ann", "Bob", "Ed", "Di"])
