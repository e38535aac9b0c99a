"""The New season page starts with the nights and the score that the director would choose."""

from datetime import date

from tests.helpers import BY, make_knockout
from tests.pages import Tab
from tournament.desk.archiving import set_archived
from tournament.events.drawing import create_event
from tournament.models import Event
from tournament.models.seasons import Season
from tournament.paper.setup import PaperPlan
from tournament.seasons.actions import create_season

PLAYERS = list("ABCD")


def run_of(name, nights):
    events = []
    for week in range(1, nights + 1):
        like = events[-1] if events else None
        day = date(2026, 1, 7 * week)
        events.append(create_event(f"{name} {week}", PLAYERS, PaperPlan(like=like), BY, day=day))
    return events


def ticked(desk):
    ids = Tab(desk, "/new/season/").form("Save").values.get("nights", [])
    return sorted(event.name for event in Event.objects.filter(id__in=ids))


def save(desk, **typed):
    return Tab(desk, "/new/season/").press("Save", name="League", **typed)


def test_a_lone_run_is_ticked_and_saved(desk):
    run_of("Week", 3)
    save(desk)
    season = Season.objects.get()
    assert (season.links.count(), season.score) == (3, "night")


def test_a_night_can_be_unticked(desk):
    _, second = run_of("Week", 2)
    save(desk, nights=[second.id])
    assert Season.objects.get().links.get().event == second


def test_a_lone_event_gives_way_to_a_run_but_two_runs_are_in_doubt(desk):
    run_of("Christmas", 1)
    assert ticked(desk) == ["Christmas 1"]
    run_of("Week", 2)
    assert ticked(desk) == ["Week 1", "Week 2"]
    run_of("Friday", 2)
    assert ticked(desk) == []


def test_only_the_nights_since_the_last_season_are_ticked(desk):
    _, second, third, _ = run_of("Week", 4)
    create_season("Winter", BY, events=[second])
    assert ticked(desk) == ["Week 3", "Week 4"]
    set_archived(third, BY, archived=True)
    assert ticked(desk) == ["Week 4"]


def test_a_club_of_knockouts_starts_by_places(desk):
    make_knockout(4)
    assert Tab(desk, "/new/season/").form("Save").values["score"] == "places"
    save(desk)
    season = Season.objects.get()
    assert (season.links.count(), season.score) == (1, "places")


def test_ticking_only_knockouts_turns_it_to_places_and_says_so(desk):
    run_of("Week", 2)
    knockout = make_knockout(4)
    assert "so it is scored by places" in save(desk, nights=[knockout.id]).words
    assert Season.objects.get().score == "places"


def test_an_empty_season_turns_to_places_too_but_a_choice_is_not_overruled(desk):
    season = create_season("League", BY)
    knockout = make_knockout(4)
    path = "/seasons/league/settings/"
    Tab(desk, path).press("Save", nights=[knockout.id])
    assert "has only places" in Tab(desk, path).press("Save", score="night").words
    season.refresh_from_db()
    assert (season.links.count(), season.score) == (1, "places")


def test_a_knockout_among_other_nights_is_asked_about(desk):
    nights = [*run_of("Week", 2), make_knockout(4)]
    assert "Leave it out of the season" in save(desk, nights=[night.id for night in nights]).words
    assert not Season.objects.exists()
