import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring.ranking import round_half_up
from scoring.whist import ImpossibleScore, Score, ScoreSheet, possible_tricks

games = st.lists(st.integers(0, 13), min_size=1, max_size=52)


def test_the_pamphlets_first_game_is_won_though_the_old_count_loses_it():
    sheet = ScoreSheet.by_hand([9, 3, 8, 9, 2, 7, 5, 9, 8, 1, 7])
    sides = [sheet.score, sheet.score.other_side]
    assert sides == [Score(11, 7, 68), Score(11, 4, 75)]
    assert [side.product for side in sides] == [476, 300]
    assert [str(round_half_up(side.percentage, 2)) for side in sides] == ["111.19", "88.81"]
    assert sheet.old_count == (15, 17)


def test_a_game_can_be_drawn():
    assert Score(11, 6, 65).margin == 0


def test_a_blank_is_not_a_nought():
    assert ScoreSheet.by_hand([7, None]).score is None
    assert ScoreSheet.by_hand([7, 0]).score == Score(2, 1, 7)


@pytest.mark.parametrize("tricks", [48, 116])
def test_a_miscount_is_refused_with_the_possible_range(tricks):
    with pytest.raises(ImpossibleScore, match=f"between 49 and 115 tricks, not {tricks}"):
        ScoreSheet.by_totals(11, 7, tricks)


@pytest.mark.parametrize("hands", [[14], [-1], []])
def test_impossible_hands_are_refused(hands):
    with pytest.raises(ImpossibleScore):
        ScoreSheet.by_hand(hands)


def test_the_possible_totals_are_exactly_those_that_hands_can_make():
    reachable = {(0, 0)}
    for _ in range(11):
        reachable = {(won + (t > 6), tricks + t) for won, tricks in reachable for t in range(14)}
    assert reachable == {(won, t) for won in range(12) for t in possible_tricks(11, won)}


@given(games)
def test_the_other_side_holds_the_rest(hands):
    ours, theirs = (ScoreSheet.by_hand(side).score for side in (hands, [13 - t for t in hands]))
    assert ours.other_side == theirs
    assert ours.percentage + theirs.percentage == 200


@given(games)
def test_both_tests_name_the_same_winner_of_a_game(hands):
    score = ScoreSheet.by_hand(hands).score
    assert (score.margin > 0, score.margin < 0) == (score.percentage > 100, score.percentage < 100)
