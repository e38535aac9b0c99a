"""The draws of a team match and of military whist, at every size that is allowed."""

from collections import Counter
from itertools import chain

import pytest

from tournament import limits
from tournament.draws.teams import MOST_FORTS, check_teams, team_rotation, usual_games, usual_hands
from tournament.errors import Refusal

MATCHES = [(4 * pairs, 2) for pairs in range(2, limits.PLAYERS // 4 + 1)]
FORTS = [(4 * forts, forts) for forts in range(3, MOST_FORTS + 1)]


def test_no_pair_meets_its_own_team_or_is_at_two_tables_at_once():
    for players, teams in MATCHES + FORTS:
        size = players // teams
        for game in team_rotation(players, teams, limits.GAMES):
            assert sorted(chain(*game)) == list(range(players))
            for north, south, east, west in game:
                assert (north % 2, south, east % 2, west) == (0, north + 1, 0, east + 1)
                assert north // size != east // size


def test_the_home_pairs_stay_put_and_meet_each_visiting_pair_once():
    for players, teams in MATCHES:
        rotation = team_rotation(players, teams, usual_games(players, teams))
        for table, fours in enumerate(zip(*rotation, strict=True)):
            assert {four[0] for four in fours} == {2 * table}
            assert sorted(four[2] for four in fours) == list(range(players // 2, players, 2))


def test_in_game_g_a_forts_second_pair_visits_the_fort_g_tables_up():
    for players, forts in FORTS:
        rotation = team_rotation(players, forts, usual_games(players, forts))
        assert len(rotation) == forts - 1
        for number, game in enumerate(rotation, 1):
            for fort in range(forts):
                assert game[fort][0] == 4 * fort
                assert game[(fort + number) % forts][2] == 4 * fort + 2


def test_a_forts_pairs_change_places_for_each_further_lap():
    defenders = [game[1][0] for game in team_rotation(12, 3, 6)]
    assert defenders == [4, 4, 6, 6, 4, 4]
    visitors = Counter(game[1][2] // 4 for game in team_rotation(12, 3, 6))
    assert visitors == {0: 3, 2: 3}


@pytest.mark.parametrize(
    ("players", "teams", "hands"), [(8, 2, 12), (12, 2, 8), (20, 2, 5), (400, 2, 1), (36, 9, 2)]
)
def test_the_usual_length_of_a_game(players, teams, hands):
    assert usual_hands(players, teams) == hands


@pytest.mark.parametrize(
    ("sizes", "advice"),
    [
        ({"Oak": 8}, "two teams for a match"),
        ({"Oak": 2, "Ash": 2}, "Oak has 2 players, and a side needs at least two pairs. Add 2."),
        ({"Oak": 6, "Ash": 5}, "Ash has 5 players.*Add one, or take one out."),
        ({"Oak": 6, "Ash": 4}, "Add 2 to Ash, or take 2 from Oak."),
        ({"Oak": 5, "Ash": 4, "Elm": 3}, "take 1 from Oak .it has 5. and add 1 to Elm"),
        (dict.fromkeys(map(str, range(51)), 4), "up to 50 forts, not 51"),
    ],
)
def test_a_wrong_shape_is_told_what_to_change(sizes, advice):
    with pytest.raises(Refusal, match=advice):
        check_teams(sizes)
