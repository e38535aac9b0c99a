"""The line that added members offers Undo only while it has somebody to take away."""

from tests.desk.test_undoing import assert_not_undone
from tests.helpers import AGREED, make_event
from tournament.club.actions.players import import_players, merge_players, remove_player
from tournament.desk.undoing import undo
from tournament.models import Player

REASON = "What it added has gone since, or is now in an event."


def member(name):
    return Player.objects.get(name=name)


def test_a_member_who_was_merged_away_has_no_undo_until_the_merge_is_undone(desk):
    import_players(["Ann Lee"], AGREED)
    added = import_players(["Annie"], AGREED)
    merged = merge_players(member("Ann Lee"), member("Annie"), AGREED)
    assert_not_undone(desk, added, REASON)
    undo(merged, AGREED)
    undo(added, AGREED)
    assert [player.name for player in Player.objects.all()] == ["Ann Lee"]


def test_nor_has_one_who_took_over_a_record(desk, four):
    added = import_players(["Ann Lee"], AGREED)
    merge_players(member("Ann Lee"), member("A"), AGREED)
    assert_not_undone(desk, added, REASON)


def test_nor_has_one_who_was_removed(desk):
    added = import_players(["Ann Lee"], AGREED)
    remove_player(member("Ann Lee"), AGREED)
    assert_not_undone(desk, added, REASON)


def test_nor_has_the_redo_of_one_who_has_played_since(desk):
    added = import_players(["Ann Lee"], AGREED)
    redone = undo(undo(added, AGREED), AGREED)
    make_event(["Ann Lee", "B", "C", "D"])
    assert_not_undone(desk, redone, REASON)


def test_undoing_a_list_says_that_those_who_have_played_stay(db):
    added = import_players(list("ABCDE"), AGREED)
    make_event(list("ABCD"))
    line = undo(added, AGREED)
    assert line.text == "Undone: 5 names added to Members. Anyone who is in an event stays."
    assert sorted(player.name for player in Player.objects.all()) == list("ABCD")


def test_undoing_a_list_of_whom_nobody_has_played_says_no_more(db):
    added = import_players(list("AB"), AGREED)
    assert undo(added, AGREED).text == "Undone: 2 names added to Members."
