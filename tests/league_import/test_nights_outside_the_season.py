"""A sheet may hold nights that the club has already, as another season's export does."""

import pytest

from tests.everything import everything
from tests.helpers import AGREED, BY
from tests.league_import.sheets import import_sheet, people_in, scores_in
from tests.league_import.test_the_page import preview
from tournament.desk.undoing import undo
from tournament.errors import Refusal
from tournament.league_import.plan import plan_import
from tournament.models import Change, Event, Player
from tournament.models.seasons import Season
from tournament.seasons.actions import create_season
from tournament.seasons.reports import table_of
from tournament.seasons.workbook import season_workbook

SHEET = "Name,2026-01-06,2026-01-13\nAnn,50,60.5\nBob,55,\nCy,40,41\n"


@pytest.fixture
def first(db):
    season = create_season("First", BY, total=True)
    import_sheet(season, SHEET, BY)
    return season


def test_an_export_shares_its_nights_with_a_second_season_though_it_has_no_guests(first):
    Player.objects.filter(name="Cy").update(is_guest=True)
    export = season_workbook(table_of(first))
    second = create_season("Second", BY, total=True)
    assert "No copy is made" in plan_import(second, people_in(export)).notes[0]
    assert "gains 2 nights" in str(import_sheet(second, export, BY))
    assert Event.objects.count() == 2
    assert scores_in(second) == scores_in(first) == {"Ann": 110.5, "Bob": 55}
    assert import_sheet(second, export, BY) is None


def test_undo_keeps_the_shared_nights(first):
    change = import_sheet(Season(name="Second"), SHEET + "Di,,1\n", BY)
    assert Event.objects.count() == 3
    undo(change, AGREED)
    assert list(Season.objects.all()) == [first]
    assert scores_in(first) == {"Ann": 110.5, "Bob": 55, "Cy": 81}
    assert Event.objects.count() == 2


def test_the_first_import_is_not_undone_from_under_the_second(first):
    import_sheet(Season(name="Second"), SHEET, BY)
    before = everything()
    with pytest.raises(Refusal, match="Second"):
        undo(Change.objects.filter(action="season.imported").earliest("id"), AGREED)
    assert everything() == before


def test_the_same_people_with_other_scores_are_warned_of(desk, first):
    words = preview(desk, "Name,2026-01-06\nAnn,100\nBob,0.5", "/new/league/").words
    assert "the club has First, night 1 (6 Jan 2026), with much the same people" in words
    strangers = preview(desk, "Name,2026-01-06\nAnn,50\nDi,55", "/new/league/").words
    assert "the club has" not in strangers.lower()
