"""When a night on paper has a winner, and what a season makes of a 0 and of two nights in a day."""

import pytest
from django.core.management import call_command

from tests.helpers import BY, make_event
from tests.pages import Tab
from tests.paper.test_a_night_on_paper import ANN, BOB, CY, PAGE, SAVE, boxes, figures
from tournament.desk.demo import add_demo
from tournament.models import Event, Player
from tournament.models.seasons import Season
from tournament.seasons.actions import create_season
from tournament.seasons.reports import table_of
from tournament.seasons.workbook import season_workbook


@pytest.fixture
def night(db):
    return make_event([ANN, BOB, CY], method="paper")


@pytest.fixture
def season(night):
    return create_season("Winter", BY, events=[night], score="night")


def cells_of(season):
    rows = table_of(season).rows
    return {row.name: [cell and str(cell) for cell in row.cells] for row in rows}


def import_export(season, slug, tmp_path):
    file = tmp_path / "season.xlsx"
    file.write_bytes(season_workbook(table_of(season)))
    call_command("season", "import", slug, str(file))
    return Season.objects.get(slug=slug)


@pytest.mark.parametrize("is_finished", [True, False])
def test_nobody_has_won_until_every_score_is_in_or_it_is_finished(desk, night, is_finished):
    saved = Tab(desk, PAGE).press(SAVE, **boxes(night, "150", "160"))
    assert "2 of 3 scores in" in Tab(desk, "/").words
    assert "Won by" not in Tab(desk, "/").words
    assert "3 players. 2 of 3 scores in" in Tab(desk, PAGE + "notice/").words
    if is_finished:
        saved.press("Finish").agree()
    else:
        saved.press(SAVE, **boxes(night, None, None, "140"))
    assert f"Won by {BOB}" in Tab(desk, "/").words


def test_a_zero_is_a_score_and_a_night_played(desk, night, season):
    saved = Tab(desk, PAGE).press(SAVE, name="Di Dale", score="0", **boxes(night, "150", "0"))
    assert "3 of 4 scores in" in saved.words
    assert f"2= {BOB} 0 2= Di Dale 0" in Tab(desk, PAGE + "standings/").words
    played = {row.name: (row.exact, row.nights) for row in table_of(season).rows}
    assert played == {ANN: (150, 1), BOB: (0, 1), "Di Dale": (0, 1)}
    saved = saved.press(SAVE, **boxes(night, "151"))
    assert figures(night) == ["151", "0", "", "0"]
    cleared = saved.press(SAVE, **boxes(night, None, ""))
    assert figures(night) == ["151", "", "", "0"]
    cleared.press("Undo")
    assert figures(night) == ["151", "0", "", "0"]


def test_two_nights_on_one_date_both_count_and_read_back(desk, night, season, tmp_path):
    Tab(desk, PAGE).press(SAVE, **boxes(night, "150", "0"))
    page = Tab(desk, PAGE + "next/")
    page.press("Enter these", date=night.date.isoformat(), names=f"{ANN} 100\n{CY} 90")
    assert [event.date for event in Event.objects.all()] == [night.date] * 2
    cells = {ANN: ["150", "100"], CY: [None, "90"], BOB: ["0", None]}
    assert cells_of(season) == cells
    assert [(row.exact, row.nights) for row in table_of(season).rows] == [(125, 2), (90, 1), (0, 1)]
    record = Tab(desk, f"/players/{Player.objects.get(name=ANN).id}/").words
    assert "150" in record
    assert "100" in record
    assert cells_of(import_export(season, season.slug, tmp_path)) == cells
    copy = create_season("Copy", BY, score="night")
    assert cells_of(import_export(season, copy.slug, tmp_path)) == cells


@pytest.mark.slow
def test_the_demo_has_a_night_that_is_part_typed(desk):
    add_demo(BY)
    assert "11 of 14 scores in" in Tab(desk, "/events/demo-paper/").words
