"""Substitutes and penalties work for teams, and nothing else changes their draw."""

import pytest

from tests.helpers import AGREED, BY, drawn, entry, names, plan_for, words_on
from tests.pages import Tab
from tests.teams.helpers import make_forts, make_match, make_teams, play_out, score, team_scores
from tournament.club.actions.players import merge_players
from tournament.desk.undoing import undo
from tournament.errors import Refusal
from tournament.events.actions import changing
from tournament.events.drawing import draw_afresh, set_order
from tournament.kinds import kind_of
from tournament.models import Player
from tournament.whist.actions import attendance
from tournament.whist.actions.attendance import Duration
from tournament.whist.actions.penalties import add_penalty
from tournament.whist.reports.schedule import schedule_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def match():
    """Two pairs a side, in 2 games of 12 hands."""
    return make_match(4)


def send(event, absent, substitute, game=1, duration=Duration.REST):
    return attendance.substitute(
        event, entry(event, absent), substitute, game, duration, AGREED, substitute_scores=False
    )


def reseat(event, *people):
    return attendance.reseat(event, 1, 1, people, schedule_of(event).table(1, 1).seating, AGREED)


def member(name):
    return Player.objects.get(name=name)


def test_a_substitute_scores_for_the_team_and_has_the_game_for_skill(match):
    send(match, "Away 1", "Zoe")
    score(match, 1, 1, 70)
    assert team_scores(match) == [("1", "Away", 86), ("2", "Home", 70)]
    [game] = kind_of(match).play.all_games()
    assert game[2] == (member("Zoe").id, member("Away 2").id)


def test_only_a_visitors_substitute_is_a_guest(match):
    send(match, "Away 1", "Zoe")
    send(match, "Home 1", "Yves")
    assert (member("Zoe").is_guest, member("Yves").is_guest) == (True, False)


def test_a_player_comes_back_to_the_same_seats(match):
    before = drawn(match)
    send(match, "Home 1", "Zoe")
    attendance.join(match, "Home 1", 2, AGREED)
    assert (drawn(match)[0][0][0], drawn(match)[1]) == ("Zoe", before[1])


def test_a_substitute_is_from_no_other_side_and_at_one_table(match):
    send(match, "Away 1", "Zoe")
    with pytest.raises(Refusal, match="plays for Away, and so cannot stand in for Home"):
        send(match, "Home 3", "Away 1")
    send(match, "Home 1", "Yves")
    with pytest.raises(Refusal, match="plays for Away, and so cannot sit for Home 1"):
        send(match, "Yves", "Away 1")
    with pytest.raises(Refusal, match="Zoe is needed in game 1"):
        send(match, "Home 3", "Zoe")


def test_who_really_played_names_a_substitute_and_moves_no_pair(desk, match):
    score(match, 1, 1, 70)
    with pytest.raises(Refusal, match="keep to their draw"):
        reseat(match, "Home 1", "Home 2", "Away 3", "Away 4")
    with pytest.raises(Refusal, match="keep to their draw"):
        reseat(match, "Away 1", "Away 2", "Home 1", "Home 2")
    page = Tab(desk, "/events/match/games/1/tables/1/seats/")
    page.press("See what will change", North="Zoe").agree()
    assert drawn(match)[0][0] == ("Zoe", "Home 2", "Away 1", "Away 2")
    assert team_scores(match) == [("1", "Away", 86), ("2", "Home", 70)]


def test_a_penalty_reaches_the_teams_score(match):
    score(match, 1, 1, 80)
    add_penalty(match, entry(match, "Home 2"), 1, 0, -5, "Revoke", BY)
    assert team_scores(match) == [("1", "Away", 76), ("2", "Home", 75)]


def test_whatever_would_break_the_draw_is_refused_with_what_to_do(match):
    who = entry(match, "Home 1")
    before = drawn(match)
    plan = kind_of(match).setup.plan_of(match)
    for change, advice in [
        (lambda: attendance.join(match, "Zoe", 1, AGREED, "Yves"), "Sends a substitute"),
        (lambda: attendance.leave(match, who, 1, Duration.GAME, AGREED), "Sends a substitute"),
        (lambda: attendance.take_register(match, ["Home 1"], 1, AGREED), "Sends a substitute"),
        (lambda: attendance.keep_seated(match, who, 2, 1, AGREED), "Change the players"),
        (lambda: set_order(match, plan, None, AGREED), "Change the players"),
    ]:
        with pytest.raises(Refusal, match=advice):
            change()
    assert drawn(match) == before


def test_the_pages_offer_only_a_substitute_and_a_penalty(desk, match):
    page = Tab(desk, f"/events/match/players/{entry(match, 'Home 1')}/")
    assert [form.values["do"] for form in page.forms if "do" in form.values] == [
        "substitute",
        "penalty",
    ]
    page.press("See what will change", **{"substitute-name": "Zoe"}).agree()
    assert [game[0][0] for game in drawn(match)] == ["Zoe", "Zoe"]
    assert not Tab(desk, "/events/match/players/").has("See what will change")
    assert "no lots or letters" in words_on(desk.get("/events/match/draw/letters/"))


@pytest.mark.parametrize("sizes", [{"Home": 6, "Away": 6}, {"Oak": 4, "Elm": 4, "Ash": 4}])
def test_more_games_go_on_with_the_teams_own_draw(sizes):
    longer = make_teams(sizes, "Longer", games=5)
    event = make_teams(sizes, "Shorter", games=2)
    absent = f"{next(iter(sizes))} 1"
    send(longer, absent, "Zoe", game=2)
    send(event, absent, "Zoe", game=2)
    attendance.set_length(event, 1, AGREED)
    attendance.set_length(event, 5, AGREED)
    assert drawn(event) == drawn(longer)


def test_the_rules_keep_the_teams_apart_and_in_shape(match):
    home = match.teams.get(name="Home")
    with pytest.raises(Refusal, match="Away has 2 players"), changing(match, BY):
        match.entries.filter(number__gt=6).update(team=home)
    away = match.teams.get(name="Away")

    def exchange_two_pairs():
        match.entries.filter(pair=2).update(team=away)
        match.entries.filter(pair=3).update(team=home)

    with pytest.raises(Refusal, match="a team playing against itself"), changing(match, BY):
        exchange_two_pairs()


def test_teams_are_renamed_in_settings_and_no_two_alike(desk, match):
    home, away = (f"team-{team.id}" for team in match.teams.order_by("number"))
    page = Tab(desk, "/events/match/settings/")
    assert "Two teams would be called" in page.press("Save", **{home: "away "}).words
    page.press("Save", **{home: "Away", away: "A&B <b>"})
    assert [name for _, name, _ in team_scores(match)] == ["Away", "A&B <b>"]


def test_a_substitute_who_was_the_player_all_along_is_merged(match):
    before = drawn(match)
    send(match, "Home 1", "Home One")
    play_out(match)
    scores = team_scores(match)
    merge_players(member("Home 1"), member("Home One"), AGREED)
    assert (drawn(match), team_scores(match)) == (before, scores)


def test_a_fresh_draw_without_teams_leaves_none_and_its_undo_brings_them_back():
    forts = make_forts(3)
    before = drawn(forts), team_scores(forts)
    draw_afresh(forts, names(8), plan_for(), BY)
    assert not forts.teams.exists()
    undo(forts.changes.latest("id"), AGREED)
    forts.refresh_from_db()
    assert (drawn(forts), team_scores(forts)) == before
