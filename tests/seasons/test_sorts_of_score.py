"""A season on the night's own figure holds one sort of figure, and says why a night is out."""

import io

import pytest
from django.core.management import call_command

from tests.helpers import AGREED, BY, make_event, plan_for
from tests.pages import Tab
from tests.seasons.test_unequal_nights import drives, everywhere
from tournament.drive.play import DrivePlay
from tournament.errors import Refusal
from tournament.events.base.play import ANY_FIGURE
from tournament.events.drawing import draw_afresh
from tournament.events.undoing import rehearse
from tournament.models import Event, Player
from tournament.seasons.actions import change_season, create_season
from tournament.seasons.reports import table_of
from tournament.whist.actions.scores import record_score

PLAYERS = list("ABCD")


def night(name, scoring, totals=(), **plan):
    """Four players, with North-South's totals for each game. A is always North."""
    event = make_event(PLAYERS, name, scoring=scoring, **plan)
    for game, numbers in enumerate(totals, 1):
        record_score(event, game, 1, event.whist.scoring.check(event.whist.hands, *numbers), BY)
    return event


def rescore(event, scoring):
    draw_afresh(event, PLAYERS, plan_for(scoring=scoring), AGREED)
    return event.changes.latest("id")


def figures(season, name):
    [row] = [row for row in table_of(season).rows if row.name == name]
    return [str(cell) for cell in row.cells]


def test_drives_and_nights_of_tricks_add_up_together(db):
    whist = night("Whist", "tricks", [[84]], games=1, hands=12)
    season = create_season("League", BY, events=[*drives(24), whist])
    assert sorted(figures(season, "A")) == ["*168", "168"]


def test_points_are_scaled_by_games_and_marked_everywhere(desk):
    long = night("Long", "points", [(10, 4)] * 3, games=3)
    short = night("Short", "points", [(10, 4), (5, 10)], games=2)
    season = create_season("League", BY, events=[long, short])
    assert figures(season, "A") == ["30", "*22.5"]
    for where, words in everywhere(desk, season).items():
        assert "A night scores its points." in words or where == "beside the CSV"
        assert "Scaled to the usual night of 3 games" in words, where


def test_each_sitting_has_its_own_length(db):
    event = night("Cup", "wins", [(7, 0)] * 3, games=3, games_per_sitting=2)
    assert figures(create_season("League", BY, events=[event]), "A") == ["2", "*2"]


def test_a_night_of_another_sort_cannot_be_added(db):
    season = create_season("League", BY, events=[night("Euchre", "points")])
    why = "League adds up one sort of score, and Euchre and Bid would be scored differently, by "
    with pytest.raises(Refusal, match=why + "points and wins"):
        change_season(season, BY, add=[night("Bid", "wins")])


def test_a_night_that_is_taken_as_it_stands_fits_any_sort(db, monkeypatch):
    monkeypatch.setattr(DrivePlay, "season_figure", lambda play, event: ANY_FIGURE)
    season = create_season("League", BY, events=[night("Euchre", "points"), *drives(24)])
    assert season.links.count() == 2


def test_a_night_in_a_season_cannot_change_its_sort_or_undo_a_change(db):
    second = night("Second", "wins")
    to_points = rescore(second, "points")
    create_season("League", BY, events=[night("First", "points"), second])
    with pytest.raises(Refusal, match="scored differently, by wins and points"):
        rescore(second, "wins")
    assert "scored differently" in rehearse(to_points.id)
    assert Event.objects.get(slug="second").whist.scoring_name == "points"


def test_a_night_that_has_changed_its_sort_cannot_be_put_back(db):
    second = night("Second", "points")
    season = create_season("League", BY, events=[night("First", "points"), second])
    taken_out = change_season(season, BY, remove=[second])
    rescore(second, "wins")
    assert "scored differently" in rehearse(taken_out.id)


def test_next_week_joins_only_the_seasons_that_it_fits(db, tmp_path):
    first = night("First", "points")
    by_points = create_season("League", BY, events=[first])
    by_places = create_season("Ladder", BY, events=[first], score="places")
    players = tmp_path / "players.txt"
    players.write_text("Ann\nBob\nCy\nDi\n")
    warnings = io.StringIO()
    options = ["--players", str(players), "--like", "first", "--scoring", "wins"]
    call_command("create", "second", *options, stdout=io.StringIO(), stderr=warnings)
    assert (by_points.links.count(), by_places.links.count()) == (1, 2)
    why = "it is scored by wins, and the season’s nights are scored by points."
    assert f"second does not count towards League: {why}" in warnings.getvalue()
    assert "Ladder" not in warnings.getvalue()
    assert rehearse(Event.objects.get(slug="second").changes.earliest("id").id) == ""


def test_the_pages_say_why_a_night_does_not_fit(desk):
    create_season("League", BY, events=[night("First", "points"), night("Second", "points")])
    refused = Tab(desk, "/events/second/settings/").press("Save", scoring="tricks")
    assert "would be scored differently, by points and tricks" in refused.words

    everyone = [str(player.id) for player in Player.objects.all()]
    next_week = Tab(desk, "/events/second/next/")
    made = next_week.press("Make the draw", name="Third", scoring="wins", known=everyone)
    assert "Third does not count towards League: it is scored by wins" in made.words
    assert not Event.objects.get(name="Third").season_links.exists()
