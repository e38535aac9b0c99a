from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring import ranking
from scoring.ranking import rank, round_half_up
from scoring.whist import Score, ScoreSheet

PERCENTAGE, PRODUCT = ranking.Test


def places(scores, test=PERCENTAGE, **options):
    return [(each.who, str(each.places.get(test, ""))) for each in rank(scores, test, **options)]


def test_the_two_tests_can_disagree():
    scores = {"x": Score(33, 18, 195), "y": Score(33, 16, 220)}
    assert places(scores) == [("x", "1"), ("y", "2")]
    assert places(scores, PRODUCT) == [("y", "1"), ("x", "2")]


def test_equal_scores_share_a_place_and_are_listed_by_the_other_test():
    scores = {
        "last": Score(33, 10, 190),
        "x": Score(33, 18, 203),
        "y": Score(33, 17, 216),
        "first": Score(33, 20, 220),
    }
    assert places(scores) == [("first", "1"), ("y", "2="), ("x", "2="), ("last", "4")]


@pytest.mark.parametrize("test", ranking.Test)
def test_the_same_rate_over_fewer_hands_is_a_tie(test):
    scores = {"x": Score(22, 14, 150), "y": Score(33, 21, 225)}
    assert places(scores, test) == [("x", "1="), ("y", "1=")]


def test_a_place_needs_half_the_hands():
    scores = {"none": Score(), "few": Score(10, 10, 130), "half": Score(11, 5, 70)}
    scores["all"] = Score(22, 11, 143)
    assert places(scores) == [("all", "1"), ("half", "2"), ("few", ""), ("none", "")]
    assert places(scores, share=Fraction(0))[0] == ("few", "1")
    assert rank(scores)[-1].percentage is None


def test_halves_round_up():
    assert str(round_half_up(Fraction(100125, 1000), 2)) == "100.13"
    assert round_half_up(Fraction(5, 2)) == 3


@given(st.lists(st.lists(st.integers(0, 13), min_size=3, max_size=6), min_size=1, max_size=12))
def test_a_place_is_one_more_than_the_players_who_did_better(field):
    scores = {n: ScoreSheet.by_hand(hands).score for n, hands in enumerate(field)}
    measures = {
        PERCENTAGE: lambda h: (
            Fraction(sum(t > 6 for t in h), len(h)) + Fraction(sum(h), 13 * len(h))
        ),
        PRODUCT: lambda h: Fraction(sum(t > 6 for t in h) * sum(h), len(h) ** 2),
    }
    for standing in rank(scores):
        for test, measure in measures.items():
            better = sum(measure(other) > measure(field[standing.who]) for other in field)
            assert standing.places[test].number == better + 1
