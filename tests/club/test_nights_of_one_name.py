"""Next week keeps a plain name, so whatever lists several nights has to give their dates."""

from datetime import date

import pytest

from tests.helpers import BY, make_event, words_on
from tournament.events.settings import set_date
from tournament.models import Player

NIGHTS = ["Whist night (5 Jan 2021)", "Whist night (12 Jan 2021)"]


@pytest.fixture
def nights(db):
    events = []
    for day in (5, 12):
        event = make_event(list("ABCD"), "Whist night", games=1)
        set_date(event, date(2021, 1, day), BY)
        events.append(event)
    return events


def test_a_members_record_says_which_night_was_someone_else(desk, nights):
    member = Player.objects.get(name="A")
    words = words_on(desk.get(f"/players/{member.id}/"))
    for night in NIGHTS:
        assert f"{night} That was someone else" in words


def test_a_nights_own_pages_say_which_it_is(desk, nights):
    words = words_on(desk.get(f"/events/{nights[1].slug}/standings/"))
    assert "Whist night 12 Jan 2021" in words


def test_a_merge_says_which_nights_it_changes(desk, nights):
    member = Player.objects.create(name="Ann")
    duplicate = Player.objects.get(name="A")
    words = words_on(desk.post(f"/players/{member.id}/merge/", {"other": duplicate.id}))
    for night in NIGHTS:
        assert f"In {night}, the name becomes Ann." in words
