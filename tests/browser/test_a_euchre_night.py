"""Scores of one number a side, from the number pad and from a phone."""

import csv
import re

from playwright.sync_api import expect

from tests.browser.test_the_hall import press, serve_the_hall
from tests.browser.waiting import hold_back
from tests.helpers import names


def begin(whist, open_page, tmp_path, scoring, *options):
    desk, codes = serve_the_hall(
        whist, open_page, tmp_path, names(16), "scores.pdf?games=1", "--scoring", scoring, *options
    )
    desk.goto(whist.origin + "/events/cup/games/1/tables/1/")
    return desk, codes


def totals_of_pairs(whist):
    rows = csv.DictReader(whist.ok("standings", "cup", "--format", "csv").splitlines())
    return sorted(int(row["total"]) for row in rows if row["games"] != "0")[::2]


def type_ahead(desk, keys):
    """Type all the keys before the laptop has answered the first save."""
    let_go = hold_back(desk, "**/tables/*/")
    desk.keyboard.type(keys)
    let_go()


def test_a_game_of_euchre_by_keys_alone_and_one_table_by_phone(whist, open_page, tmp_path):
    desk, codes = begin(whist, open_page, tmp_path, "points")
    phone = open_page(codes[3], 360, 640)
    phone.get_by_label("North–South’s points").fill("4")
    press(phone, "That was the score")
    expect(phone.get_by_role("alert")).to_contain_text("both sides’ points")
    phone.get_by_label("East–West’s points").fill("12")
    phone.get_by_label("North–South: Below zero").check()
    press(phone, "That was the score")
    expect(phone.locator("#summary")).to_contain_text(re.compile(r"−4 points\.\s.*12 points"))
    press(phone, "We agree: send it")
    expect(phone.get_by_role("heading", name="The director will approve it")).to_be_visible()

    # Table 2 is mistyped, so what follows it must not be saved as table 2's.
    type_ahead(desk, "10\n7\n\n-2\n99999\n5\n6\n")
    expect(desk.get_by_text("Typed ahead, and not saved: 5, 6")).to_be_visible()
    expect(desk.get_by_text("Points are whole numbers")).to_be_visible()
    expect(desk.get_by_label("North–South points")).to_have_value("-2")
    type_ahead(desk, "9\n5\n6\n")
    expect(desk.get_by_label("North–South points")).to_have_value("-4")
    press(desk, "Approve game 1, table 4")
    expect(phone.get_by_role("heading", name="The result counts.")).to_be_visible()
    assert totals_of_pairs(whist) == [-4, -2, 5, 6, 7, 9, 10, 12]


def test_tricks_take_one_number_a_table_or_each_hand(whist, open_page, tmp_path):
    desk, codes = begin(whist, open_page, tmp_path, "tricks", "--hands", 2)
    phone = open_page(codes[3], 360, 640)
    press(phone, 9, 3)
    expect(phone.locator("[data-running]")).to_have_text(["12 tricks", "14 tricks"])
    type_ahead(desk, "20\n*15\n/98\n")
    expect(desk.get_by_role("heading", name="Game 1, table 4")).to_be_visible()
    assert totals_of_pairs(whist) == [6, 9, 11, 15, 17, 20]
