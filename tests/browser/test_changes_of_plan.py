from playwright.sync_api import expect

from tests.browser.test_a_club_night import at, pad
from tests.helpers import names


def test_fourteen_with_a_late_arrival_and_an_early_leaver(whist, open_page):
    page = open_page(whist.serve())

    def press(name):
        page.get_by_role("button", name=name).click()

    def play(first, last):
        page.get_by_role("link", name="Enter table 1’s score").click()
        for game in range(first, last + 1):
            for table in (1, 2, 3):
                at(page, f"Game {game}, table {table}")
                pad(page, "/" * (game == table == 1) + f"{table + 4} {60 + game + 3 * table}   ")
        expect(page.get_by_role("status")).to_contain_text(f"Game {last}, table 3")
        page.get_by_role("link", name="Now", exact=True).click()

    page.get_by_role("link", name="New event").click()
    page.get_by_label("Name of the event").fill("Drive")
    page.get_by_label("Type or paste names").fill("\n".join(names(14)))
    page.get_by_label("Tonight only").check()
    page.get_by_text("More options").click()
    page.get_by_label("Games, if you know").fill("9")
    expect(page.locator("#tally")).to_contain_text("14 players make 3 tables, with 2 sitting out")
    press("Make the draw")
    play(1, 2)

    page.get_by_role("link", name="Someone arrives or leaves").click()
    page.get_by_label("Who has come?").fill("Zoe")
    press("See what will change")
    at(page, "Zoe joins from game 3")
    press("Yes, go ahead")
    expect(page.locator(".tables")).to_contain_text("Zoe")
    play(3, 5)

    page.get_by_role("link", name="Someone arrives or leaves").click()
    page.get_by_label("Who is leaving?").select_option(label="Player 007")
    press("See what will change")
    at(page, "Player 007 leaves from game 6")
    press("Yes, go ahead")
    play(6, 9)

    press("Finish, and see the prizes")
    at(page, "The prize list")
    later = whist.ok("draw", "drive", "--format", "csv").splitlines()[16:]
    assert (len(later), "Player 007" in "".join(later)) == (12, False)
    page.goto(whist.origin + "/events/drive/draw/balance/")
    expect(page.get_by_role("heading", name="Partners 0–1 times")).to_be_visible()
