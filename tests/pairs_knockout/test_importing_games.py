import pytest

from scoring.whist import ScoreSheet
from tests.desk.test_importing import URL, go_ahead
from tests.helpers import AGREED, BY, import_results, words_on
from tests.pairs_knockout.four_pairs import games_in, make_cup, winner_of_match
from tournament.desk.undoing import undo
from tournament.errors import Refusal
from tournament.pairs_knockout.actions.matches import record_game
from tournament.pairs_knockout.reports import bracket_of

pytestmark = pytest.mark.django_db

WHOLE_KNOCKOUT = """match,NS points,EW points,winner
3,,,Flo Yew and Ed Elm
3,-4,7,
1,10,7,
1,6,6,draw
1,3,10,lower
1,,,Bob Fox & Ann Lee
2,0,10,EW
2,,,LOWER
"""


def load(cup, text, *, replace=False):
    return import_results(cup, text, replace, AGREED)


def test_one_file_plays_a_whole_knockout_and_one_undo_takes_it_back():
    cup = make_cup()
    imported = load(cup, WHOLE_KNOCKOUT)
    assert str(imported) == "3 new, 0 changed, 0 unchanged."
    assert games_in(cup, 1) == [
        "won by Ann Lee & Bob Fox, 10 points to 7",
        "drawn, 6 points to 6",
        "won by Gil Box & Hal Fir, 10 points to 3",
        "won by Ann Lee & Bob Fox",
    ]
    assert str(bracket_of(cup).champion) == "Ed Elm & Flo Yew"
    assert str(load(cup, WHOLE_KNOCKOUT)) == "0 new, 0 changed, 3 unchanged."
    undo(imported.change, BY)
    assert not bracket_of(cup).has_result


def test_the_import_page_previews_every_match_before_it_stores_any(desk):
    cup = make_cup()
    preview = desk.post(URL, {"pasted": WHOLE_KNOCKOUT})
    assert "Match 3: Ed Elm & Flo Yew beat Ann Lee & Bob Fox" in words_on(preview)
    assert not bracket_of(cup).has_result
    go_ahead(desk, URL, preview)
    assert winner_of_match(cup, 3) == "Ed Elm & Flo Yew"


@pytest.mark.parametrize(
    ("scoring", "text", "score"),
    [
        ("1889", "match,hands won,tricks won\n1,1,15", "2 hands and 24 tricks to 1 and 15"),
        ("1889", "match,h1,h2,h3\n1,7,4,4", "2 hands and 24 tricks to 1 and 15"),
        ("tricks", "Match No.;Tricks won\n1;15", "24 tricks to 15"),
        ("tricks", "match,side,tricks\n1,EW,24", "24 tricks to 15"),
        ("hands", "match,hands won\n1,1", "2 hands to 1"),
        ("points", "match,upper points,lower points\n1,−2,9", "9 points to −2"),
    ],
)
def test_the_score_is_the_upper_pairs_in_any_scoring(scoring, text, score):
    cup = make_cup(scoring, best_of=1, hands=3)
    load(cup, text)
    assert games_in(cup, 1) == [f"won by Gil Box & Hal Fir, {score}"]


def test_endings_are_given_as_for_ascot():
    cup = make_cup()
    load(cup, "match,winner,ending\n1,upper,\n1,lower,Withdrawal\n2,Cy Ash & Di Oak,walkover")
    load(cup, "match,winner,ending\n3,,neither")
    matches = bracket_of(cup).matches
    assert [match.how for match in matches] == ["Withdrawal", "Walkover", "Neither came"]
    assert [str(side) for side in matches[2].sides] == ["Gil Box & Hal Fir", "Cy Ash & Di Oak"]
    assert games_in(cup, 1) == ["won by Ann Lee & Bob Fox"]


def test_a_column_of_games_puts_the_rows_in_order():
    cup = make_cup()
    load(cup, "match,game,winner\n1,2,upper\n1,3,upper\n1,1,lower")
    assert games_in(cup, 1)[0] == "won by Gil Box & Hal Fir"
    assert winner_of_match(cup, 1) == "Ann Lee & Bob Fox"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("match,winner\n1,Ann Lee & Hal Fir", "must be one pair of match 1: Ann Lee & Bob Fox"),
        ("match,winner\n1,draw", "A drawn game needs its score"),
        ("match,tricks won,winner\n1,24,lower", "gives the upper pair, Ann Lee & Bob Fox, 24"),
        ("match,winner\n1,upper\n1,upper\n1,lower", "Row 4: Match 1 was over before this game"),
        ("match,winner\n3,upper", "Match 3 cannot be played"),
        ("match,winner\n4,upper", "There is no match 4"),
        ("match,winner\n,upper", "does not say which match"),
        ("match,game,winner\n1,2,upper", "This is game 2 of match 1, but game 1 comes next"),
        ("match,game,winner\n1,1,upper\n1,1,upper", "but game 2 comes next"),
        ("match,upper,tricks\n1,Gil Box & Hal Fir,24", "the upper pair in match 1 is Ann Lee"),
        ("match,north,tricks\n1,Gil Box,24", "the upper pair in match 1 is Ann Lee"),
        ("match,pair,tricks\n1,Gil Box & Hal Fir,24", "does not say whose score this is"),
        ("match,hand 1,hand 2,hand 3\n1,7,4,", "only 2 of its 3 hands"),
        ("match,tricks,winner,ending\n1,24,upper,walkover", "An ending has no score"),
        ("match,NS points,EW points\n1,10,7", "This file is for another scoring"),
        ("game,table,tricks\n1,1,24", "needs a header row with “match”"),
    ],
)
def test_a_wrong_file_says_why_and_stores_nothing(text, message):
    cup = make_cup("tricks", hands=3)
    with pytest.raises(Refusal, match=message):
        load(cup, text)
    assert not bracket_of(cup).has_result


def test_less_detail_than_the_desk_has_rubs_nothing_out():
    cup = make_cup("1889", best_of=5, hands=3)
    hands = ScoreSheet.by_hand([7, 4, 4])
    record_game(cup, 1, 1, hands, BY)
    record_game(cup, 1, 2, hands, BY)
    assert load(cup, "match,winner\n1,lower").unchanged == 1
    load(cup, "match,hands won,tricks won,winner\n1,1,15,\n1,,,lower\n1,,,lower")
    assert bracket_of(cup).match(1).sheet.games == (hands, hands, "lower")


def test_a_correction_needs_replace_and_clears_what_followed_from_it():
    cup = make_cup()
    load(cup, WHOLE_KNOCKOUT)
    correction = "match,winner\n1,lower\n1,lower"
    with pytest.raises(Refusal, match="Match 1 already has a different result"):
        load(cup, correction)
    imported = load(cup, correction, replace=True)
    assert [line.split(":")[0] for line in imported.cleared] == [
        "Match 1, game 3",
        "Match 1, game 4",
        "Match 3",
    ]
    assert (winner_of_match(cup, 1), games_in(cup, 3)) == ("Gil Box & Hal Fir", [])
