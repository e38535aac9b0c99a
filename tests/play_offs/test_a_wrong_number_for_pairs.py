"""A number that makes no knockout of pairs is told before any tie at the line is settled."""

import pytest

from tests.helpers import make_event, play
from tests.pages import Tab


@pytest.mark.parametrize(
    ("top", "advice"), [(5, "so that the number is even"), (2, "only one pair")]
)
def test_the_page_says_so_beside_the_tie(desk, top, advice):
    event = make_event(list("ABCDEFGH"))
    play(event, 1, 1, 7, 80)
    play(event, 1, 2, 7, 80)
    words = Tab(desk, f"/events/cup/play-off/?game=pairs&top={top}").words
    assert "There is a tie at the line" in words
    assert advice in words
