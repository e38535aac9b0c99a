"""Who really played, who is who, and penalties that say what is so."""

import pytest

from tests.helpers import (
    AGREED,
    BY,
    drawn,
    entry,
    event_workbook,
    import_results,
    make_event,
    play,
    play_games,
    row_of,
    standings,
    words_on,
    workbook,
)
from tests.pages import Tab
from tournament.club.actions.players import merge_players, remove_player, rename_player
from tournament.club.actions.scorers import invite_scorer
from tournament.desk.finishing import finish
from tournament.desk.undoing import undo
from tournament.errors import OutOfDate, Refusal
from tournament.events.members import add_player
from tournament.models import Absence, Penalty, Player
from tournament.whist.actions import attendance
from tournament.whist.actions.attendance import Duration
from tournament.whist.actions.penalties import add_penalty
from tournament.whist.actions.scores import VOID_STANDS, postpone, void_game
from tournament.whist.reports.schedule import schedule_of

TABLE = "/events/cup/games/1/tables/1/"


def put_right(desk, **seats):
    return Tab(desk, TABLE + "seats/").press("See what will change", **seats).agree()


def hands_won(event):
    return {
        row.name: row.values["hands_won"]
        for row in standings(event).rows
        if row.values["hands_played"]
    }


def test_a_substitute_remembered_after_the_score_is_one_story_everywhere(desk, four):
    play(four, 1, 1)
    put_right(desk, North="Zoe", **{"North-credited": entry(four, "A")})
    assert hands_won(four) == {"A": 7, "B": 7, "C": 4, "D": 4}
    assert "Zoe (for A) & B won, 7 hands" in words_on(desk.get("/events/cup/history/"))
    hers = words_on(desk.get(f"/events/cup/players/{entry(four, 'A')}/"))
    assert "North played by Zoe B C & D Won 7 68" in hers
    assert "Away in game 1: Zoe stands in" in hers
    assert "North for A" in words_on(desk.get(f"/events/cup/players/{entry(four, 'Zoe')}/"))
    assert workbook(event_workbook(four))["Games"]["C2"].value == "Zoe (for A)"
    assert import_results(four, event_workbook(four), False, AGREED).unchanged == 1


def test_a_wrong_credit_is_changed_and_so_is_a_substitute_who_never_came(desk, four):
    attendance.substitute(
        four, entry(four, "A"), "Zoe", 1, Duration.GAME, AGREED, substitute_scores=False
    )
    play(four, 1, 1)
    put_right(desk, **{"North-credited": ""})
    assert hands_won(four).keys() == {"Zoe", "B", "C", "D"}
    put_right(desk, North="A")
    assert (hands_won(four).keys(), Absence.objects.filter(entry__player__name="A").count()) == (
        {*"ABCD"},
        0,
    )


def test_a_postponed_table_takes_a_substitute_long_after(desk, twelve):
    postpone(twelve, 1, 1, BY, postponed=True), play_games(twelve, 3, first=2)
    put_right(desk, East="Zoe", **{"East-credited": entry(twelve, "C")})
    table = schedule_of(twelve).table(1, 1)
    assert (table.east_west, table.postponed) == ("Zoe (for C) & D", True)


def test_wrong_seats_rename_the_winners_and_show_in_both_tables_histories(desk, twelve):
    play(twelve, 1, 1), play(twelve, 1, 2)
    put_right(desk, North="E")
    one, two = (words_on(desk.get(f"/events/cup/games/1/tables/{n}/")) for n in (1, 2))
    assert "E & B won, 7 hands and 68 tricks to 4 and 75. Current" in one
    assert "A & F won, 7 hands and 68 tricks to 4 and 75. Current" in two
    assert "table 1 was really E & B against C & D" in one
    assert "table 2 was really A & F against G & H" in two


def test_nobody_is_given_two_scores_in_a_game(desk, twelve):
    tab = Tab(desk, TABLE + "seats/")
    refused = tab.press("See what", North="E", **{"North-credited": entry(twelve, "A")})
    assert "E would be in two seats in game 1" in refused.words
    assert 'value="E"' in refused.response.text


def test_an_entry_is_given_to_a_namesake_and_the_number_goes_when_they_are_merged(desk, four):
    plate = make_event(list("AXYZ"), "Plate")
    first = Player.objects.get(name="A")
    Tab(desk, f"/players/{first.id}/entries/{entry(plate, 'A')}/").press("Give it to them")
    assert [drawn(each)[0][0][0] for each in (four, plate)] == ["A (1)", "A (2)"]
    merged = merge_players(first, Player.objects.get(label="2"), AGREED)
    assert [drawn(each)[0][0][0] for each in (four, plate)] == ["A", "A"]
    assert "same name" not in words_on(desk.get("/events/cup/"))
    undo(merged, BY)
    assert [drawn(each)[0][0][0] for each in (four, plate)] == ["A (1)", "A (2)"]


def test_a_number_goes_with_the_namesake_who_is_removed_or_renamed(four):
    remove_player(add_player("A"), BY)
    rename_player(add_player("B"), "Bea", "", BY)
    assert drawn(four)[0][0] == tuple("ABCD")


def test_two_spellings_in_one_event_merge_if_they_were_never_in_one_game(db):
    event = make_event(["Ann", *"BCDE"], games=4)
    attendance.leave(event, entry(event, "Ann"), 3, Duration.REST, AGREED)
    attendance.join(event, "Anne", 4, AGREED)
    play_games(event, 4)
    both = hands_won(event)
    ann, anne, b = (Player.objects.get(name=name) for name in ("Ann", "Anne", "B"))
    with pytest.raises(Refusal, match=r"both in Cup \(.+\), in game"):
        merge_players(ann, b, AGREED)
    merge_players(ann, anne, AGREED)
    assert hands_won(event)["Ann"] == both["Ann"] + both["Anne"]
    schedule = schedule_of(event)
    assert schedule.absences_of(schedule.entrant(entry(event, "Ann"))) == ["Away in game 3."]


def test_a_penalty_is_marked_only_when_it_counts(four):
    change = add_penalty(four, entry(four, "A"), 1, -1, 0, "Revoke", BY)
    assert ("count once the game’s score is in" in change.text, row_of(four, "A").marks) == (
        True,
        "",
    )
    void_game(four, 1, 1, BY)
    assert (row_of(four, "A").marks, standings(four).notes) == ("", ())
    play(four, 1, 1)
    assert row_of(four, "A").marks == "†"


def test_a_penalty_points_to_whoever_has_the_score(four):
    attendance.substitute(
        four, entry(four, "A"), "Zoe", 1, Duration.GAME, AGREED, substitute_scores=False
    )
    with pytest.raises(Refusal, match="Give the penalty on A’s page"):
        add_penalty(four, entry(four, "Zoe"), 1, -1, 0, "Revoke", BY)
    pairs = make_event(list("ABCD"), method="pairs")
    assert "for A & B in" in add_penalty(pairs, entry(pairs, "B"), 1, -1, 0, "Revoke", BY).text


def test_a_table_made_void_far_ahead_holds_up_no_arrival(twelve):
    play_games(twelve, 1), void_game(twelve, 2, 1, BY), void_game(twelve, 30, 1, BY)
    assert attendance.join(twelve, "Zoe", None, AGREED).text == "Zoe joins from game 3."


def test_a_scorer_is_told_why_a_void_table_or_a_finished_event_takes_no_score(client, four):
    client.force_login(invite_scorer("Sam", BY))
    void_game(four, 1, 1, BY)
    tab = Tab(client, TABLE)
    assert "made this game void" in tab.words
    assert tab.press("Save", ns_1=7).response.context["form"].non_field_errors() == [VOID_STANDS]
    assert schedule_of(four).table(1, 1).state == "void"
    finish(four, AGREED)
    assert "Cup is finished" in words_on(client.get("/events/cup/games/2/tables/1/"))


@pytest.mark.parametrize("length", ["", "0", "53"])
def test_an_impossible_length_is_a_field_error(desk, four, length):
    page = Tab(desk, TABLE).press("Change the sheet", hands_played=length, ns_1=9).response
    assert (list(page.context["form"].errors), 'value="9"' in page.text) == (["hands_played"], True)


def pairs_of(event):
    return sorted(row.name for row in standings(event).rows)


def test_replacing_one_of_a_fixed_pair_changes_only_that_pair(desk):
    event = make_event(list("ABCDEF"), method="pairs")
    kept = list(Player.objects.exclude(name="A").values_list("id", flat=True))
    Tab(desk, "/events/cup/draw/again/").press("Make the draw", known=kept, names="Zoe")
    assert pairs_of(event) == ["C & D", "E & F", "Zoe & B"]


def test_pairs_are_made_by_their_numbers(desk):
    event = make_event(list("ABCD"), method="pairs")
    ids = dict(Player.objects.values_list("name", "id"))
    tab = Tab(desk, "/events/cup/draw/letters/")
    assert "That pair is A & B already" in tab.press("Save", **{f"player-{ids['C']}": 1}).words
    assert (
        "Pair 1 A Pair 1 C"
        in tab.press("Save", **{f"player-{ids['C']}": 1, f"player-{ids['B']}": 2}).words
    )
    assert pairs_of(event) == ["A & C", "B & D"]


def test_a_substitute_changes_places_and_a_mistyped_one_leaves_no_trace(desk, four):
    put_right(desk, North="Zoo", **{"North-credited": entry(four, "A")})
    put_right(desk, North="Zoe")
    put_right(desk, North="C", East="Zoe")
    assert schedule_of(four).table(1, 1).described == ["C", "B", "Zoe (for A)", "D"]
    assert not four.entries.filter(player__name="Zoo").exists()


def test_entries_that_became_one_are_not_parted_once_play_has_gone_on(db):
    event = make_event(list("ABCDE"), games=3)
    attendance.leave(event, entry(event, "A"), 2, Duration.REST, AGREED)
    attendance.join(event, "Ay", 2, AGREED)
    merged = merge_players(*(Player.objects.get(name=name) for name in ("A", "Ay")), AGREED)
    play(event, 2, 1)
    with pytest.raises(OutOfDate, match="has gone on since"):
        undo(merged, BY)


def test_a_penalty_goes_with_a_game_whose_adding_is_undone(four):
    added = attendance.set_length(four, 4, AGREED)
    add_penalty(four, entry(four, "A"), 4, -1, 0, "Revoke", BY)
    undo(added, BY)
    assert not Penalty.objects.exists()


def test_an_undo_leaves_no_lone_number(db):
    event = make_event(["John", "John", "C", "D"])
    make_event(["John (2)", *"XYZ"], "Plate")
    undo(event.changes.get(), AGREED)
    assert sorted(map(str, Player.objects.all())) == ["John", *"XYZ"]
