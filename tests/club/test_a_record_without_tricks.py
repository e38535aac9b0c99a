"""A member's record and the prizes, in a club that counts points or wins."""

from decimal import Decimal

import pytest

from scoring.scorings import SCORINGS
from tests.helpers import words_on
from tests.seasons.test_sorts_of_score import night
from tournament.desk.notice import prize_listing, results_of
from tournament.models import Player


@pytest.mark.parametrize(
    ("scoring", "shown", "words"),
    [
        ("wins", Decimal("4.5"), "4.5 wins"),
        ("wins", Decimal("0.5"), "0.5 wins"),
        ("wins", Decimal("10.5"), "10.5 wins"),
        ("wins", Decimal("2.67"), "2.67 wins"),
        ("points", -3, "−3 points"),
        ("hands", 1, "1 hand won"),
        ("tricks", Decimal("84.5"), "84.5 tricks"),
    ],
)
def test_a_score_is_worded_as_its_column_shows_it(scoring, shown, words):
    assert SCORINGS[scoring].season_figure.in_words(shown) == words


def test_partners_are_judged_by_the_games_won(desk):
    for number, totals in enumerate([(10, 4), (7, 7), (10, 2), (3, 10)]):
        night(f"Night {number}", "points", [totals], games=1)
    record = words_on(desk.get(f"/players/{Player.objects.get(name='A').id}/"))
    assert "Most often with B 4 games" in record
    assert "Wins most with B 63% of their games" in record
    assert "trick" not in record


def test_a_prize_says_what_settled_a_tie(db):
    event = night("Cup", "wins", [(9, 0), (5, 0), (2, 0)], games=3)
    results = results_of(event)
    assert "First: A (3 wins)\nSecond: B (1 win and 9 points)" in results.text
    assert results.summary.rankings.notes == ["Points settle a tie."]


def test_a_score_below_nothing_is_a_number_in_the_list_of_prizes(db):
    event = night("Cup", "points", [(5, -3)], games=1)
    assert "Third,C,-3\n" in prize_listing(event).as_csv()
