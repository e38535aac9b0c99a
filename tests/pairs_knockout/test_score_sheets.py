import pytest

from scoring.scorings import SCORINGS
from scoring.whist import possible_tricks
from scoring.whist_match import Line
from tests.helpers import AGREED, AWKWARD_NAMES, BY, codes_in, pdf_pages, words_on
from tests.pairs_knockout.four_pairs import make_cup
from tournament.desk.printing import print_sheets
from tournament.events.links import table_path
from tournament.pairs_knockout.actions.matches import record_game
from tournament.pairs_knockout.games_needed import can_be_drawn

pytestmark = pytest.mark.django_db
ORIGIN = "http://192.168.1.5:8000"


def pages(cup, sheet="slips"):
    return pdf_pages(print_sheets(cup, sheet).pdf)


@pytest.mark.parametrize(
    ("scoring", "best_of", "titles", "words"),
    [
        ("1889", 3, ["Game 1", "Game 2", "Game 3", "After a draw"], "Hands won Tricks won"),
        ("tricks", 1, ["Game 1"], "13 a hand, and 143 in all"),
        ("wins", 5, [*(f"Game {n}" for n in range(1, 6)), "After a draw"], "the first to win 3"),
    ],
)
def test_a_sheet_has_the_seats_and_room_for_every_game(scoring, best_of, titles, words):
    [page] = pages(make_cup(scoring, best_of, players=AWKWARD_NAMES))
    assert "North and South A&B Ann <Jr> East and West =1+1 Łucja Żak" in page
    assert all(title in page for title in titles)
    assert page.count("N–S") == len(titles)
    assert words in page


def test_single_games_share_a_page_and_a_longer_final_has_its_own():
    semi_finals, final = pages(make_cup(best_of=1, final_best_of=3), "all-slips")
    assert (semi_finals.count("One game."), final.count("Best of 3 games")) == (2, 1)


def test_a_long_game_goes_on_to_a_second_part():
    first, second = pages(make_cup("tricks", hands=24, players=AWKWARD_NAMES))
    assert ("Match 1, part 1" in first, "Tricks won" in first) == (True, False)
    assert "23 24 Tricks won" in second


@pytest.mark.parametrize("name", ["1889", "tricks", "hands"])
def test_a_replay_is_allowed_for_just_when_some_game_is_level(name):
    scoring = SCORINGS[name]
    for hands in range(1, 14):
        margins = set()
        for won in range(hands + 1):
            for tricks in possible_tricks(hands, won):
                figures = {"1889": (won, tricks), "tricks": (tricks,), "hands": (won,)}[name]
                margins.add(scoring.check(hands, *figures).score.margin)
        assert can_be_drawn(scoring, hands) == (0 in margins), hands


def test_each_ready_match_has_its_code_and_the_poster_has_the_public_one():
    cup = make_cup()
    assert codes_in(print_sheets(cup, "slips", origin=ORIGIN).pdf) == [
        ORIGIN + table_path(cup, slug) for slug in ("m1", "m2")
    ]
    assert "Winner of match 1" in pages(cup, "all-slips")[2]
    [poster] = codes_in(print_sheets(cup, "cards", origin=ORIGIN).pdf)
    assert poster == f"{ORIGIN}/p/{cup.public_token}/players/"


def test_a_sheet_is_to_be_printed_again_once_its_pairs_change(desk):
    cup = make_cup(best_of=1)
    record_game(cup, 1, 1, Line.UPPER, BY)
    record_game(cup, 2, 1, Line.UPPER, BY)
    desk.get("/events/cup/print/slips.pdf")
    notice = "score sheets for match 3"
    assert notice not in words_on(desk.get("/events/cup/")).lower()
    record_game(cup, 2, 1, Line.LOWER, AGREED)
    assert notice in words_on(desk.get("/events/cup/")).lower()
