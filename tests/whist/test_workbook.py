import io

import pytest

from tests.helpers import (
    AGREED,
    AWKWARD_NAMES,
    WORKED_EXAMPLE,
    import_results,
    make_event,
    play,
    workbook,
)
from tournament.files.reading.problems import Unreadable
from tournament.whist.listings import draw_listing
from tournament.whist.reports.schedule import schedule_of
from tournament.whist.workbook import whist_workbook


def book_of(event):
    return workbook(whist_workbook(schedule_of(event)))


def test_the_worked_example_is_there_in_numbers(example):
    book = book_of(example)
    assert book.sheetnames == ["Standings", "Games", "Rotation", "Chart"]
    sheet = book["Standings"]
    rows = sheet.iter_rows(min_row=5, max_row=8, values_only=True)
    assert [(*r[1:4], f"{r[4]:.2f}", r[5]) for r in rows] == WORKED_EXAMPLE
    assert (sheet["E5"].number_format, sheet.freeze_panes) == ("0.00", "C5")
    assert [sheet[f"B{n}"].border.bottom.style for n in (5, 6, 7)] == ["thin", "thin", "medium"]
    assert (sheet.auto_filter.ref, sheet.print_title_rows) == ("A4:M8", "$4:$4")


def test_games_hold_the_hands_or_the_totals_but_never_both(example):
    play(example, 2, 1, won=4, tricks=50, hands=9)
    _, by_hand, by_totals, _ = book_of(example)["Games"].values
    assert by_hand[:7] + by_hand[16:20] == (1, 1, "A", "B", "C", "D", 9, 7, None, None, None)
    assert by_totals[6:20] == (None,) * 11 + (4, 50, 9)


def test_names_stay_text(db):
    event = make_event(AWKWARD_NAMES, name="#N/A")
    for sheet in book_of(event):
        cells = [cell for row in sheet.iter_rows() for cell in row]
        assert {cell.data_type for cell in cells} == {"s", "n"}
        assert set(AWKWARD_NAMES) <= {cell.value for cell in cells}
    assert "1,1,A&B,Ann <Jr>,'=1+1,Łucja Żak" in draw_listing(event).as_csv()


def test_games_show_both_sides_scores_which_are_only_for_reading(example):
    book = book_of(example)
    assert list(book["Games"].values)[1][20:24] == (7, 68, 4, 75)

    def imported():
        book.save(file := io.BytesIO())
        return import_results(example, file.getvalue(), False, AGREED)

    book["Games"]["G2"] = 10
    assert (len(imported().changed), imported().notes) == (1, ["Read from the sheet “Games”."])
    book["Games"]["V3"] = 70
    with pytest.raises(Unreadable, match="Row 3, column “Result: N–S tricks”: This only shows"):
        imported()


def test_a_long_name_does_not_widen_the_games_sheet(db):
    sheet = book_of(make_event(["Wilhelmina " * 5, *"BCD"]))["Games"]
    assert max(sheet.column_dimensions[each].width for each in "CDEF") == 18
    assert sheet.row_dimensions[2].height > 45
