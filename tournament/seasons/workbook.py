"""The Excel workbook of a season."""

from tournament.files.spreadsheet import Book, Column, Styled, Value, add_sheet, new_workbook
from tournament.seasons.table import Cell, SeasonTable

SEASON_COLUMNS = [
    Column("Place", "small", is_bold=True),
    Column("Player", "text"),
    Column("Score", "plain", is_bold=True),
    Column("Nights", "small"),
    Column("Moved", "movement"),
    Column("More nights needed", "small"),
]
NIGHTS_COLUMNS = [
    Column("Night", "small"),
    Column("Date", "text"),
    Column("Event", "text"),
    Column("Placed", "small"),
]


def season_workbook(table: SeasonTable) -> bytes:
    book = new_workbook(table.season.name)
    _add_season_sheet(book, table)
    _add_nights_sheet(book, table)
    return book.as_bytes()


def _add_season_sheet(book: Book, table: SeasonTable) -> None:
    columns = list(SEASON_COLUMNS)
    for number, season_night in enumerate(table.nights, 1):
        # With the year, this sheet can be imported on its own once it is saved as CSV.
        day = f"{season_night.day} {season_night.night.date.year}"
        columns.append(Column(f"Night {number}", "plain", subtitle=day))

    # Excel cannot line up figures on their points, so a column of percentages keeps its zeros.
    fraction_style = "decimal" if table.is_of_percentages else "plain"
    rows: list[list[Value]] = []
    for row in table.rows:
        place = row.place.number if row.place else None
        figures = [_figure(cell, fraction_style) for cell in row.cells]
        rows.append(
            [
                place,
                row.name,
                Styled(row.score, fraction_style if row.column_decimals else "plain"),
                row.nights,
                row.gained or None,
                row.needs or None,
                *figures,
            ]
        )
    titles = [table.season.name, f"{table.progress}."]
    add_sheet(book, "Season", columns, rows, titles=titles, notes=table.notes, frozen_columns=2)


def _add_nights_sheet(book: Book, table: SeasonTable) -> None:
    rows: list[list[Value]] = []
    for number, season_night in enumerate(table.nights, 1):
        night = season_night.night
        rows.append([number, night.date.isoformat(), str(season_night), len(night.placings)])
    titles = [table.season.name, "The nights that count"]
    add_sheet(book, "Nights", NIGHTS_COLUMNS, rows, titles=titles)


def _figure(cell: Cell | None, fraction_style: str) -> Value:
    if cell is None:
        return None
    style = fraction_style if cell.column_decimals else "plain"
    if cell.is_scaled:
        style = f"starred {style}"
    if cell.is_dropped:
        style = f"struck {style}"
    return Styled(cell.figure, style)
