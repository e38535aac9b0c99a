"""The front page says which way each whist event is played."""

from tests.helpers import make_event
from tests.teams.helpers import make_forts


def test_teams_and_fixed_pairs_are_called_so(desk):
    make_forts(3)
    make_event(list("ABCD"), "Cup", method="pairs")
    make_event(list("ABCD"), "Shield")
    page = desk.get("/").text
    ways = ("Teams", "Fixed pairs", "Changing partners")
    assert [page.count(f">{way} · ") for way in ways] == [1, 1, 1]
