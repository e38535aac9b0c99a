"""Paper, phones, the board and the public pages follow what is true now."""

import pytest
from django.test import Client

from scoring.ascot.finish import Colour
from tests.hall.test_the_hall import Phone
from tests.helpers import AGREED, BY, entry, make_knockout, play, play_games, words_on
from tournament.club.actions.players import rename_player
from tournament.desk.finishing import finish
from tournament.desk.undoing import undo
from tournament.events.history import ACTIONS
from tournament.events.links import public_paths, table_path
from tournament.hall.actions import showing
from tournament.knockout.actions.matches import record_race, swap_colours
from tournament.knockout.reports import bracket_of
from tournament.models import Change, Player
from tournament.whist.actions.settings import change_scoring


def test_a_corrected_match_offers_its_new_player_none_of_the_old_taps(db):
    event = make_knockout(4, final_best_of=3)
    record_race(event, 1, 1, Colour.BLACK, BY), record_race(event, 2, 1, Colour.BLACK, BY)
    Phone(event, "m3").tap([[2, 0, 1, 0]])
    record_race(event, 1, 1, Colour.RED, BY)
    assert Client().get(Phone(event, "m3", "two").link).json()["drafts"] == []


def test_swapping_colours_approves_nothing(db):
    event = make_knockout(2)
    Phone(event, "m1").tap([[2, 0, 1, 0]], True)
    swap_colours(event, 1, BY)
    assert bracket_of(event).match(1).state == "awaiting"


@pytest.mark.parametrize("entries", ["[" * 1000, "9" * 4301, f"[{'9' * 1900}]"])
def test_garbled_taps_get_a_plain_refusal(four, entries):
    phone = Phone(four)
    assert Client().post(phone.link, phone.form | {"entries": entries}).status_code == 400


def test_a_knockout_has_no_table_card(client, db):
    assert client.get(table_path(make_knockout(2), "t1")).status_code == 404


def test_an_event_finished_early_sends_nobody_to_more_games(client, twelve):
    play_games(twelve, 1), showing.set_clock(twelve, 50, BY), finish(twelve, AGREED)
    _, _, seats, board, _ = public_paths(twelve)
    assert "no more games" in words_on(client.get(f"{seats}{entry(twelve, 'A')}/"))
    for page in (client.get(board), client.get(board + "?show=seats")):
        assert "Final standings" in words_on(page)
        assert ("Game 2" in page.text, "data-ends" in page.text) == (False, False)


def test_nor_does_a_knockout(client, db):
    finish(event := make_knockout(4), AGREED)
    assert "to play" not in words_on(client.get(public_paths(event)[3])).lower()


def stale(desk):
    return words_on(desk.get("/events/cup/")).partition("print it again:")[2].split(".")[0].strip()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("change", "sheets"),
    [
        (lambda cup: showing.replace_public_link(cup, BY), "table cards"),
        (lambda cup: showing.replace_table_codes(cup, BY), "score sheets for game 2; table cards"),
        (lambda cup: change_scoring(cup, 9, "percentage", 50, BY), "score sheets for game 2"),
        (
            lambda cup: rename_player(Player.objects.get(name="A"), "Ada", "", BY),
            "“Who sits where” for game 2; score sheets for game 2",
        ),
        (lambda cup: play(cup, 1, 1), ""),
    ],
)
def test_now_names_the_sheets_that_a_change_has_outdated(desk, four, served, change, sheets):
    desk.get("/events/cup/print/evening.pdf?games=2"), desk.get("/events/cup/print/cards.pdf")
    change(four)
    done = Change.objects.latest("id")
    assert stale(desk) == sheets
    if ACTIONS[done.action].can_undo:
        undo(done, BY)
        assert stale(desk) == ""


def test_a_slip_goes_out_of_date_with_its_players_or_colours_but_not_as_blanks_are_filled(desk):
    event = make_knockout(4)
    record_race(event, 1, 1, Colour.BLACK, BY)
    desk.get("/events/cup/print/all-slips.pdf")
    swap_colours(event, 2, BY)
    assert stale(desk) == "score sheets for match 2"
    record_race(event, 2, 1, Colour.BLACK, BY)
    assert stale(desk) == ""
    record_race(event, 1, 1, Colour.RED, BY)
    assert stale(desk) == "score sheets for match 3"
