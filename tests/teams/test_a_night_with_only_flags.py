"""A night on which the desk hears of no table's result."""

import pytest

from tests.helpers import BY, entry, words_on
from tests.teams.helpers import make_forts, score
from tests.teams.test_flags import give
from tournament.events.links import public_paths
from tournament.events.twins import MadeAlready
from tournament.hall.actions.showing import hide_standings

pytestmark = pytest.mark.django_db


def my_seat(desk, event, name):
    return words_on(desk.get(f"{public_paths(event)[2]}{entry(event, name)}/"))


@pytest.mark.parametrize("hidden", [False, True])
def test_the_board_names_a_game_only_while_results_come_in(desk, hidden):
    forts = make_forts(3)
    hide_standings(forts, BY, hidden=hidden)
    for path in ["/events/forts/board/", "/events/forts/board/?show=seats"]:
        words = words_on(desk.get(path))
        assert "Table 2 Elm" in words
        assert "Game 1" not in words
    score(forts, 1, 1, 2)
    assert "Game 1 of 2" in words_on(desk.get("/events/forts/board/"))
    give(forts, Oak=3)
    assert "Game 1" not in words_on(desk.get("/events/forts/board/"))


def test_the_directors_page_names_a_game_only_once_a_score_is_in(desk):
    forts = make_forts(3)
    words = words_on(desk.get("/events/forts/"))
    assert "3 forts 2 games" in words
    assert "Game 1 of 2" not in words
    score(forts, 1, 1, 2)
    assert "Game 1 of 2" in words_on(desk.get("/events/forts/"))


def test_a_player_sees_every_move_of_their_fort(desk):
    forts = make_forts(9, games=9)
    words = my_seat(desk, forts, "Oak 1")
    assert "Game 8: visit table 9" in words
    assert words.count("defend table 1") == 2
    assert words.index("Oak 1 and Oak 2 defend") < words.index("Oak 3 and Oak 4 defend")
    assert "Table 1, North" not in words
    score(forts, 1, 2, 2)
    assert "Table 1, North" in my_seat(desk, forts, "Oak 1")


def test_flags_are_play_begun():
    forts = make_forts(3)
    assert not MadeAlready(forts).has_begun
    give(forts, Oak=3)
    assert MadeAlready(forts).has_begun


def test_the_standings_lead_to_a_play_off(desk):
    give(make_forts(3), Oak=3, Elm=7, Ash=2)
    assert 'href="/events/forts/play-off/"' in desk.get("/events/forts/standings/").text
    assert "Elm 1 & Elm 2" in words_on(desk.get("/events/forts/play-off/"))


@pytest.mark.parametrize("hidden", [False, True])
def test_the_board_does_not_wait_at_a_game_whose_results_may_never_come(desk, hidden):
    forts = make_forts(3)
    hide_standings(forts, BY, hidden=hidden)
    for table in (1, 2, 3):
        score(forts, 1, table, 2)
    words = words_on(desk.get("/events/forts/board/"))
    assert "Game 2 of 2" not in words
    assert "Table 2 Elm" in words
    assert ("After 1 of 2 games" in words) is not hidden
    assert "Game 2 of 2" in words_on(desk.get("/events/forts/board/?show=seats"))
    score(forts, 2, 1, 2)
    assert "Game 2 of 2" in words_on(desk.get("/events/forts/board/"))
