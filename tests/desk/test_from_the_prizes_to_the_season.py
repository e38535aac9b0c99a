import pytest

from tests.helpers import BY
from tests.pages import Page
from tournament.seasons.actions import create_season

pytestmark = pytest.mark.django_db


def test_the_prize_list_links_to_the_seasons_that_it_counts_towards(desk, example):
    create_season("League", BY, events=[example])
    create_season("Other", BY, events=[])
    links = Page(desk.get("/events/cup/prizes/")).links
    assert "/seasons/league/" in links
    assert "/seasons/other/" not in links
