"""The director is told of a drive's cards that count for nobody."""

from datetime import date

import pytest

from scoring.drive import CardScore
from tests.helpers import AGREED, BY, make_event, words_on
from tournament.drive.actions.scores import record_card
from tournament.events.settings import set_date
from tournament.seasons.actions import create_season


def season_of_a_drive(players, cards):
    drive = make_event(list(players), method="drive", cards=cards)
    set_date(drive, date(2027, 1, 2), BY)
    for card in range(1, cards + 1):
        record_card(drive, card, CardScore(total=156), AGREED)
    return create_season("League", BY, events=[drive])


def test_only_the_directors_page_says_how_many_there_are(desk):
    season = season_of_a_drive("ABCDE", cards=8)
    words = words_on(desk.get("/seasons/league/"))
    assert words.count("Cards with no name are not in the table: 3 on 2 Jan.") == 1
    assert "no name" not in words_on(desk.get(f"/s/{season.public_token}/"))


@pytest.mark.parametrize("players", ["ABCDEFGH", "ABCDEFG"])
def test_nothing_is_said_of_named_cards_or_of_a_dummy(desk, players):
    season_of_a_drive(players, cards=len(players))
    assert "no name" not in words_on(desk.get("/seasons/league/"))


def test_a_drive_with_no_names_is_not_said_to_be_uncounted(desk):
    season_of_a_drive("", cards=8)
    words = words_on(desk.get("/seasons/league/"))
    assert "8 on 2 Jan" in words
    assert "No night counts yet" not in words
