"""A long preview says at its head what is left to do, as its buttons are far below."""

from tests.helpers import BY
from tests.league_import.test_the_page import preview
from tournament.seasons.actions import create_season

SHEET = "Name,2026-01-06\nAnn,50\nBob,40"


def head_of(tab):
    return tab.words.partition("The nights")[0]


def test_it_says_that_nothing_is_stored_or_that_nothing_is_new(desk):
    create_season("League", BY)
    tab = preview(desk, SHEET)
    assert "Nothing is stored yet" in head_of(tab)
    tab.press("Import it")
    head = head_of(preview(desk, SHEET))
    assert "There is nothing new to import." in head
    assert "Nothing is stored yet" not in head
