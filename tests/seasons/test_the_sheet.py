from collections import Counter
from dataclasses import replace
from datetime import date, timedelta

import pypdfium2
import pytest

from tests.helpers import BY, make_event, names, pdf_pages, play_games
from tests.league_import.sheets import import_sheet
from tournament.hall.actions.showing import hide_standings
from tournament.seasons.actions import create_season
from tournament.seasons.documents import ROUNDING_NOTE, document
from tournament.seasons.reports import table_of


def table_of_percentages(members, nights):
    """One night's figures, repeated for as many members and weeks as are wanted."""
    event = make_event([f"Wilhelmina {name}" for name in names(4)], games=3)
    play_games(event, 3)
    table = table_of(create_season("League", BY, events=[event]))
    [first] = table.nights
    days = [date(2026, 9, 3) + timedelta(weeks=week) for week in range(nights)]
    leader = table.rows[0]
    return replace(
        table,
        nights=[replace(first, night=replace(first.night, date=day)) for day in days],
        rows=[replace(leader, cells=leader.cells * nights, gained=12, needs=1)] * members,
    )


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("members", "nights", "pages", "is_rounded"),
    [(20, 12, 1, False), (40, 12, 1, True), (120, 12, 3, True), (40, 30, 2, True)],
)
def test_the_sheet_has_every_figure_on_few_pages(db, paper, members, nights, pages, is_rounded):
    table = table_of_percentages(members, nights)
    printed = pdf_pages(document(table, "pdf", paper))
    assert len(printed) == pages
    assert (ROUNDING_NOTE in printed[0]) == is_rounded
    words = Counter(" ".join(printed).split())
    leader = table.rows[0]
    assert leader.exact.denominator > 1
    # The score is the same figure, is never rounded, and comes beside each group of nights.
    expected = Counter({leader.shown_score: words["Wilhelmina"]})
    expected[str(round(leader.exact)) if is_rounded else leader.shown_score] += members * nights
    assert {figure: words[figure] for figure in expected} == expected


def letters_of(pdf, text):
    """Return the type size and the right edge of the text's last letter, where it first comes."""
    with pypdfium2.PdfDocument(pdf) as printed:
        page = printed[0].get_textpage()
        start, length = page.search(text, match_whole_word=True).get_next()
        last = start + length - 1
        return pypdfium2.raw.FPDFText_GetFontSize(page, last), page.get_charbox(last, loose=True)[2]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_forty_members_by_twelve_nights_are_in_type_of_eleven_points(db, paper):
    size, _ = letters_of(document(table_of_percentages(40, 12), "pdf", paper), "Wilhelmina")
    assert size >= 11


def test_a_whole_number_has_no_decimals_and_its_units_are_in_line(desk):
    season = create_season("League", BY, total=True)
    import_sheet(season, "Name,2026-01-06,2026-01-13\nAnn,77,4\nBob,55.25,3", BY)
    pdf = document(table_of(season), "pdf")
    assert "Ann 81 2 4 77 2 Bob 58.25 2 3 55.25" in pdf_pages(pdf)[0]
    for whole, other in (("81", "58"), ("77", "55")):
        assert letters_of(pdf, whole)[1] == pytest.approx(letters_of(pdf, other)[1], abs=1)
    assert 'data-zeros=".00">77<' in desk.get("/seasons/league/").text


def test_a_whole_percentage_has_no_decimals_among_others_that_have(db):
    season = create_season("League", BY, score="places")
    import_sheet(season, "Name,2026-01-06\nAnn,4\nBob,3\nCy,2\nDi,1", BY)
    [printed] = pdf_pages(document(table_of(season), "pdf"))
    assert "Ann 100 1 100 2 Bob 66.67 1 66.67 3 Cy 33.33 1 33.33 4 Di 0 1 0" in printed


def test_sittings_with_no_dates_are_headed_by_their_numbers(twelve):
    play_games(twelve, 6)
    table = table_of(create_season("League", BY, events=[twelve]))
    assert [night.heading for night in table.nights] == ["Sitting 1", "Sitting 2"]


def test_a_season_whose_only_night_is_hidden_says_why_it_is_empty(example):
    season = create_season("League", BY, events=[example])
    hide_standings(example, BY, hidden=True)
    page = document(table_of(season), "html").decode()
    assert "No nights to show yet." in page
    assert f"This leaves out {example.name_and_date} until the prize-giving." in page
    assert "<table" not in page
