import pytest

from tests.helpers import make_event, pdf_pages, play_games
from tests.teams.helpers import make_forts, score
from tournament.desk.printing import print_sheets


@pytest.mark.parametrize(("method", "heading"), [("pairs", "Pair"), ("balanced", "Player")])
def test_the_column_is_headed_by_who_is_ranked(db, method, heading):
    event = make_event(list("ABCDEFGH"), method=method, games=3)
    play_games(event, 3)
    assert f"Place {heading} " in pdf_pages(print_sheets(event, "results").pdf)[0]


def test_forts_and_their_pairs_have_a_heading_each(db):
    forts = make_forts(3)
    for table in (1, 2, 3):
        score(forts, 1, table, 2)
    words = " ".join(pdf_pages(print_sheets(forts, "results").pdf))
    assert "Place Fort " in words
    assert "Place Pair " in words
    assert "Place Player " not in words
