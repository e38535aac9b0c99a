"""A match and military whist, from names to prizes, each against a count that is kept here."""

import re
from collections import Counter
from random import Random

from playwright.sync_api import expect

from tests.browser.test_every_page import faults_of
from tests.browser.test_setting_up_teams import OURS, THEIRS, teams_page
from tests.browser.test_the_list_of_players import paste
from tests.helpers import names, pdf_pages
from tests.teams.helpers import TREES


def set_up(whist, open_page, teams, tally):
    page = teams_page(whist, open_page, "Night")
    paste(page, "\n\n".join("\n".join([f"{team}:", *players]) for team, players in teams.items()))
    expect(page.locator("#tally")).to_contain_text(tally)
    page.get_by_role("button", name="Make the draw").click()
    page.wait_for_url("**/events/night/")
    return page


def printed(whist, page, link):
    address = page.get_by_role("link", name=link).get_attribute("href")
    return pdf_pages(page.request.get(whist.origin + address).body())


def open_board(whist, open_page):
    return open_page(whist.origin + whist.ok("links", "night").split()[0] + "board/", 1280, 720)


def enter(page, game, table, north_south):
    """Type North and South's total at the table that comes up, and return the two pairs."""
    expect(page.get_by_role("heading", name=f"Game {game}, table {table}")).to_be_visible()
    page.wait_for_load_state()
    pairs = page.locator("[data-side]").all_inner_texts()
    page.keyboard.type(f"{north_south}\n")
    return pairs


def winner_of(page, prize):
    return page.locator(".prizes li").filter(has=page.get_by_role("heading", name=prize))


def test_six_a_side_over_24_deals(whist, open_page):
    page = set_up(whist, open_page, {"Oakford": OURS, "Elmstead": THEIRS}, "3 games of 8 hands")
    assert "Oakford (N–S) v Elmstead (E–W)" in printed(whist, page, "Print the sheets")[0]
    board = open_board(whist, open_page)
    page.get_by_role("link", name="Enter table 1’s score").click()
    tricks = Counter()
    meetings = set()
    for index, taken in enumerate([55, 49, 61, 47, 52, 58, 44, 63, 50]):
        game, table = divmod(index, 3)
        ours, theirs = enter(page, game + 1, table + 1, taken)
        meetings.add((ours, theirs))
        tricks.update({ours: taken, theirs: 8 * 13 - taken})
    assert len(meetings) == 9
    home = sum(total for pair, total in tricks.items() if pair.split(" & ")[0] in OURS)
    away = 3 * 24 * 13 - home

    verdict = f"Oakford wins by {home - away} tricks."
    for screen in (page, board):
        expect(screen.locator(".scoreline")).to_contain_text(verdict)
        scores = [f"Oakford {home} tricks", f"Elmstead {away} tricks"]
        expect(screen.locator(".team-score")).to_have_text(scores)
        assert faults_of(screen) == []
    expect(board.locator("#standings strong")).to_have_text(
        [str(total) for _, total in tricks.most_common()]
    )
    page.get_by_role("button", name="Finish, and see").click()
    expect(winner_of(page, "First")).to_contain_text(f"Oakford {home} tricks Ann Archer, Bob Baker")
    [(best_pair, most)] = tricks.most_common(1)
    expect(winner_of(page, "Best of the pairs")).to_contain_text(f"{best_pair} {most} tricks")
    expect(page.get_by_label("To send round")).to_have_value(
        re.compile(f"Oakford {home}, Elmstead {away}.\n{verdict}")
    )


def test_nine_forts_that_follow_their_cards(whist, open_page):
    people = names(36)
    forts = {fort: people[4 * index : 4 * index + 4] for index, fort in enumerate(TREES)}
    page = set_up(whist, open_page, forts, "9 forts: 8 games of 2 hands")
    # Who visits each table in each game, as the cards send them.
    visitors = {}
    for fort, card in zip(TREES, printed(whist, page, "Print the forts’ cards"), strict=True):
        for game, table in re.findall(r" (\d) Table (\d) ", card.partition("Who comes")[2]):
            visitors[int(game), int(table)] = fort
    assert len({(TREES[table - 1], fort) for (_, table), fort in visitors.items()}) == 9 * 8

    # The director enters the first game table by table, and then gives up until the end.
    board = open_board(whist, open_page)
    page.get_by_role("link", name="Enter table 1’s score").click()
    luck = Random(5)
    flags = Counter()
    for (game, table), fort in sorted(visitors.items()):
        defended = luck.randint(0, 2)
        flags.update({TREES[table - 1]: defended, fort: 2 - defended})
        if game == 1:
            _, visiting_pair = enter(page, game, table, defended)
            assert visiting_pair == " & ".join(forts[fort][2:])
        if (game, table) == (1, 9):
            expect_flags(board, flags)

    page.goto(whist.origin + "/events/night/")
    assert faults_of(page) == []
    page.get_by_role("link", name="Enter the flags").click()
    for fort in TREES:
        page.get_by_label(fort).fill(str(flags[fort]))
    page.get_by_role("button", name="Save the flags").click()
    expect(page.get_by_role("heading", name="Every fort’s flags are in")).to_be_visible()
    expect_flags(board, flags)
    assert faults_of(board) == []
    page.get_by_role("button", name="Finish, and see").click()
    for prize, total in [("First", max(flags.values())), ("Booby", min(flags.values()))]:
        winners = [fort for fort in TREES if flags[fort] == total]
        for words in [f"{total} flags", *winners, *forts[winners[0]]]:
            expect(winner_of(page, prize)).to_contain_text(words)


def expect_flags(board, flags):
    best_first = sorted(TREES, key=lambda fort: -flags[fort])
    lines = [re.compile(rf"{fort}\s+{flags[fort]}\s*$") for fort in best_first]
    expect(board.locator("#forts li")).to_have_text(lines)
