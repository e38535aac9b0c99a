from datetime import date, timedelta

import pytest
from django.urls import reverse

from tests.helpers import BY, make_event, make_knockout, names, play
from tests.pages import Page, Tab
from tournament.events.settings import set_date
from tournament.models import Event
from tournament.seasons.actions import create_season

LONG_AGO = date(2020, 1, 6)


def night(name, **plan):
    event = make_event(names(4), name, games=1, **plan)
    play(event, 1, 1)
    set_date(event, LONG_AGO + timedelta(weeks=Event.objects.count()), BY)
    return event


def pages_that_offer_it(desk, event):
    pages = {"front": "/", "prizes": f"/events/{event.slug}/prizes/"}
    address = reverse("next-night", args=[event.slug])
    assert desk.get(address).status_code == 200
    return {name for name, path in pages.items() if address in Page(desk.get(path)).links}


def test_only_the_latest_night_offers_it_and_an_old_one_links_to_the_next(desk):
    first = night("First")
    second = night("Second", like=first)
    third = night("Third", like=second)
    assert pages_that_offer_it(desk, first) == pages_that_offer_it(desk, second) == set()
    assert pages_that_offer_it(desk, third) == {"front", "prizes"}
    assert "The next night: Second (20 Jan 2020)." in Tab(desk, "/events/first/prizes/").words


@pytest.mark.parametrize("source", ["/events/cup/", "/seasons/league/"])
def test_a_play_off_never_offers_it(desk, example, source):
    create_season("League", BY, events=[example])
    Tab(desk, f"{source}play-off/").press("Make the knockout")
    play_off = Event.objects.get(kind="knockout")
    set_date(play_off, LONG_AGO, BY)
    assert pages_that_offer_it(desk, play_off) == set()


def test_any_other_knockout_offers_it(desk):
    knockout = make_knockout(4)
    set_date(knockout, LONG_AGO, BY)
    assert pages_that_offer_it(desk, knockout) == {"front", "prizes"}


def test_a_play_off_asks_for_no_more_than_have_places(desk, example):
    assert Tab(desk, "/events/cup/play-off/").form("Make the knockout").values["top"] == "4"
