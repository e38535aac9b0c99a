from dataclasses import replace

import pytest

from tests.draws.checker import sittings_shared
from tests.helpers import (
    AGREED,
    BY,
    drawn,
    entry,
    figures,
    make_event,
    meetings,
    names,
    pdf_pages,
    play,
    play_games,
    row_of,
    standings,
)
from tournament.desk import finishing, undoing
from tournament.desk.printing import note_printing, print_sheets
from tournament.desk.prizes import record_cut
from tournament.errors import NeedsConfirming, OutOfDate, Refusal
from tournament.events.drawing import set_order
from tournament.events.prizes import prizes_of
from tournament.whist.actions import attendance
from tournament.whist.actions.attendance import Duration
from tournament.whist.actions.penalties import add_penalty
from tournament.whist.actions.scores import clear_score, postpone, void_game
from tournament.whist.actions.settings import set_trumps
from tournament.whist.kind import WHIST
from tournament.whist.reports.agenda import agenda_of
from tournament.whist.reports.schedule import schedule_of

pytestmark = pytest.mark.django_db


def leave(event, name, first=None, duration=Duration.REST, by=AGREED):
    return attendance.leave(event, entry(event, name), first, duration, by)


def substitute(event, name, stand_in, first, duration=Duration.REST, scores=False):
    return attendance.substitute(
        event, entry(event, name), stand_in, first, duration, AGREED, substitute_scores=scores
    )


def games_of(event, name):
    return [n for n, game in enumerate(drawn(event), 1) if any(name in table for table in game)]


@pytest.mark.parametrize(
    ("players", "seed"), [(14, 1), (14, 2), (14, 3), (13, 1), (16, 1), (19, 1)]
)
@pytest.mark.slow
def test_a_late_arrival_and_an_early_leaver_repeat_no_partner(players, seed):
    event = make_event(names(players), games=9, seed=seed)
    play_games(event, 2)
    attendance.join(event, "Zoe", None, AGREED)
    play_games(event, 5, first=3)
    played = drawn(event)[:5]
    leave(event, "Player 003")
    partners, opponents = meetings(event)
    assert (max(partners.values()), max(opponents.values()) <= 2) == (1, True)
    assert drawn(event)[:5] == played
    assert (games_of(event, "Zoe")[0], games_of(event, "Player 003")[-1] <= 5) == (3, True)


def test_nothing_changes_until_the_consequences_are_accepted(twelve):
    play_games(twelve, 3)
    note_printing(twelve, "evening", [4, 5, 6])
    before = drawn(twelve)
    with pytest.raises(NeedsConfirming) as asked:
        attendance.join(twelve, "Zoe", None, BY)
    assert (drawn(twelve), twelve.entries.count()) == (before, 12)
    assert "becomes a balanced draw" in str(asked.value)
    assert "“Who sits where” for games 4–6; score sheets for games 4–6" in str(asked.value)
    attendance.join(twelve, "Zoe", None, replace(BY, agreed=asked.value.token))
    assert [sheets.range for sheets in agenda_of(schedule_of(twelve)).reprints.sheets] == [
        "4-6"
    ] * 2


def test_who_leaves_after_game_8_is_on_no_later_sheet():
    event = make_event(names(13), games=12)
    play_games(event, 8)
    before = figures(event)
    leave(event, "Player 001")
    assert figures(event) == before
    for kind in ("evening", "players"):
        assert "Player 001" not in " ".join(pdf_pages(print_sheets(event, kind, "9-12").pdf))


def test_a_game_with_a_result_is_never_redrawn_and_one_under_way_can_be_skipped():
    event = make_event(names(9), games=5)
    play(event, 2, 1)
    before = drawn(event)
    with pytest.raises(Refusal, match="Game 2 has a result"):
        attendance.join(event, "Zoe", 2, AGREED)
    attendance.join(event, "Zoe", 4, AGREED)
    assert (drawn(event)[:3], games_of(event, "Zoe")) == (before[:3], [4, 5])


def test_a_missed_sitting():
    event = make_event(names(8), games=9)
    leave(event, "Player 002", 4, Duration.SITTING)
    assert games_of(event, "Player 002") == [1, 2, 3, 7, 8, 9]


def test_a_table_needs_four(four):
    with pytest.raises(Refusal, match="3 players for game 1"):
        leave(four, "A")


@pytest.mark.parametrize(("scores", "games"), [(False, {"A": 4}), (True, {"A": 3, "Zoe": 1})])
def test_a_player_replaced_after_game_3(twelve, scores, games):
    play_games(twelve, 3)
    before, scored = drawn(twelve), figures(twelve)
    substitute(twelve, "A", "Zoe", 4, scores=scores)
    assert figures(twelve)[:12] == scored
    swapped = [[tuple("Zoe" if n == "A" else n for n in t) for t in game] for game in before[3:]]
    assert (drawn(twelve), twelve.whist.method) == (before[:3] + swapped, "pamphlet")
    play_games(twelve, 4, first=4)
    assert {
        r.name: r.values["games"] for r in standings(twelve).rows if r.name in ("A", "Zoe")
    } == games
    assert ("Zoe (for A)" in pdf_pages(print_sheets(twelve, "scores", "5").pdf)[0]) != scores


def test_a_substitute_keeps_the_seat_through_a_redraw_until_the_player_is_back(twelve):
    substitute(twelve, "A", "Zoe", 1)
    leave(twelve, "B", 28)
    assert (games_of(twelve, "A"), games_of(twelve, "Zoe")[-1] >= 29) == ([], True)
    before = drawn(twelve)
    attendance.join(twelve, "A", 2, AGREED)
    assert games_of(twelve, "Zoe") == [1]
    assert [[t for t in g if "A" not in t] for g in drawn(twelve)[1:]] == [
        [t for t in g if "Zoe" not in t] for g in before[1:]
    ]


def test_someone_sitting_out_can_stand_in_but_not_someone_playing():
    event = make_event(names(5), games=2)
    game = schedule_of(event).games[0]
    [out], north = game.sitting_out, game.tables[0].players[0]
    with pytest.raises(Refusal, match="needed in game 2"):
        substitute(event, north.name, out.name, 1)
    substitute(event, north.name, out.name, 1, Duration.GAME)
    assert (drawn(event)[0][0][0], schedule_of(event).games[0].sitting_out) == (out.name, [])


def test_the_credit_follows_who_really_sat_there(twelve):
    play(twelve, 1, 1, 9, 90), play(twelve, 1, 2, 2, 50)
    seating = schedule_of(twelve).table(1, 1).seating
    change = attendance.reseat(twelve, 1, 1, list("EBCD"), seating, AGREED)
    assert [row_of(twelve, name).values["hands_won"] for name in "AE"] == [2, 9]
    undoing.undo(change, BY)
    assert [row_of(twelve, name).values["hands_won"] for name in "AE"] == [9, 2]


def test_a_change_is_taken_back_whole_unless_play_has_gone_on(twelve):
    before = drawn(twelve)
    first, second = attendance.join(twelve, "Zoe", 29, AGREED), leave(twelve, "A", 30)
    with pytest.raises(OutOfDate):
        undoing.undo(first, BY)
    undoing.undo(second, BY), undoing.undo(first, BY)
    twelve.refresh_from_db()
    assert (drawn(twelve), twelve.entries.count(), twelve.whist.method) == (before, 12, "pamphlet")
    change = substitute(twelve, "A", "Zoe", 1, Duration.GAME)
    play(twelve, 1, 1)
    with pytest.raises(Refusal, match="table 1 has been played since"):
        undoing.undo(change, BY)


def test_fixed_pairs_come_and_go_together():
    event = make_event(list("ABCDEFGH"), method="pairs", games=4)
    play_games(event, 1)
    with pytest.raises(Refusal, match="join together"):
        attendance.join(event, "Y", None, AGREED)
    attendance.join(event, "Y", None, AGREED, partner="Z")
    leave(event, "B", 3)
    assert {"".join(sorted(pair)) for pair in meetings(event)[0]} == {"AB", "CD", "EF", "GH", "YZ"}
    assert max(games_of(event, "A")) < 3
    assert len(standings(event).rows) == 5


def test_a_seated_player_stays_put_through_a_redraw(twelve):
    before = meetings(twelve)
    attendance.keep_seated(twelve, entry(twelve, "C"), 2, 1, AGREED)
    assert meetings(twelve) == before
    attendance.join(twelve, "Zoe", 27, AGREED)
    assert {n for game in drawn(twelve) for n, table in enumerate(game, 1) if "C" in table} == {2}


def test_games_are_added_and_dropped_at_the_end(twelve):
    play_games(twelve, 2)
    attendance.set_length(twelve, 33, AGREED)
    assert drawn(twelve)[30:] == drawn(twelve)[27:30]
    attendance.set_length(twelve, 2, AGREED)
    assert len(drawn(twelve)) == 2
    with pytest.raises(Refusal, match="Game 2 has a result"):
        attendance.set_length(twelve, 1, AGREED)


def test_added_games_complete_a_sitting():
    event = make_event(names(20), method="sittings", games=4)
    before = drawn(event)
    attendance.set_length(event, 9, AGREED)
    assert (drawn(event)[:4], max(sittings_shared(drawn(event)).values())) == (before, 1)


def test_a_void_game_counts_for_nobody_and_a_postponed_one_waits(twelve):
    play(twelve, 1, 1), play(twelve, 1, 2)
    void_game(twelve, 1, 1, BY), postpone(twelve, 1, 3, BY, postponed=True)
    agenda = agenda_of(schedule_of(twelve))
    assert (agenda.game.number, [str(t) for t in agenda.postponed]) == (2, ["Game 1, table 3"])
    assert row_of(twelve, "A").values["hands_played"] == 0


def test_a_penalty_is_marked_never_goes_below_nought_and_can_be_removed(example):
    before = standings(example)
    change = add_penalty(example, entry(example, "A"), 1, -9, 2, "Revoke", BY)
    row = row_of(example, "A")
    assert (row.values["hands_won"], row.values["tricks_won"], row.marks) == (11, 214, "†")
    assert "† A: −9 hands and +2 tricks in game 1 (Revoke)." in standings(example).notes
    undoing.undo(change, BY)
    assert [replace(r, entrant=None) for r in standings(example).rows] == [
        replace(r, entrant=None) for r in before.rows
    ]


def test_a_fixed_order_of_trumps_is_printed(four):
    set_trumps(four, "HCDSN", BY)
    assert "4 ♠ Spades 5 No trumps 6 ♡ Hearts" in pdf_pages(print_sheets(four, "scores").pdf)[0]


def test_finishing_says_what_is_missing_and_locks_until_reopened(twelve):
    play(twelve, 1, 1), play(twelve, 1, 3)
    with pytest.raises(NeedsConfirming) as asked:
        finishing.finish(twelve, BY)
    assert asked.value.lines == [
        "Game 1, table 2: no score.",
        "No scores at all for games 2–30.",
    ]
    finishing.finish(twelve, AGREED)
    with pytest.raises(Refusal, match="is finished"):
        play(twelve, 1, 2)
    finishing.reopen(twelve, BY)
    assert play(twelve, 1, 2)


def prize_list(event):
    return {prize.title: prize.winners for prize in prizes_of(event, WHIST.play.rankings(event))}


def test_prizes_and_a_cut_of_the_cards(twelve):
    substitute(twelve, "C", "Zoe", 1, Duration.GAME)
    play(twelve, 1, 1, 9, 90), play(twelve, 1, 2, 7, 80)
    assert prize_list(twelve) == {
        "First": "A and B",
        "Third": "E and F",
        "Best of sitting 1": "A and B",
        "Booby prize": "D",
    }
    record_cut(twelve, "First", entry(twelve, "B"), BY)
    assert list(prize_list(twelve).items())[:2] == [("First", "B"), ("Second", "A")]
    assert (
        "First B Percentage 144.76, on a cut of the cards"
        in pdf_pages(print_sheets(twelve, "prizes").pdf)[0]
    )
    assert str(row_of(twelve, "A").place) == "1="
    play(twelve, 1, 3, 9, 90)
    assert prize_list(twelve)["First"] == "A, B, I and J"


@pytest.mark.parametrize("players", [12, 24])
@pytest.mark.slow
def test_one_missed_game_leaves_the_rest_of_a_full_rotation_as_it_was(players):
    event = make_event(names(players), method="balanced")
    before = drawn(event)
    leave(event, "Player 001", 2, Duration.GAME)
    assert (drawn(event)[2:], max(meetings(event)[0].values())) == (before[2:], 1)


def test_a_second_rotation_added_to_a_first_is_even():
    event = make_event(names(13))
    attendance.set_length(event, 26, AGREED)
    assert [set(counts.values()) for counts in meetings(event)] == [{2}, {4}]


def test_a_substitutes_substitute_scores_for_whoever_the_first_did(four):
    substitute(four, "A", "X", 1, scores=True)
    substitute(four, "X", "Y", 2, Duration.GAME)
    assert [table.described[0] for table in schedule_of(four).tables] == ["X", "Y (for X)", "X"]
    with pytest.raises(Refusal, match="X stands in for A in game 3"):
        attendance.join(four, "X", 3, AGREED)


def test_a_friend_can_stand_in_for_someone_who_has_left():
    event = make_event(names(8), games=4)
    leave(event, "Player 001", 2)
    substitute(event, "Player 001", "Zoe", 3)
    assert games_of(event, "Zoe") == [3, 4]


def test_a_postponement_does_not_pass_to_other_players_and_lots_warn_of_absences():
    event = make_event(names(11), games=4)
    postpone(event, 3, 1, BY, postponed=True)
    attendance.join(event, "Zoe", 3, AGREED)
    assert not schedule_of(event).table(3, 1).postponed
    with pytest.raises(NeedsConfirming, match="Zoe: Away in games 1–2"):
        set_order(event, WHIST.setup.plan_of(event), None, BY)


def test_after_wrong_seats_a_cleared_score_comes_back_and_a_penalty_lapses(four):
    play(four, 1, 1)
    add_penalty(four, entry(four, "A"), 1, -1, 0, "Revoke", BY)
    attendance.reseat(four, 1, 1, list("XBCD"), schedule_of(four).table(1, 1).seating, AGREED)
    undoing.undo(clear_score(four, 1, 1, BY), BY)
    assert (row_of(four, "X").values["hands_won"], standings(four).notes) == (7, ())
