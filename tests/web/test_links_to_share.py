"""A link is offered for sharing only if another device could open it."""

import pytest
from django.core.management import call_command

from tests.helpers import BY, words_on
from tournament.club.actions.scorers import invite_scorer
from tournament.club.skill import publish_skill
from tournament.events.links import public_paths
from tournament.management import base
from tournament.seasons.actions import create_season
from tournament.web import network

# Each page that offers a link, and how that link begins.
OFFERS = {
    "/events/cup/hall/": "/p/",
    "/seasons/league/": "/s/",
    "/skill/": "/skill/",
    "/scorers/": "/sign-in/",
}


@pytest.fixture
def published(example):
    create_season("League", BY, events=[example])
    publish_skill(BY, on=True)
    invite_scorer("Sam", BY)


def assert_no_link_is_offered(desk):
    for path in OFFERS:
        page = desk.get(path)
        assert "http" not in words_on(page).replace("begins with http, not https", "")
        assert "127.0.0.1" not in page.text
        assert 'class="qr"' not in page.text
        assert "For a link that others can open" in words_on(page)


def test_before_the_hall_is_served_each_page_says_how_to_get_a_link(desk, published):
    assert_no_link_is_offered(desk)
    assert 'href="/events/cup/board/"' in desk.get("/events/cup/hall/").text


def test_a_laptop_on_no_network_offers_no_link(desk, published, served, monkeypatch):
    monkeypatch.setattr(network, "addresses", list)
    network.change(director_anywhere=True)
    assert_no_link_is_offered(desk)


def test_a_served_hall_offers_its_own_address(desk, published, served, settings):
    settings.HALL_ADDRESS = "laptop.example"
    for path, link in OFFERS.items():
        words = words_on(desk.get(path))
        assert f"http://laptop.example:8000{link}" in words
        assert "For a link that others can open" not in words


@pytest.mark.parametrize("is_served", [False, True])
def test_the_links_command_warns_apart_from_its_paths(four, served, is_served, capsys, monkeypatch):
    monkeypatch.setattr(base, "open_club", lambda: None)
    network.change(is_served=is_served)
    call_command("links", "cup")
    printed = capsys.readouterr()
    assert printed.out.split() == public_paths(four)
    assert ("only on this computer" in printed.err) != is_served
