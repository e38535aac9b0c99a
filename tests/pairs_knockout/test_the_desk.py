"""A match's page, and what follows from its games."""

import pytest

from scoring.scorings import SCORINGS
from scoring.whist import ScoreSheet
from scoring.whist_match import Line
from tests.helpers import AGREED, BY, words_on
from tests.pages import Tab
from tests.web.test_who_may_do_what import signed_in
from tournament.club.actions.players import merge_players, rename_player
from tournament.club.actions.scorers import invite_scorer
from tournament.desk import undoing
from tournament.desk.finishing import finish
from tournament.desk.reports import prize_list
from tournament.errors import Refusal
from tournament.events.drawing import create_event
from tournament.kinds import kind_of, summaries_of
from tournament.models import Event, Player
from tournament.pairs_knockout.actions.drawing import PairsKnockoutPlan
from tournament.pairs_knockout.actions.matches import edit_match, record_game
from tournament.pairs_knockout.actions.settings import choose_scoring
from tournament.pairs_knockout.reports import bracket_of
from tournament.seasons.actions import create_season
from tournament.seasons.reports import table_of

PEOPLE = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
FIRST = "/events/cup/pairs-matches/1/"


def make_cup(people=PEOPLE, **choices):
    return create_event("Cup", people, PairsKnockoutPlan(in_order=True, **choices), BY)


def cup():
    return Event.objects.with_settings().get(slug="cup")


def outcome(number=1):
    return bracket_of(cup()).match(number).outcome


def points(tab, upper, lower):
    return tab.press("Save", ns_points=upper, ew_points=lower)


@pytest.fixture
def best_of_three(db):
    return make_cup(scoring="wins", best_of=3)


def test_a_drawn_game_is_played_again_and_the_last_game_leads_to_now(desk, best_of_three):
    tab = points(Tab(desk, FIRST), 10, 7)
    tab = points(tab, 5, 5)
    assert "Game 2: drawn, 5 points to 5. It counts for neither pair." in tab.words
    tab = points(tab, -3, 8)
    assert "Or give only who won game 4" in tab.words
    assert tab.press("Gus & Hal").response.request["PATH_INFO"] == "/events/cup/"
    assert outcome() == (
        "Gus & Hal beat Ann & Bob (lost 7 points to 10; drew 5 points to 5; "
        "won 8 points to −3; won)"
    )
    assert bracket_of(cup()).match(1).scores == ["10–7", "5–5", "−3 to 8"]


@pytest.mark.parametrize(
    ("scoring", "typed", "words"),
    [
        ("1889", {"ns_won": 1, "ns_tricks": 12}, "1 hand and 14 tricks to 1 and 12"),
        ("tricks", {"ew_tricks": 15}, "15 tricks to 11"),
        ("hands", {"by": "hands", "ns_1": 6, "ew_2": 7}, "2 hands to 0"),
        ("points", {"ns_points": 3, "ew_points": 4}, "4 points to 3"),
    ],
)
def test_the_upper_pair_is_north_south_in_every_scoring(desk, scoring, typed, words):
    make_cup(scoring=scoring, hands=2)
    Tab(desk, FIRST).press("Save", **{"by": "totals"} | typed)
    assert outcome() == f"Gus & Hal beat Ann & Bob (won {words})"


def test_an_unfinished_game_is_refused_and_stays_on_the_page(desk):
    make_cup()
    tab = Tab(desk, FIRST).press("Save", ns_1=9, ns_2=4)
    assert "Game 1 has only 2 of its 11 hands" in tab.words
    assert tab.form("Save").values["ns_2"] == "4"
    assert outcome() == "No result"


def test_a_correction_asks_before_it_drops_a_game_or_a_later_match(desk, best_of_three):
    for position, line in enumerate([Line.UPPER, Line.LOWER, Line.UPPER], 1):
        record_game(best_of_three, 1, position, line, BY)
    for position in (1, 2):
        record_game(best_of_three, 2, position, Line.UPPER, BY)
    record_game(best_of_three, 3, 1, Line.UPPER, BY)
    asked = points(Tab(desk, FIRST + "?game=1"), 2, 9)
    assert "Match 1, game 3: won by Ann & Bob" in asked.words
    assert "Match 3 (Final)" in asked.words
    asked.agree()
    assert outcome() == "Gus & Hal beat Ann & Bob (won 9 points to 2; won)"
    assert outcome(3) == "No result"
    undoing.undo(cup().changes.latest("id"), BY)
    assert outcome() == "Ann & Bob beat Gus & Hal (2–1 in games)"
    assert outcome(3) == "Ann & Bob v Cy & Di, to play on (1–0 in games)"


def test_an_old_tab_is_shown_both_scores_and_can_overrule(desk, best_of_three):
    old = Tab(desk, FIRST)
    points(Tab(desk, FIRST), 10, 7)
    conflict = points(old, 4, 6)
    assert conflict.response.status_code == 409
    assert "You typed Game 1: won by Gus & Hal, 6 points to 4" in conflict.words
    assert outcome().endswith("(won 10 points to 7)")
    conflict.press("Save")
    assert outcome().endswith("(lost 4 points to 6)")


def test_a_game_sent_twice_is_one_game(desk, best_of_three):
    tab, twin = Tab(desk, FIRST), Tab(desk, FIRST)
    for sender in (tab, tab, twin):
        points(sender, 10, 7)
    assert len(bracket_of(cup()).match(1).games) == 1


def test_a_game_after_the_match_is_won_is_refused(best_of_three):
    for position in (1, 2):
        record_game(best_of_three, 1, position, Line.UPPER, BY)
    with pytest.raises(Refusal, match="Match 1 is won already, so it has no game 3"):
        record_game(best_of_three, 1, 3, Line.LOWER, BY)


@pytest.mark.parametrize(
    ("button", "words"),
    [
        ("Walkover for Gus & Hal", "Gus & Hal beat Ann & Bob (walkover)"),
        ("Ann & Bob withdrew", "Gus & Hal beat Ann & Bob (withdrawal; 0–1 in games)"),
        ("Neither came", "Ann & Bob v Gus & Hal (neither came)"),
        ("Clear this result", "No result"),
    ],
)
def test_a_match_is_settled_without_playing_it_out(desk, best_of_three, button, words):
    record_game(best_of_three, 1, 1, Line.UPPER, BY)
    tab = Tab(desk, FIRST).press(button)
    if tab.has("Yes, go ahead"):
        tab.agree()
    assert outcome() == words


def test_a_scorer_enters_games_but_cannot_clear_them(best_of_three):
    sam = signed_in(invite_scorer("Sam", BY))
    form = points(Tab(sam, FIRST), 10, 7).form("Neither came")
    assert sam.post(form.path, form.values | {"what": "clear"}).status_code == 403
    assert outcome().endswith("(won 10 points to 7)")


def test_a_phones_result_counts_for_nothing_until_it_is_approved(desk):
    event = make_cup()
    game = ScoreSheet.by_totals(11, 7, 80)
    edit_match(event, 1, lambda match: match.sheet.with_game(1, game, 1), BY, awaiting=True)
    assert list(kind_of(event).play.all_games()) == []
    Tab(desk, FIRST).press("Approve")
    assert str(bracket_of(cup()).match(1).winner) == "Ann & Bob"
    assert len(list(kind_of(event).play.all_games())) == 1


def test_the_scoring_changes_only_until_the_first_game(desk):
    make_cup()
    settings = "/events/cup/settings/"
    old_match, old_settings = Tab(desk, FIRST), Tab(desk, settings)
    Tab(desk, settings).press("Save", scoring="points")
    assert cup().changes.latest("id").text == (
        "The scoring is points, in games of about 18 minutes."
    )
    assert "The event now counts points" in old_match.press("Save", ns_1=7).words
    points(Tab(desk, FIRST), 10, 7)
    assert "Play has begun" in old_settings.press("Save", scoring="tricks").words
    Tab(desk, settings).press("Save", name="Cup of cups")
    assert (cup().name, cup().pairs_knockout.scoring_name) == ("Cup of cups", "points")


def test_a_game_of_an_earlier_scoring_cannot_be_brought_back(db):
    event = make_cup(scoring="tricks")
    first = record_game(event, 1, 1, SCORINGS["tricks"].check(11, 80), BY).change
    undoing.undo(first, BY)
    choose_scoring(cup(), "points", 4, BY)
    with pytest.raises(Refusal, match="counts points, but game 1 was scored in another way"):
        undoing.bring_back(first, BY)


def test_both_partners_get_the_place_once_every_pair_has_one(desk):
    event = make_cup()
    season = create_season("League", BY, events=[event], score="places")
    record_game(event, 1, 1, ScoreSheet.by_totals(11, 7, 80), BY)
    record_game(event, 2, 1, Line.LOWER, BY)
    assert not summaries_of([cup()])[event.id].nights
    record_game(event, 3, 1, Line.LOWER, BY)
    finish(cup(), AGREED)
    places = {str(row.entrant): row.place.number for row in table_of(season).rows}
    assert places == {"Ed": 1, "Flo": 1, "Ann": 3, "Bob": 3, "Cy": 5, "Di": 5, "Gus": 5, "Hal": 5}
    assert prize_list(cup())[0].winners == "Ed & Flo"
    assert "Ed & Flo" in words_on(desk.get("/events/cup/notice/"))
    flo = Player.objects.get(name="Flo")
    assert "Champion" in words_on(desk.get(f"/players/{flo.id}/"))


def test_only_games_with_tricks_count_for_skill(db):
    event = make_cup()
    record_game(event, 1, 1, ScoreSheet.by_totals(11, 7, 80), BY)
    record_game(event, 2, 1, Line.LOWER, BY)
    ids = dict(Player.objects.values_list("name", "id"))
    play = kind_of(event).play
    [game] = play.all_games()
    assert game == type(game)(
        event.date, (ids["Ann"], ids["Bob"]), (ids["Gus"], ids["Hal"]), 11, 80
    )
    assert summaries_of([cup()])[event.id].games == [game]
    assert play.games_without_tricks() == {event: 1}


def test_a_result_outlasts_renaming_and_merging(db):
    event = make_cup()
    record_game(event, 1, 1, Line.UPPER, BY)
    rename_player(Player.objects.get(name="Bob"), "Rob", "", BY)
    merge_players(Player.objects.create(name="Anne"), Player.objects.get(name="Ann"), AGREED)
    assert outcome() == "Anne & Rob beat Gus & Hal"
    with pytest.raises(Refusal, match="count as two people"):
        merge_players(Player.objects.get(name="Anne"), Player.objects.get(name="Rob"), AGREED)


def test_the_score_so_far_is_in_the_order_of_the_names(best_of_three):
    record_game(best_of_three, 1, 1, Line.LOWER, BY)
    assert bracket_of(cup()).match(1).how == "0–1 in games"
    record_game(best_of_three, 1, 2, Line.LOWER, BY)
    assert bracket_of(cup()).match(1).how == "2–0 in games"
