"""The menu and an event's tabs are short, and say where the director is."""

import html
import re

import pytest

from tests.web.test_who_may_do_what import ROUTES
from tournament.kinds import KINDS
from tournament.models import Player
from tournament.web.navigation import BENEATH_THE_MENU, BENEATH_THE_TABS


def links_in(response, navigation):
    """Return the words of each link in the navigation of this name, and whether it is marked."""
    [inside] = re.findall(f'<nav[^>]*aria-label="{navigation}">(.*?)</nav>', response.text, re.S)
    links = re.findall(r"<a\s([^>]*)>(.*?)</a>", inside, re.S)
    return {html.unescape(words): "aria-current" in attributes for attributes, words in links}


def marked_in(response, navigation):
    return [words for words, is_marked in links_in(response, navigation).items() if is_marked]


def test_the_menu_has_six_entries(desk):
    entries = list(links_in(desk.get("/"), "Club"))
    assert entries == ["Events", "Seasons", "Members", "Club", "Help", "Close"]


@pytest.mark.parametrize("code", KINDS)
def test_an_event_has_at_most_six_tabs_and_each_marks_itself(desk, sample, code):
    kind = KINDS[code]
    tabs = {"": "Now"}
    if kind.has_draw:
        tabs["draw/"] = kind.words.draw
    tabs["standings/"] = "Standings"
    tabs |= {"print/": "Print & Excel", "hall/": "Hall", "settings/": "Settings & history"}
    for path, words in tabs.items():
        page = desk.get(f"/events/{code}/{path}")
        assert list(links_in(page, "Event")) == list(tabs.values())
        assert marked_in(page, "Event") == [words]
    assert len(marked_in(desk.get(f"/events/new-{code}/draw/again/"), "Event")) == 1


def test_a_page_marks_the_tab_that_it_lies_beneath(desk, sample):
    tabs = {
        "cup/games/1/tables/1/": "Now",
        "cup/players/": "Now",
        "knockout/matches/1/": "Now",
        "drive/cards/1/": "Now",
        "cup/draw/balance/": "Draw",
        "cup/prizes/": "Standings",
        "cup/notice/": "Standings",
        f"cup/players/{sample.entries.first().id}/": "Standings",
        "cup/import/": "Print & Excel",
        "cup/history/": "Settings & history",
        "cup/prizes/list/": "Settings & history",
    }
    for path, words in tabs.items():
        assert marked_in(desk.get(f"/events/{path}"), "Event") == [words], path


def test_a_page_marks_the_entry_of_the_menu_that_it_lies_beneath(desk, sample):
    entries = {
        "/new/": "Events",
        "/events/cup/history/": "Events",
        "/seasons/league/settings/": "Seasons",
        f"/players/{Player.objects.first().id}/": "Members",
        "/skill/": "Members",
        "/help/scoring.md": "Help",
        "/ascot/": "Help",
        "/close/": "Close",
    }
    for path, words in entries.items():
        assert marked_in(desk.get(path), "Club") == [words], path


@pytest.mark.parametrize(
    ("path", "pill"),
    [
        ("/club/", "Name"),
        ("/scorers/", "Scorers"),
        ("/backups/", "Backups"),
        ("/history/", "History"),
        ("/club/handover/", "Handing over"),
    ],
)
def test_the_clubs_pages_are_pills_under_club(desk, path, pill):
    page = desk.get(path)
    assert marked_in(page, "Club") == ["Club"]
    assert marked_in(page, "The club’s pages") == [pill]


def test_settings_and_history_lead_to_each_other(desk, four):
    pills = "Settings and history"
    assert links_in(desk.get("/events/cup/settings/"), pills) == {
        "Settings": True,
        "History": False,
    }
    assert links_in(desk.get("/events/cup/history/"), pills) == {"Settings": False, "History": True}


def test_help_leads_to_ascot_in_a_club_with_no_event(desk):
    assert 'href="/ascot/"' in desk.get("/help/").text
    table = desk.post("/ascot/", {"start": "", "opponent": "beginner"}, follow=True)
    assert "Exchange 1 of 24" in table.text


def test_only_routes_that_exist_are_placed():
    for sections in (BENEATH_THE_MENU, BENEATH_THE_TABS):
        assert set(sections).union(*sections.values()) <= ROUTES.keys()
