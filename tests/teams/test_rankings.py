"""Prizes go to teams, and a season counts the pairs."""

import pytest

from tests.helpers import BY, drawn
from tests.teams.helpers import make_forts, make_match, players_of, score, team_scores
from tournament.desk.reports import prize_list
from tournament.errors import Refusal
from tournament.events.drawing import create_event, draw_afresh
from tournament.files.reading.name_list import ListedPerson
from tournament.kinds import kind_of
from tournament.models import Event, Player
from tournament.whist.actions.teams import usual_plan_for

pytestmark = pytest.mark.django_db


@pytest.fixture
def match():
    """Two games of 12 hands, which Home wins by 319 tricks to 305."""
    event = make_match(4)
    for game, table, tricks in [(1, 1, 80), (1, 2, 70), (2, 1, 90), (2, 2, 79)]:
        score(event, game, table, tricks)
    return Event.objects.get(id=event.id)


def test_prizes_go_to_teams_and_one_to_the_best_pair(match):
    assert [(prize.title, prize.winners, prize.detail) for prize in prize_list(match)] == [
        ("First", "Home", "319 tricks"),
        ("Best of the pairs", "Home 1 & Home 2", "170 tricks"),
    ]


def test_a_season_is_given_the_pairs(match):
    [night] = kind_of(match).play.summaries([match])[0].nights
    assert (night.part, night.length) == ("", 24)
    assert [(placing.name, placing.exact) for placing in night.placings] == [
        ("Home 1 & Home 2", 170),
        ("Away 1 & Away 2", 153),
        ("Away 3 & Away 4", 152),
        ("Home 3 & Home 4", 149),
    ]


def test_level_teams_share_a_place_and_one_with_no_score_has_none():
    forts = make_forts(3)
    score(forts, 1, 1, 1)
    assert team_scores(forts) == [("1=", "Oak", 1), ("1=", "Ash", 1), ("", "Elm", 0)]


def test_the_plan_of_an_event_draws_it_again_as_it_was():
    forts = make_forts(4, games=5, hands=3)
    before = drawn(forts)
    plan = kind_of(forts).setup.plan_of(forts)
    assert plan.teams == {"Oak": 4, "Elm": 4, "Ash": 4, "Yew": 4}
    draw_afresh(forts, players_of(plan.teams), plan, BY)
    assert drawn(forts) == before
    assert forts.whist.hands == 3


def test_visitors_are_guests_unless_they_are_members_or_the_list_says_so():
    Player.objects.create(name="Member")
    visitors = ["Member", ListedPerson("Joining", is_guest=False), ListedPerson("Listed"), "Typed"]
    create_event("Match", [*"ABCD", *visitors], usual_plan_for({"Home": 4, "Away": 4}), BY)
    make_forts(3)
    guests = Player.objects.filter(is_guest=True).values_list("name", flat=True)
    assert set(guests) == {"Listed", "Typed"}


def test_a_player_outside_the_teams_is_refused():
    with pytest.raises(Refusal, match="must be in a team"):
        create_event("Match", list("ABCDEFGHIJKL"), usual_plan_for({"Home": 4, "Away": 4}), BY)
