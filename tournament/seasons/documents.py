"""A season's table as a PDF, a web page or a workbook."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import ROUND_HALF_UP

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
ROUNDING_NOTE = "Each night is rounded to fit the page, but counts in full."
# The font's spaces that are as wide as a digit, and as a decimal point.
AS_BLANKS = str.maketrans({"0": "\N{FIGURE SPACE}", ".": " \N{HAIR SPACE}\N{HAIR SPACE}"})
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
CLOSE = Spacing(size=11, padding=2)
# Nights go on to a further page sooner than they are set any closer than this.
TIGHT = Spacing(size=9, padding=1.5)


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
    """Return the table on as few pages as it can be read on, and as plainly as those allow.

    Percentages lose their decimals sooner than go into small type or on to a further page.
    """
    rows = [_cells(row) for row in table.rows]
    notes = _notes(table, is_rounded=False)
    ways = [(rows, notes, ROOMY), (rows, notes, CLOSE)]
    if table.is_of_percentages:
        rounded_rows = [_cells(_with_whole_nights(row)) for row in table.rows]
        notes = _notes(table, is_rounded=rounded_rows != rows)
        ways += [(rounded_rows, notes, CLOSE), (rounded_rows, notes, TIGHT)]
    else:
        ways.append((rows, notes, TIGHT))

    printings = []
    for way in ways:
        for layout in (Layout(paper), Layout(paper, landscape=True)):
            printings.append(list(_sheets_in(table, layout, *way)))
    # Of those with equally few pages, this takes the first.
    return min(printings, key=len)


def _notes(table: SeasonTable, *, is_rounded: bool) -> list[str]:
    """Return the notes. The key is one paragraph, which leaves more height for the rows."""
    key = table.key
    if any(row.needs for row in table.rows):
        key.append(NEEDS_NOTE)
    if _has_divider(table):
        key.append(DIVIDER_NOTE)
    if is_rounded:
        key.append(ROUNDING_NOTE)
    return [" ".join(key), *table.omissions, *table.cautions]


def _has_divider(table: SeasonTable) -> bool:
    return 0 < len(table.placed) < len(table.rows)


def _sheets_in(
    table: SeasonTable,
    layout: Layout,
    rows: Sequence[Sequence[object]],
    notes: Sequence[str],
    spacing: Spacing,
) -> Iterator[Sheet]:
    """Yield the table once for each group of nights that fits beside the names and scores."""
    headings = _headings(table, spacing)
    widths = column_widths(headings, rows, spacing.size)
    first_night = len(headings) - len(table.nights)
    room = layout.body.width - sum(widths[:first_night])
    widest_night = max(widths[first_night:], default=room)
    nights_across = max(1, int(room // widest_night))

    for night_columns in evenly(range(first_night, len(headings)), nights_across):
        columns = [*range(first_night), *night_columns]
        page_rows = []
        for row in rows:
            page_rows.append([row[column] for column in columns])
        dividers = []
        if _has_divider(table):
            dividers.append(Divider(after=page_rows[len(table.placed) - 1]))
        yield from list_sheets(
            layout,
            TITLE,
            [headings[column] for column in columns],
            page_rows,
            about=table.progress,
            notes=notes,
            dividers=dividers,
            is_close=True,
        )


def _headings(table: SeasonTable, spacing: Spacing) -> list[Heading]:
    """Return the columns. The latest night comes first, for the noticeboard."""
    padding = spacing.padding
    headings = [
        Heading("Place", font=BOLD, padding=padding),
        Heading("Player", share=1, padding=padding),
        Heading("Score", "right", BOLD, padding=padding),
        Heading("Nights", "centre", padding=padding),
    ]
    for night in reversed(table.nights):
        on_two_lines = night.heading.replace(" ", "\n")
        headings.append(Heading(on_two_lines, "right", padding=padding, is_ruled=True))
    return headings


def _with_whole_nights(row: SeasonRow) -> SeasonRow:
    cells: list[Cell | None] = []
    for cell in row.cells:
        if cell is None:
            cells.append(None)
        else:
            whole = cell.figure.to_integral_value(ROUND_HALF_UP)
            cells.append(replace(cell, figure=whole, column_decimals=0))
    return replace(row, cells=cells)


def _cells(row: SeasonRow) -> list[object]:
    place = None
    if row.place:
        place = f"{row.place} {movement(row.gained)}".strip()
    score = row.shown_score + row.score_zeros.translate(AS_BLANKS)
    nights = f"{row.nights} ({row.needs})" if row.needs else row.nights
    figures = [_figure(cell) for cell in reversed(row.cells)]
    return [place, row.name, score, nights, *figures]


def _figure(cell: Cell | None) -> str | None:
    if cell is None:
        return None
    figure = str(cell) + cell.zeros.translate(AS_BLANKS)
    return Struck(figure) if cell.is_dropped else figure
