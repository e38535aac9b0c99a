"""A name that has been settled is not asked about when the sheet comes again."""

import pytest

from tests.helpers import BY
from tests.league_import.sheets import import_sheet, scores_in
from tests.league_import.test_the_page import preview
from tournament.models import Player
from tournament.seasons.actions import create_season

TWO_WEEKS = "Name,2026-01-06,2026-01-13\n"
THREE_WEEKS = "Name,2026-01-06,2026-01-13,2026-01-20\n"


@pytest.fixture
def league(db):
    Player.objects.create(name="Anne Thorley")
    return create_season("League", BY, total=True)


def test_a_misspelling_is_known_by_its_scores_and_that_is_said(desk, league):
    preview(desk, TWO_WEEKS + "Ann Thorley,50,60\nBob,1,").press("Yes, Anne").press("Import it")
    tab = preview(desk, THREE_WEEKS + "Bob,1,,2\nAnn Thorley,50,60,70")
    assert "“Ann Thorley” in row 3 is taken to be Anne Thorley" in tab.words
    tab.press("Import it")
    assert scores_in(league) == {"Anne Thorley": 180, "Bob": 3}


def test_someone_who_was_new_is_not_asked_about_again(desk, league):
    import_sheet(league, "Name,2026-01-06\nAnne Thorley,50", BY)
    tab = preview(desk, TWO_WEEKS + "Ann Thorley,,60\nBob,,1")
    tab.press("No, Ann Thorley is new").press("Import it")
    tab = preview(desk, THREE_WEEKS + "Ann Thorley,,60,70\nBob,,1,")
    assert "taken to be" not in tab.words
    tab.press("Import it")
    assert scores_in(league) == {"Anne Thorley": 50, "Ann Thorley": 130, "Bob": 1}


def test_other_scores_are_no_evidence(desk, league):
    import_sheet(league, TWO_WEEKS + "Anne Thorley,50,60", BY)
    tab = preview(desk, TWO_WEEKS + "Ann Thorley,50,61\nBob,1,")
    assert "Did you mean Anne Thorley?" in tab.words


def test_a_member_who_has_a_row_that_night_is_not_someone_else_too(desk, league):
    import_sheet(league, "Name,2026-01-06\nAnne Thorley,50", BY)
    tab = preview(desk, TWO_WEEKS + "Anne Thorley,50,1\nAnn Thorley,50,2")
    assert "taken to be" not in tab.words


def test_namesakes_keep_their_own_scores_when_the_sheet_is_sorted_anew(desk, league):
    preview(desk, TWO_WEEKS + "Bob,1,2\nBob,10,20").press("A second person").press("Import it")
    preview(desk, THREE_WEEKS + "Bob,10,20,30\nBob,1,2,3").press("Import it")
    assert scores_in(league) == {"Bob (1)": 6, "Bob (2)": 60}


def test_one_person_in_two_rows_is_asked_about_once(desk, league):
    preview(desk, TWO_WEEKS + "Bob,1,\nBob,,2").press("The same person").press("Import it")
    preview(desk, THREE_WEEKS + "Bob,1,,\nBob,,2,3").press("Import it")
    assert scores_in(league) == {"Bob": 6}


def test_the_command_knows_a_misspelling_too(whist, tmp_path):
    sheet = tmp_path / "sheet.csv"
    whist.ok("season", "create", "league", "--total")
    sheet.write_text(TWO_WEEKS + "Anne Thorley,50,60")
    whist.ok("season", "import", "league", sheet)
    sheet.write_text(THREE_WEEKS + "Ann Thorley,50,60,70")
    assert "is taken to be Anne Thorley" in whist.run("season", "import", "league", sheet).stderr
    assert "1,Anne Thorley,3,180.00" in whist.ok("season", "standings", "league", "--format", "csv")
