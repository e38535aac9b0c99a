"""Each fort's flags, given at the end in place of the tables' results."""

from fractions import Fraction

import pytest

from tests.helpers import AGREED, BY, entry, words_on
from tests.pages import Tab
from tests.teams.helpers import make_forts, make_match, players_of, score, team_scores
from tournament.desk.finishing import finish
from tournament.desk.reports import prize_list
from tournament.desk.undoing import undo
from tournament.errors import OutOfDate, Refusal
from tournament.events.drawing import draw_afresh
from tournament.kinds import kind_of
from tournament.seasons.actions import create_season
from tournament.whist.actions.attendance import set_length
from tournament.whist.actions.flags import clear_flags, give_flags
from tournament.whist.actions.penalties import add_penalty
from tournament.whist.actions.scores import void_game
from tournament.whist.actions.settings import change_scoring, choose_scoring
from tournament.whist.reports.schedule import schedule_of
from tournament.whist.reports.teams import team_standings_of

pytestmark = pytest.mark.django_db
PAGE = "/events/forts/flags/"


@pytest.fixture
def forts():
    """Oak, Elm and Ash play 2 games of 2 hands, for 12 flags."""
    return make_forts(3)


def give(event, **flags):
    ids = dict(event.teams.values_list("name", "id"))
    return give_flags(event, {ids[name]: count for name, count in flags.items()}, BY)


def boxes(event, **typed):
    return {f"flags-{event.teams.get(name=name).id}": text for name, text in typed.items()}


def summary(event):
    return kind_of(event).play.summaries([event])[0]


def stored(event):
    return list(event.teams.order_by("number").values_list("flags", flat=True))


def defenders_win_every_hand(event):
    for table in schedule_of(event).tables:
        score(event, table.game, table.number, 2)


def test_flags_alone_give_the_prizes_and_leave_nothing_missing(forts):
    assert str(give(forts, Oak=3, Elm=7, Ash=2)) == "Flags: 3 for Oak, 7 for Elm, 2 for Ash."
    assert [(prize.title, prize.winners, prize.detail) for prize in prize_list(forts)] == [
        ("First", "Elm", "7 flags"),
        ("Second", "Oak", "3 flags"),
        ("Third", "Ash", "2 flags"),
    ]
    assert (summary(forts).progress, summary(forts).rankings.doubts) == ("", [])
    assert finish(forts, BY)


def test_a_season_gives_each_pair_half_of_its_forts_flags(desk, forts):
    give(forts, Oak=3, Elm=7, Ash=2)
    [night] = summary(forts).nights
    assert night.length == 4
    assert [(str(placing.place), placing.exact) for placing in night.placings] == [
        *[("1=", Fraction(7, 2))] * 2,
        *[("3=", Fraction(3, 2))] * 2,
        *[("5=", 1)] * 2,
    ]
    assert len(night.by_member) == 12
    create_season("League", BY, events=[forts], score="night")
    assert "3.5" in words_on(desk.get("/seasons/league/"))
    member = forts.entries.get(player__name="Elm 4").player_id
    record = words_on(desk.get(f"/players/{member}/"))
    assert "1= of 6" in record
    assert "First" in record


def test_a_fort_with_no_count_is_missing_and_has_no_place(forts):
    give(forts, Oak=3, Elm=0)
    assert team_scores(forts) == [("1", "Oak", 3), ("2", "Elm", 0), ("", "Ash", 0)]
    assert kind_of(forts).play.missing(forts) == ["No flags for Ash."]
    so_far = summary(forts)
    assert (so_far.progress, so_far.nights) == ("Flags in for 2 of 3 forts", [])
    assert (so_far.rankings.caveat, so_far.rankings.doubts) == ("No flags for Ash.", [])
    finish(forts, AGREED)
    assert len(summary(forts).nights[0].placings) == 4


def test_a_wrong_total_is_saved_and_warned_of_with_both_numbers(desk, forts):
    warning = "The flags add up to 13, but there should be 12"
    saved = Tab(desk, PAGE).press("Save the flags", **boxes(forts, Oak=4, Elm=7, Ash=2))
    assert stored(forts) == [4, 7, 2]
    assert warning in saved.words
    assert warning in words_on(desk.get("/events/forts/prizes/"))
    mended = saved.press("Save the flags", **boxes(forts, Oak=3))
    assert mended.response.request["PATH_INFO"] == "/events/forts/"
    assert "Flags: 3 for Oak (was 4)." in mended.words


def test_a_void_table_has_no_flags_to_win(forts):
    void_game(forts, 1, 1, AGREED)
    give(forts, Oak=7, Elm=2, Ash=1)
    assert summary(forts).rankings.doubts == ["Oak has 7 flags, but its pairs play only 6 hands."]


def test_flags_stand_over_the_tables_and_a_difference_is_told(forts):
    defenders_win_every_hand(forts)
    give(forts, Elm=5)
    assert team_scores(forts) == [("1", "Elm", 5), ("2=", "Oak", 4), ("2=", "Ash", 4)]
    assert summary(forts).rankings.doubts == [
        "The flags add up to 13, but there should be 12: one for each hand at each table.",
        "Elm has 5 flags, but won 4 hands at the tables. The flags count.",
    ]
    assert {placing.exact for placing in summary(forts).nights[0].placings} == {0, 4}
    clear_flags(forts, BY)
    assert [total for _, _, total in team_scores(forts)] == [4, 4, 4]


def test_a_penalty_comes_off_the_flags_once_whether_or_not_its_table_is_in(forts):
    score(forts, 1, 1, 2)
    give(forts, Oak=6, Elm=3, Ash=3)
    add_penalty(forts, entry(forts, "Oak 2"), 1, -1, 0, "Revoke", BY)
    line = add_penalty(forts, entry(forts, "Oak 3"), 2, -1, 0, "Late", BY)
    assert str(line).endswith("(Late).")
    assert team_scores(forts)[0] == ("1", "Oak", 4)
    standings = team_standings_of(schedule_of(forts))
    assert (standings.notes, standings.doubts) == (["† Oak: −1 hand in game 2 (Late)."], [])


def test_flags_hold_the_draw_the_scoring_and_the_length(forts):
    plan = kind_of(forts).setup.plan_of(forts)
    give(forts, Oak=3, Elm=7, Ash=2)
    with pytest.raises(Refusal, match="Flags have been given"):
        draw_afresh(forts, players_of(plan.teams), plan, AGREED)
    with pytest.raises(Refusal, match="Play has begun"):
        choose_scoring(forts, "tricks", None, AGREED)
    for games in (1, 3):
        with pytest.raises(Refusal, match="clear the flags first"):
            set_length(forts, games, AGREED)
    with pytest.raises(Refusal, match="clear the flags first"):
        change_scoring(forts, 3, "percentage", 50, AGREED)


def test_a_night_that_was_cut_short_can_be_shortened_to_fit_its_flags(forts):
    give(forts, Oak=1, Elm=3, Ash=2)
    assert summary(forts).rankings.doubts
    set_length(forts, 1, AGREED)
    assert summary(forts).rankings.doubts == []


def test_no_undo_leaves_flags_under_another_scoring():
    forts = make_forts(3, scoring="tricks")
    with pytest.raises(Refusal, match="scored by hands won"):
        give(forts, Oak=1)
    chosen = choose_scoring(forts, "hands", None, BY)
    give(forts, Oak=1)
    with pytest.raises(Refusal, match="There are flags, which would not count"):
        undo(chosen, AGREED)


def test_a_match_has_no_flags(desk):
    make_match(4, scoring="hands")
    assert "Flags are for military whist" in words_on(desk.get("/events/match/flags/"))


def test_an_old_tab_leaves_alone_what_it_did_not_touch_and_asks_about_the_rest(desk, forts):
    first, second = Tab(desk, PAGE), Tab(desk, PAGE)
    give(forts, Oak=3)
    first.press("Save the flags", **boxes(forts, Elm=7))
    assert stored(forts) == [3, 7, None]
    asked = second.press("Save the flags", **boxes(forts, Oak=4))
    assert "Flags: 3 for Oak." in asked.words
    asked.agree()
    assert stored(forts) == [4, 7, None]


def test_a_tab_from_before_a_fresh_draw_saves_nothing(desk, forts):
    tab, typed = Tab(desk, PAGE), boxes(forts, Oak=3)
    old_id = forts.teams.get(name="Oak").id
    plan = kind_of(forts).setup.plan_of(forts)
    draw_afresh(forts, players_of(plan.teams), plan, BY)
    assert "The teams have changed" in tab.press("Save the flags", **typed).words
    with pytest.raises(OutOfDate):
        give_flags(forts, {old_id: 3}, BY)
    assert stored(forts) == [None] * 3


def test_a_bad_count_keeps_what_was_typed_and_clearing_can_be_undone(desk, forts):
    refused = Tab(desk, PAGE).press("Save the flags", **boxes(forts, Oak=3, Elm="7x", Ash=2))
    assert "Enter a whole number" in refused.words
    assert stored(forts) == [None] * 3
    refused.press("Save the flags", **boxes(forts, Elm=7))
    cleared = Tab(desk, PAGE).press("Clear all")
    assert stored(forts) == [None] * 3
    cleared.press("Undo")
    assert stored(forts) == [3, 7, 2]
