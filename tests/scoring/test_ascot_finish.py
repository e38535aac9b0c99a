import pytest

from scoring.ascot.finish import Colour, Finish, ImpossibleFinish
from scoring.ascot.match import MatchSheet


def finish(*lengths):
    return Finish(*(int(2 * each) for each in lengths))


@pytest.mark.parametrize(
    ("lengths", "verdict"),
    [
        ((2, 0, 1, 0.5), "Black wins by a length"),
        ((3, 3, 2.5, 2.5), "Black wins by half a length"),
        ((3, 1, 3, 1.5), "Red wins on the third horse"),
        ((2, 2, 2, 0), "Black wins on the third horse"),
        ((3, 1, 1, 3), "Dead heat"),
        ((0, 0, 0, 2.5), "Red wins by 2½ lengths"),
    ],
)
def test_verdicts(lengths, verdict):
    assert finish(*lengths).verdict == verdict


@pytest.mark.parametrize(
    ("lengths", "reason"),
    [
        ((6.5, 0, 0, 0), "0 to 6 lengths"),
        ((4, 4, 4, 0.5), "add up to 12½"),
        ((0, -1, 0, 0), "clubs"),
    ],
)
def test_impossible_finishes(lengths, reason):
    with pytest.raises(ImpossibleFinish, match=reason):
        finish(*lengths)


def test_a_dead_heat_counts_for_neither_in_the_best_of_three():
    sheet = MatchSheet((Colour.RED, finish(1, 1, 1, 1), Colour.BLACK))
    assert sheet.winner(3) is None
    assert sheet.with_race(4, Colour.RED, 3).winner(3) is Colour.RED
    assert sheet.with_race(2, Colour.RED, 3).races == (Colour.RED, Colour.RED)
