"""The cached schedule and standings are those of a fresh read, whatever has changed."""

from dataclasses import fields, is_dataclass
from datetime import date

import pytest

from tests.helpers import AGREED, BY, entry, import_results, make_event, play, play_games
from tests.teams.helpers import make_forts, score, workbook_of_a_score_and_flags
from tournament.club.actions.players import rename_player
from tournament.club.actions.restoring import restore
from tournament.desk.undoing import undo
from tournament.events import cache
from tournament.models import Change, Event, Player
from tournament.storage.backups import backup
from tournament.whist.actions import attendance, settings
from tournament.whist.actions.flags import give_flags
from tournament.whist.actions.penalties import add_penalty
from tournament.whist.actions.scores import clear_score, postpone, void_game
from tournament.whist.reports.latest import latest_schedule, latest_standings
from tournament.whist.reports.schedule import schedule_of
from tournament.whist.reports.standings import standings_of


def contents(report):
    """Return a report as plain lists, since entrants are compared by identity."""
    if is_dataclass(report):
        return [contents(getattr(report, field.name)) for field in fields(report)]
    if isinstance(report, list | tuple):
        return [contents(item) for item in report]
    return report


def checked(event):
    """Return what the cache shows for the event, having compared it with a fresh read."""
    event = Event.objects.get(id=event.id)
    schedule = schedule_of(event)
    cached = contents([latest_schedule(event), latest_standings(event)])
    assert cached == contents([schedule, standings_of(schedule)])
    return cached


def substitute(event):
    absent = entry(event, "A")
    for_a_game = attendance.Duration.GAME
    return attendance.substitute(
        event, absent, "Zoe", 3, for_a_game, AGREED, substitute_scores=True
    )


CHANGES = {
    "result": lambda event: play(event, 3, 1),
    "correction": lambda event: play(event, 1, 1, 9, 75),
    "clearing": lambda event: clear_score(event, 1, 2, BY),
    "void": lambda event: void_game(event, 2, 1, BY),
    "postponement": lambda event: postpone(event, 3, 2, BY, postponed=True),
    "import": lambda event: import_results(
        event, "game,table,hands won,tricks won\n3,1,7,70\n4,2,6,66", False, AGREED
    ),
    "penalty": lambda event: add_penalty(event, entry(event, "A"), 1, -1, -3, "Revoke", BY),
    "substitute": substitute,
    "rename": lambda event: rename_player(Player.objects.get(name="A"), "Ann", "", AGREED),
    "setting": lambda event: settings.change_scoring(event, 11, "multiplication", 50, AGREED),
    "date": lambda event: settings.set_dates(event, {2: date(2099, 1, 1)}, BY),
    "redraw": lambda event: attendance.join(event, "Zoe", 4, AGREED),
}


@pytest.mark.parametrize("name", CHANGES)
def test_the_cache_follows_a_change_and_its_undo(db, name):
    event = make_event(list("ABCDEFGH"), games=6)
    play_games(event, 2)
    before = checked(event)
    CHANGES[name](event)
    after = checked(event)
    assert after != before
    lines = Change.objects.filter(part_of=None)
    undo(lines.latest("id"), AGREED)
    assert checked(event) != after


def test_the_cache_follows_flags(db):
    forts = make_forts()
    score(forts, 2, 1, 1)
    before = checked(forts)
    give_flags(forts, {forts.teams.get(name="Elm").id: 3}, BY)
    with_flags = checked(forts)
    assert with_flags != before
    # This counts as a result, though it changes a fort's flags too.
    change = import_results(forts, workbook_of_a_score_and_flags(), True, AGREED).change
    assert checked(forts) != with_flags
    undo(change, AGREED)
    checked(forts)


def test_the_cache_follows_a_restore_that_hands_out_the_same_ids_again(transactional_db):
    event = make_event(list("ABCDEFGH"))
    copy = backup()
    play(event, 1, 1, 7, 68)
    before = checked(event)
    restore(copy, AGREED, is_served=True)
    play(event, 1, 1, 4, 55)
    assert checked(event) != before


def test_a_result_remakes_only_its_own_game(twelve, django_assert_num_queries):
    before = latest_schedule(twelve)
    play(twelve, 2, 1)
    event = Event.objects.with_settings().get()
    with django_assert_num_queries(1):
        after = latest_schedule(event)
    pairs = zip(before.games, after.games, strict=True)
    assert [new.number for old, new in pairs if new is not old] == [2]


def test_a_request_from_before_a_redraw_does_not_mix_the_two_draws(twelve):
    latest_schedule(twelve)
    play(twelve, 1, 1)
    earlier = Event.objects.get()
    attendance.join(twelve, "Zoe", 2, AGREED)
    assert contents(latest_schedule(earlier)) == contents(schedule_of(twelve))


def test_the_cache_does_not_grow_with_corrections(four):
    def values_in_the_cache():
        return sum(len(slots) for owner in cache._cache.values() for slots in owner.values())

    sizes = []
    for tricks in range(60, 66):
        play(four, 1, 1, 7, tricks)
        latest_standings(four)
        sizes.append(values_in_the_cache())
    assert sizes[-1] <= sizes[1]
