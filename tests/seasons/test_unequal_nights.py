"""Nights that a season must scale, or must not count yet."""

import io
from datetime import date

import pytest
from django.core.management import call_command

from scoring.ascot.finish import Colour
from scoring.drive import CardScore
from tests.helpers import AGREED, BY, make_event, make_knockout, pdf_pages, words_on, workbook
from tournament.desk.finishing import finish, reopen
from tournament.drive.actions.scores import record_card
from tournament.events.settings import set_date
from tournament.knockout.actions.matches import record_race
from tournament.seasons.actions import create_season
from tournament.seasons.documents import document
from tournament.seasons.reports import table_of

SCALING = "* Scaled to the usual night of 24 hands: 2 Jan had 12 hands."


def drives(*lengths, players="ABCDEFGH"):
    """The first card takes 7 tricks a hand, the second 6, and the others 6.5."""
    events = []
    for day, hands in enumerate(lengths, 1):
        event = make_event(list(players), f"Drive {day}", method="drive", hands=hands)
        set_date(event, date(2027, 1, day), BY)
        for card, tricks in enumerate([7, 6, *[6.5] * 6], 1):
            record_card(event, card, CardScore(total=int(tricks * hands)), AGREED)
        events.append(event)
    return events


def standings_command(*options):
    out, err = io.StringIO(), io.StringIO()
    call_command("season", "standings", "league", *options, stdout=out, stderr=err)
    return out.getvalue(), err.getvalue()


def everywhere(desk, season):
    """Return the words of every form in which the table can be read."""
    table = table_of(season)
    cells = workbook(document(table, "xlsx"))["Season"].iter_rows(values_only=True)
    return {
        "page": words_on(desk.get("/seasons/league/")),
        "public link": words_on(desk.get(f"/s/{season.public_token}/")),
        "web page": words_on(desk.get("/seasons/league/table.html")),
        "sheet": " ".join(pdf_pages(document(table, "pdf"))),
        "workbook": " ".join(str(row[0]) for row in cells),
        "command": standings_command()[0],
        "beside the CSV": standings_command("--format", "csv")[1],
    }


@pytest.mark.parametrize(
    ("lengths", "figure", "marks"),
    [
        ((24, 12, 24), 168, ["", "*", ""]),
        ((12, 24), 168, ["*", ""]),
        ((12, 24, 12), 84, ["", "*", ""]),
        ((12, 12), 84, ["", ""]),
    ],
)
@pytest.mark.slow
def test_drives_are_scaled_to_the_usual_length_or_the_longer(db, lengths, figure, marks):
    leader = table_of(create_season("League", BY, events=drives(*lengths))).rows[0]
    assert (leader.name, leader.score) == ("A", figure)
    assert [cell.figure for cell in leader.cells] == [figure] * len(lengths)
    assert [cell.mark for cell in leader.cells] == marks


def test_a_season_by_places_scales_nothing(db):
    table = table_of(create_season("League", BY, events=drives(24, 12), score="places"))
    assert [cell.figure for cell in table.rows[0].cells] == [100, 100]
    assert table.scaling == []


def test_scaling_is_marked_and_explained_everywhere(desk):
    season = create_season("League", BY, events=drives(24, 12))
    words = everywhere(desk, season)
    assert [where for where in words if SCALING not in words[where]] == []
    assert "A 168 2 *168 168" in words["page"]
    assert "A 168 2 *168 168" in words["sheet"]
    assert "A *" in words["command"]
    assert "1,A,2,168.00" in standings_command("--format", "csv")[0]
    sheet = workbook(document(table_of(season), "xlsx"))["Season"]
    assert (sheet["G5"].value, sheet["G5"].number_format) == (168, "General")
    assert (sheet["C5"].value, sheet["C5"].number_format) == (168, "General")
    assert (sheet["H5"].value, sheet["H5"].number_format) == (168, '"*"General;"*"-General')


def test_a_scaled_night_that_is_dropped_has_both_marks(desk):
    season = create_season("League", BY, events=drives(24, 12), best=1)
    assert "<s>*168</s>" in desk.get("/seasons/league/").text
    cell = workbook(document(table_of(season), "xlsx"))["Season"]["H5"]
    assert (cell.font.strike, cell.number_format) == (True, '"*"General;"*"-General')


def test_a_knockout_counts_only_once_everyone_has_a_place(desk):
    knockout = make_knockout(4)
    season = create_season("League", BY, events=[knockout], score="places")
    for semi_final in (1, 2):
        record_race(knockout, semi_final, 1, Colour.BLACK, BY)
    finish(knockout, AGREED)
    assert table_of(season).rows == []
    words = everywhere(desk, season)
    note = f"{knockout.name_and_date} is not counted until every player has a place."
    assert [where for where in words if note not in words[where]] == []

    reopen(knockout, BY)
    record_race(knockout, 3, 1, Colour.BLACK, BY)
    assert [row.name for row in table_of(season).rows] == ["1", "2", "3", "4"]
    assert table_of(season).omissions == []


def test_the_sheet_has_a_column_for_the_nights_still_needed(db):
    season = create_season("League", BY, events=drives(24), minimum=2)
    [sheet] = pdf_pages(document(table_of(season), "pdf"))
    assert "Nights 1 Jan 1 A 168 1 (1) 168" in sheet
