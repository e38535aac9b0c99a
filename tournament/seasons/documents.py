"""A season's table as a PDF, a web page or a workbook."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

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
NEEDS_NOTE = "In brackets are the nights still needed for a place."
DIVIDER_NOTE = "Below the heavy line are those with too few nights for a place."
CONTENT_TYPES = {
    "pdf": "application/pdf",
    "html": "text/html; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


@dataclass(frozen=True)
class Spacing:
    """The smallest type that will do, and the white space at each side of a figure, in points."""

    size: float
    padding: float


ROOMY = Spacing(size=12, padding=5)
# Nights go on to a further page sooner than they are set any closer than this.
TIGHT = Spacing(size=9, padding=1)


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
    if _nights_across(table, upright, ROOMY) >= len(table.nights):
        return list(_sheets_in(table, upright))
    sideways = Layout(paper, landscape=True)
    return min(list(_sheets_in(table, sideways)), list(_sheets_in(table, upright)), key=len)


def _nights_across(table: SeasonTable, layout: Layout, spacing: Spacing) -> int:
    """Return how many nights fit beside the names and scores."""
    every_night = range(len(table.nights))
    rows = [_cells(row, every_night) for row in table.rows]
    widths = column_widths(_headings(table, every_night, spacing), rows, spacing.size)
    first_night = len(widths) - len(table.nights)
    room = layout.body.width - sum(widths[:first_night])
    widest_night = max(widths[first_night:], default=room)
    return max(1, int(room // widest_night))


def _sheets_in(table: SeasonTable, layout: Layout) -> Iterator[Sheet]:
    """Yield the table once for each group of nights. The latest come first, for the noticeboard."""
    notes = table.notes
    if any(row.needs for row in table.rows):
        notes.append(NEEDS_NOTE)
    placed_count = len(table.placed)
    has_divider = 0 < placed_count < len(table.rows)
    if has_divider:
        notes.append(DIVIDER_NOTE)
    spacing = ROOMY if _nights_across(table, layout, ROOMY) >= len(table.nights) else TIGHT
    latest_first = list(reversed(range(len(table.nights))))
    for night_indexes in evenly(latest_first, _nights_across(table, layout, TIGHT)):
        rows = [_cells(row, night_indexes) for row in table.rows]
        dividers = [Divider(after=rows[placed_count - 1])] if has_divider else []
        yield from list_sheets(
            layout,
            TITLE,
            _headings(table, night_indexes, spacing),
            rows,
            about=table.progress,
            notes=notes,
            dividers=dividers,
            is_close=True,
        )


def _headings(table: SeasonTable, night_indexes: Sequence[int], spacing: Spacing) -> list[Heading]:
    padding = spacing.padding
    headings = [
        Heading("Place", font=BOLD, padding=padding),
        Heading("Player", share=1, padding=padding),
        Heading("Score", "right", BOLD, padding=padding),
        Heading("Nights", "centre", padding=padding),
    ]
    for index in night_indexes:
        on_two_lines = table.nights[index].heading.replace(" ", "\n")
        headings.append(Heading(on_two_lines, "right", padding=padding))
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
