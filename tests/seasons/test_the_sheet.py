from dataclasses import replace
from datetime import date, timedelta

import pytest

from tests.helpers import BY, make_event, names, pdf_pages, play_games
from tournament.hall.actions.showing import hide_standings
from tournament.seasons.actions import create_season
from tournament.seasons.documents import document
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
    ("members", "nights", "pages"), [(20, 12, 1), (40, 12, 1), (120, 12, 3), (40, 30, 3)]
)
def test_the_sheet_has_every_figure_on_few_pages(db, paper, members, nights, pages):
    table = table_of_percentages(members, nights)
    printed = pdf_pages(document(table, "pdf", paper))
    assert len(printed) == pages
    # The score is the same figure, and is repeated beside each group of nights.
    scores = " ".join(printed).count("Wilhelmina")
    assert " ".join(printed).count(table.rows[0].shown_score) == members * nights + scores


def test_sittings_with_no_dates_are_headed_by_their_numbers(twelve):
    play_games(twelve, 6)
    table = table_of(create_season("League", BY, events=[twelve]))
    assert [night.heading for night in table.nights] == ["Sitting 1", "Sitting 2"]


def test_a_season_whose_only_night_is_hidden_says_why_it_is_empty(example):
    season = create_season("League", BY, events=[example])
    hide_standings(example, BY, hidden=True)
    page = document(table_of(season), "html").decode()
    assert "No nights to show yet." in page
    assert "This leaves out Cup until the prize-giving." in page
    assert "<table" not in page
