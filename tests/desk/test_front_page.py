from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.helpers import BY, make_event, play, play_games, words_on
from tests.pages import Page
from tournament.events.settings import set_date
from tournament.models.event import today
from tournament.whist.actions.settings import set_dates


def night(weeks_ago, name="Old"):
    event = make_event(list("ABCD"), name, games=1)
    play(event, 1, 1)
    set_date(event, today() - timedelta(weeks=weeks_ago), BY)
    return event


def test_tonight_comes_first_and_each_has_its_progress_or_winner(desk, twelve):
    night(1), night(-1, "Next")
    play_games(twelve, 2)
    words = words_on(desk.get("/"))
    assert "Tonight Cup 2 of 30 games played Changing partners" in words
    assert words.index("Cup 2") < words.index("Next Won by A and B") < words.index("Old Won by")


def test_a_later_sitting_of_a_long_event_is_tonight_too(desk, twelve):
    set_dates(twelve, {1: today() - timedelta(weeks=1), 2: today()}, BY)
    assert "Tonight Cup" in words_on(desk.get("/"))


@pytest.mark.slow
def test_old_events_are_folded_away_by_year_in_as_few_queries(desk):
    def read(path="/"):
        with CaptureQueriesContext(connection) as made:
            return words_on(desk.get(path)), len(made)

    night(1)
    _, few = read()
    for weeks in range(60, 40, -1):
        night(weeks * 2)
    (words, many), year = read(), (today() - timedelta(weeks=110)).year
    assert (words.count("Won by"), many) == (6, few)
    assert f"{year}: " in words
    assert read(f"/?year={year}")[0].count("Won by") > 6


def test_the_welcome_offers_to_restore_a_copy(desk):
    assert "/backups/#restore" in Page(desk.get("/")).links
