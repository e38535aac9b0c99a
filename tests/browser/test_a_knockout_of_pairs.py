from playwright.sync_api import expect

from tests.browser.test_every_page import crawl
from tests.browser.waiting import wait_for_layout
from tests.pairs_knockout.recount import PAIRS, Cards, recount


def test_eleven_pairs_with_two_lives_from_names_to_prizes(whist, open_page):
    page = open_page(whist.serve())
    page.get_by_role("link", name="New event").click()
    page.get_by_role("link", name="Knockout").click()
    page.get_by_label("Name of the event").fill("Cup")
    page.get_by_label("Type or paste names").fill("\n".join(PAIRS))
    page.get_by_label("How do you score?").select_option("wins")
    page.get_by_label("A match is").select_option("3")
    page.get_by_text("More options").click()
    page.get_by_label("In an order that I set").check()
    page.get_by_label("Double elimination").check()
    expect(page.locator("#tally")).to_contain_text("11 pairs.")
    page.get_by_role("button", name="Make the draw").click()

    cards = Cards()
    ready = page.locator(".tables a").first
    finish = page.get_by_role("button", name="Finish, and see the prizes")
    while True:
        expect(ready.or_(finish)).to_be_visible()
        if finish.is_visible():
            break
        ready.click()
        expect(page.locator("[name=ns_points]")).to_be_focused()
        upper, lower = page.locator("[data-side]").all_text_contents()
        # The whole match is typed without waiting for each game's form.
        games = cards.games(upper, lower)
        page.keyboard.type("".join(f"{own}\n{other}\n" for own, other in games))
        winner, loser = (upper, lower) if games[-1][0] > games[-1][1] else (lower, upper)
        expect(page.get_by_text(f"{winner} beat {loser}")).to_be_visible()

    places, recounted = recount()
    assert cards.meetings == recounted.meetings
    finish.click()
    expect(page.locator("main li strong")).to_have_text(sorted(places, key=places.get)[:3])
    page.get_by_role("link", name="Standings", exact=True).click()
    expect(page.locator("tbody tr")).to_have_count(11)
    wait_for_layout(page)
    shown = {}
    for row in page.locator("tbody tr").all():
        place, pair, _ = row.locator("td").all_inner_texts()
        shown[pair] = int(place.strip("="))
    assert shown == places


def test_its_pages_are_accessible_and_fit_a_phone(whist, open_page, tmp_path):
    (tmp_path / "pairs.csv").write_text("\n".join(PAIRS[:5]))
    (tmp_path / "games.csv").write_text("match,hands won,tricks won\n1,7,75\n1,6,70\n2,3,60\n")
    knockout = ["--method", "knockout", "--pairs", "--best-of", "3"]
    whist.ok("create", "cup", "--players", "pairs.csv", *knockout)
    whist.ok("results", "cup", "games.csv")
    page = open_page(whist.serve("--lan"))
    start = f"{whist.origin}/events/cup/"
    waiting = [start + "draw/again/", start + "draw/letters/", start, start + "pairs-matches/2/"]
    seen, faults = crawl(page, waiting, lambda path: "/cup/" in path or path[:3] == "/p/")
    assert faults == []
    assert seen >= {"event", "pairs-match", "draw", "board", "settings", "public-player"}
