"""A season's table as a PDF, a web page or a workbook."""

from collections.abc import Iterator, Sequence

from django.template.loader import render_to_string

from tournament.errors import Refusal
from tournament.files.fonts import BOLD
from tournament.files.paper.lists import Divider, Heading, column_widths, evenly, list_sheets
from tournament.files.paper.pages import Layout, Letterhead, Sheet, make_pdf
from tournament.files.paper.pen import Struck
from tournament.seasons.reports import published_table
from tournament.seasons.table import Cell, SeasonRow, SeasonTable
from tournament.storage.club import club_state
from tournament.words import movement, spelled

TITLE = "The season’s table"
# Nights go on to a further page sooner than the type gets smaller than this, in points.
SMALLEST_TYPE = 9
# The page stays upright if every night fits across it in type of this size.
EASY_TYPE = 12
PADDING = 1
FIRST_HEADINGS = (
    Heading("Place", font=BOLD, padding=PADDING),
    Heading("Player", share=1, padding=PADDING),
    Heading("Score", "right", BOLD, padding=PADDING),
    Heading("Nights", "centre", padding=PADDING),
)
NEEDS_NOTE = "In brackets are the nights still needed for a place."
CONTENT_TYPES = {
    "pdf": "application/pdf",
    "html": "text/html; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def document(table: SeasonTable, extension: str, paper: str = "a4") -> bytes:
    """Return the table as a file of the type that the extension names.

    The web page is for the public, so it has the published table and not the director's.
    """
    club = club_state()
    if extension == "pdf":
        latest_date = ""
        if table.nights:
            latest_date = spelled(table.nights[-1].night.date)
        letterhead = Letterhead(club=club.name, event=table.season.name, when=latest_date)
        return make_pdf(letterhead, TITLE, _sheets(table, paper))
    if extension == "html":
        context = {"table": published_table(table.season, club.places_published), "club": club}
        return render_to_string("seasons/standalone.html", context).encode()
    if extension == "xlsx":
        from tournament.seasons.workbook import season_workbook  # It loads openpyxl and numpy.

        return season_workbook(table)
    raise Refusal("A season is exported to a file whose name ends in .xlsx, .pdf or .html.")


def _sheets(table: SeasonTable, paper: str) -> list[Sheet]:
    """Return the table on as few pages as it can be read on, whichever way up that is."""
    upright = Layout(paper)
    if _nights_across(table, upright, EASY_TYPE) >= len(table.nights):
        return list(_sheets_in(table, upright))
    sideways = Layout(paper, landscape=True)
    return min(list(_sheets_in(table, sideways)), list(_sheets_in(table, upright)), key=len)


def _nights_across(table: SeasonTable, layout: Layout, size: float) -> int:
    """Return how many nights fit beside the names and scores, in type of this size."""
    every_night = range(len(table.nights))
    rows = [_cells(row, every_night) for row in table.rows]
    widths = column_widths(_headings(table, every_night), rows, size)
    room = layout.body.width - sum(widths[: len(FIRST_HEADINGS)])
    widest_night = max(widths[len(FIRST_HEADINGS) :], default=room)
    return max(1, int(room // widest_night))


def _sheets_in(table: SeasonTable, layout: Layout) -> Iterator[Sheet]:
    """Yield the table once for each group of nights. The latest come first, for the noticeboard."""
    notes = table.notes
    if any(row.needs for row in table.rows):
        notes.append(NEEDS_NOTE)
    placed_count = len(table.placed)
    latest_first = list(reversed(range(len(table.nights))))
    for night_indexes in evenly(latest_first, _nights_across(table, layout, SMALLEST_TYPE)):
        rows = [_cells(row, night_indexes) for row in table.rows]
        dividers = []
        if 0 < placed_count < len(rows):
            dividers.append(
                Divider(after=rows[placed_count - 1], label="too few nights for a place")
            )
        yield from list_sheets(
            layout,
            TITLE,
            _headings(table, night_indexes),
            rows,
            about=table.progress,
            notes=notes,
            dividers=dividers,
            is_close=True,
        )


def _headings(table: SeasonTable, night_indexes: Sequence[int]) -> list[Heading]:
    headings = list(FIRST_HEADINGS)
    for index in night_indexes:
        on_two_lines = table.nights[index].heading.replace(" ", "\n")
        headings.append(Heading(on_two_lines, "right", padding=PADDING))
    return headings


def _cells(row: SeasonRow, night_indexes: Sequence[int]) -> list[object]:
    place = None
    if row.place:
        place = f"{row.place} {movement(row.gained)}".strip()
    nights = f"{row.nights} ({row.needs})" if row.needs else row.nights
    cells: list[object] = [place, row.name, row.shown_score, nights]
    for index in night_indexes:
        cells.append(_figure(row.cells[index]))
    return cells


def _figure(cell: Cell | None) -> str | None:
    if cell is None:
        return None
    figure = str(cell)
    return Struck(figure) if cell.is_dropped else figure
