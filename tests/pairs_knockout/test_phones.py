import pytest
from django.test import Client

from scoring.knockout import Ending
from scoring.scorings import SCORINGS
from scoring.whist_match import Line
from tests.hall.test_the_hall import Phone
from tests.helpers import AGREED, BY, words_on
from tests.pairs_knockout.four_pairs import games_in, make_cup, winner_of_match
from tournament.desk.undoing import undo
from tournament.events.links import table_path
from tournament.models import Event
from tournament.pairs_knockout.actions.matches import end_match, record_game
from tournament.pairs_knockout.reports import bracket_of

pytestmark = pytest.mark.django_db
WON = [[10, 7]]
LOST = [[2, 10]]
DRAWN = [[5, 5]]


def send(cup, slug, entries):
    return Phone(cup, slug).tap(entries, send=True)


def opened_by_the_code(cup):
    return Client().get(table_path(cup, "m1"))


def approve(desk, cup):
    match = bracket_of(cup).match(1)
    desk.post("/events/cup/approve/m1/", {"version": match.version, "seating": match.seating})


def test_games_follow_one_another_and_only_the_match_waits_for_the_director(desk):
    cup = make_cup()
    standings = []
    for number, entries in enumerate([LOST, DRAWN, WON, WON], 1):
        assert opened_by_the_code(cup).context["link"] == table_path(cup, f"m1g{number}") + "taps/"
        state = send(cup, f"m1g{number}", entries).json()
        standings.append((state["standing"], state["is_last"]))
    assert standings == [
        ("Best of 3: Gil Box & Hal Fir lead 1–0.", False),
        ("Best of 3: Gil Box & Hal Fir lead 1–0.", False),
        ("Best of 3: the pairs are level at 1–1.", False),
        ("Ann Lee & Bob Fox have won the match, 2–1.", True),
    ]
    assert opened_by_the_code(cup).context["state"]["state"] == "awaiting"
    assert winner_of_match(cup, 1) is None
    approve(desk, cup)
    assert winner_of_match(cup, 1) == "Ann Lee & Bob Fox"


@pytest.mark.parametrize(("first_game", "winner"), [([7, 8], "Ann Lee & Bob Fox"), ([9], None)])
def test_with_no_approval_a_match_counts_at_once_unless_a_game_was_cut_short(first_game, winner):
    cup = make_cup("tricks", hands=2)
    Event.objects.update(needs_approval=False)
    send(cup, "m1g1", first_game)
    send(cup, "m1g2", [7, 8])
    assert (len(games_in(cup, 1)), winner_of_match(cup, 1)) == (2, winner)


def test_a_repeated_or_late_send_adds_no_game():
    cup = make_cup(best_of=5)
    first, second = Phone(cup, "m1g1"), Phone(cup, "m1g1", "two")
    assert first.tap(WON, send=True).status_code == 200
    assert first.tap(WON, send=True).status_code == 200
    send(cup, "m1g2", WON)
    assert second.tap(WON, send=True).status_code == 200
    assert second.tap(LOST, send=True).status_code == 409
    assert games_in(cup, 1) == ["won by Ann Lee & Bob Fox, 10 points to 7"] * 2
    assert bracket_of(cup).match(1).version == 2


def test_a_late_send_does_not_bring_back_a_game_that_was_undone():
    cup = make_cup()
    phone = Phone(cup, "m1g1")
    phone.tap(WON, send=True)
    undo(cup.changes.latest("id"), BY)
    assert phone.tap(WON, send=True).status_code == 409
    assert games_in(cup, 1) == []
    assert send(cup, "m1g1", LOST).status_code == 200


def test_correcting_one_game_at_the_desk_does_not_upset_the_next_on_a_phone():
    cup = make_cup()
    send(cup, "m1g1", WON)
    phone = Phone(cup, "m1g2")
    record_game(cup, 1, 1, SCORINGS["wins"].check(0, 7, 10), BY)
    assert phone.tap(WON, send=True).json()["standing"].endswith("level at 1–1.")


def test_the_deciding_game_can_be_replaced_until_it_is_approved(desk):
    cup = make_cup()
    send(cup, "m1g1", WON)
    send(cup, "m1g2", WON)
    assert send(cup, "m1g1", LOST).status_code == 409
    assert send(cup, "m1g3", LOST).json()["refused"].startswith("The match is over")
    assert send(cup, "m1g2", LOST).json()["is_last"] is False
    send(cup, "m1g3", LOST)
    approve(desk, cup)
    assert send(cup, "m1g3", WON).status_code == 409
    assert winner_of_match(cup, 1) == "Gil Box & Hal Fir"


@pytest.mark.parametrize(
    ("slug", "why"),
    [
        ("m1g2", "Game 1 has no score yet."),
        ("m1", "That score does not say which game it is."),
        ("m2g1", "The match is over: Cy Ash & Di Oak beat Ed Elm & Flo Yew (walkover)."),
        ("m3g1", "This match waits for an earlier one."),
    ],
)
def test_a_game_that_is_not_in_play_is_refused(slug, why):
    cup = make_cup()
    end_match(cup, 2, Ending.WALKOVER, Line.UPPER, BY)
    change = cup.changes.latest("id")
    assert send(cup, slug, WON).json()["refused"] == why
    assert cup.changes.latest("id") == change


def test_a_score_is_not_credited_to_a_pair_that_has_since_come_through():
    cup = make_cup(best_of=1)
    record_game(cup, 1, 1, Line.UPPER, BY)
    record_game(cup, 2, 1, Line.UPPER, BY)
    phone = Phone(cup, "m3g1")
    record_game(cup, 1, 1, Line.LOWER, AGREED)
    assert phone.tap(WON, send=True).status_code == 409
    assert games_in(cup, 3) == []


def test_the_desk_sees_how_far_the_game_in_play_has_got(desk):
    cup = make_cup("tricks", hands=3)
    send(cup, "m1g1", [7, 8, 9])
    Phone(cup, "m1g2").tap([4, 5])
    assert "On a phone: 2 hands of game 2 so far" in words_on(desk.get("/events/cup/"))
