import pytest

from tournament.draws.balance import balance_of
from tournament.draws.methods import draw_rotation
from tournament.errors import Refusal


def test_it_is_kept_as_printed_though_uneven():
    balance = balance_of(draw_rotation(12), 12)
    assert (str(balance.partners), str(balance.opponents)) == ("1–6", "1–13")
    assert (balance.partners.counts[6, 7], balance.opponents.counts[6, 7]) == (6, 13)


def test_prolonging_repeats_the_last_sitting_and_then_reads_backwards():
    printed = draw_rotation(12)
    order = [*range(1, 31), 28, 29, 30, *range(27, 0, -1)]
    assert draw_rotation(12, 60) == [printed[game - 1] for game in order]


def test_four_play_each_with_each():
    assert draw_rotation(4) == [[(0, 1, 2, 3)], [(0, 2, 1, 3)], [(0, 3, 1, 2)]]


@pytest.mark.parametrize(
    ("players", "games", "message"),
    [(12, 61, "60 games"), (8, 3, "12 players"), (401, 3, "400"), (4, 201, "200"), (4, 0, "200")],
)
def test_what_it_cannot_serve_is_refused(players, games, message):
    with pytest.raises(Refusal, match=message):
        draw_rotation(players, games, "pamphlet")
