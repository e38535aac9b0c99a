"""Reading the sheet in which a club keeps its league. docs/files.md describes the format.

`header.py` finds the table, `by_column.py` and `by_row.py` read its two layouts, and `dates.py`
and `scores.py` read its cells. Nothing here uses the database.
"""

from dataclasses import replace
from datetime import date

from tournament import limits
from tournament.files.reading.formats import grids_in
from tournament.files.reading.league.by_column import read_grid
from tournament.files.reading.league.by_row import read_list
from tournament.files.reading.league.dates import Calendar
from tournament.files.reading.league.header import find_header
from tournament.files.reading.league.sheet import (
    LeagueNight,
    LeagueRow,
    LeagueSheet,
    NeedsAnswer,
    Question,
)
from tournament.files.reading.problems import Unreadable

__all__ = ["LeagueNight", "LeagueRow", "LeagueSheet", "NeedsAnswer", "Question", "read_league"]

# This many rows are allowed for, besides the people's, for headings and totals.
ROWS_OF_HEADINGS = 10


def read_league(
    data: bytes | str,
    *,
    today: date,
    day_first: bool | None = None,
    first_date: date | None = None,
) -> LeagueSheet:
    """Return the nights and scores of a league sheet, or raise `Unreadable`, which names cells.

    If the dates cannot be told without `day_first` or `first_date`, the error is a `NeedsAnswer`.
    """
    header = find_header(grids_in(data, most_wide_rows=limits.LEAGUE_PEOPLE + ROWS_OF_HEADINGS))
    calendar = Calendar(today=today, day_first=day_first, first_date=first_date)
    if header.is_list:
        sheet = read_list(header, calendar)
    else:
        sheet = read_grid(header, calendar)
    if not sheet.nights:
        raise Unreadable("The sheet has no scores yet.")
    return replace(sheet, notes=[*calendar.notes, *sheet.notes], title=header.title())
