"""Writing Excel workbooks in the club's colours, in which users' text stays text.

Make one with `new_workbook`, call `add_sheet` for each table, and send `book.as_bytes()`.
"""

import io
import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, lru_cache
from typing import Literal

from django.utils import timezone
from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

from tournament.words import spelled

BAIZE = "14452F"
IVORY = "F7F2E4"
GREY = "545C56"
PALE = "E4EFE6"
WHITE = "FFFFFF"
TAN = "D9D2BD"

# Excel's number format for each of ours. A "struck" one also has a line through it.
FORMATS = {
    "text": "@",
    "whole": "0",
    "decimal": "0.00",
    "small": "General",
    # These two show only the decimals that a number has.
    "plain": "General",
    "starred plain": '"*"General;"*"-General',
    "starred": '"*"0',
    "movement": '"▲"0;"▼"0;',
    "struck decimal": "0.00",
    "struck plain": "General",
    "struck starred plain": '"*"General;"*"-General',
    "starred decimal": '"*"0.00',
    "struck starred decimal": '"*"0.00',
}
# Every other format is aligned to the right.
ALIGNMENTS = {"text": "left", "small": "center", "movement": "center"}

# Widths are in characters, and heights are in points.
WIDEST = 34
CELL_MARGINS = 2
LINE_HEIGHT = 15

Plain = str | int | float | Decimal | None


@dataclass(frozen=True, slots=True)
class Styled:
    """A value in another format than its column's."""

    value: Plain
    format: str


Value = Plain | Styled


@dataclass(frozen=True)
class Column:
    """A column of a sheet: its title, its look, and the key of its format in `FORMATS`."""

    title: str
    format: str = "whole"
    is_hidden: bool = False
    # Shown under the title, without being part of it for a program that reads the workbook.
    # A sheet that is saved as CSV has both in its heading, so a reader must know that form too.
    subtitle: str = ""
    is_bold: bool = False
    # A quiet column is beside the point, and so is grey.
    is_quiet: bool = False
    widest: int = WIDEST
    narrowest: int = 0


class Book(Workbook):
    """A workbook whose rows are written out as they are added, so that memory stays small.

    A sheet's cells, widths and view cannot be changed once `add_sheet` has returned it. Its print
    settings and validation rules still can.
    """

    def __init__(self) -> None:
        super().__init__(write_only=True)

    def as_bytes(self) -> bytes:
        file = io.BytesIO()
        self.save(file)
        return file.getvalue()


def new_workbook(title: str) -> Book:
    book = Book()
    book.properties.title = title
    book.properties.creator = "Eleven Hands"
    return book


def add_sheet(
    book: Book,
    name: str,
    columns: Sequence[Column],
    rows: Sequence[Sequence[Value]],
    titles: Sequence[str] = (),
    notes: Sequence[str] = (),
    frozen_columns: int = 0,
    rows_in_a_band: int = 1,
    ruled_row: int | None = None,
) -> Worksheet:
    """Add a sheet with titles, a table and notes.

    The first `frozen_columns` stay in view. Bands of `rows_in_a_band` rows are shaded in turn.
    The row `ruled_row`, counted from 0, has a heavy line beneath it.
    """
    sheet: Worksheet = book.create_sheet(name)
    # An empty row follows the titles, and Excel counts rows from 1.
    header_row = len(titles) + 2 if titles else 1
    last_row = header_row + len(rows)

    _set_sizes(sheet, columns, rows, header_row)
    sheet.freeze_panes = f"{get_column_letter(frozen_columns + 1)}{header_row + 1}"
    sheet.auto_filter.ref = f"A{header_row}:{get_column_letter(len(columns))}{last_row}"
    sheet.sheet_view.showGridLines = False
    _set_up_printing(sheet, header_row, book.properties.title)

    _append_titles(sheet, titles)
    sheet.append([_header_cell(sheet, column) for column in columns])
    _append_rows(sheet, columns, rows, rows_in_a_band, ruled_row)
    _append_notes(sheet, notes)
    return sheet


def _set_sizes(
    sheet: Worksheet, columns: Sequence[Column], rows: Sequence[Sequence[Value]], header_row: int
) -> None:
    """Fit the columns to their values, and make rows taller where their text wraps."""
    widths = []
    for index, column in enumerate(columns):
        width = _width(column, (row[index] for row in rows))
        widths.append(width)
        dimensions = sheet.column_dimensions[get_column_letter(index + 1)]
        dimensions.width = width
        dimensions.hidden = column.is_hidden

    sheet.row_dimensions[header_row].height = _header_height(columns, widths)
    for number, row in enumerate(rows, header_row + 1):
        lines = _lines_in_row(row, columns, widths)
        if lines > 1:
            sheet.row_dimensions[number].height = LINE_HEIGHT * lines + 2


def _width(column: Column, values: Iterable[Value]) -> int:
    """Return a width that holds the longest value, and the longest word of the heading."""
    heading_words = column.title.split() + column.subtitle.split()
    longest = max((len(word) for word in heading_words), default=0)
    for value in values:
        plain = value.value if isinstance(value, Styled) else value
        if plain is not None:
            longest = max(longest, len(str(plain)))
    padding = 2 if column.format == "small" else 4
    return min(column.widest, max(column.narrowest, longest + padding))


def _header_height(columns: Sequence[Column], widths: Sequence[int]) -> float:
    lines = 1
    for column, width in zip(columns, widths, strict=True):
        lines = max(lines, _line_count(f"{column.title} {column.subtitle}", width - CELL_MARGINS))
    return LINE_HEIGHT * (lines + 0.7)


def _lines_in_row(row: Sequence[Value], columns: Sequence[Column], widths: Sequence[int]) -> int:
    lines = 1
    for value, column, width in zip(row, columns, widths, strict=True):
        if isinstance(value, str) and len(value) > width - CELL_MARGINS and not column.is_hidden:
            lines = max(lines, _line_count(value, width - CELL_MARGINS))
    return lines


@lru_cache(maxsize=1024)
def _line_count(text: str, width: int) -> int:
    return len(textwrap.wrap(text, width))


def _append_titles(sheet: Worksheet, titles: Sequence[str]) -> None:
    if not titles:
        return
    main_title, *subtitles = titles
    sheet.append([_text_cell(sheet, main_title, Font("Georgia", 18, bold=True, color=BAIZE))])
    for subtitle in subtitles:
        sheet.append([_text_cell(sheet, subtitle, Font("Calibri", 11))])
    sheet.append([])


def _append_notes(sheet: Worksheet, notes: Sequence[str]) -> None:
    if notes:
        sheet.append([])
    for note in notes:
        sheet.append([_text_cell(sheet, note, Font("Calibri", 10, italic=True))])


def _append_rows(
    sheet: Worksheet,
    columns: Sequence[Column],
    rows: Sequence[Sequence[Value]],
    rows_in_a_band: int,
    ruled_row: int | None,
) -> None:
    # Styling is slow. A row is written as soon as it is appended, so its cells can be reused.
    @cache
    def styled_cell(index: int, format_name: str, *, is_shaded: bool, is_ruled: bool) -> Cell:
        column = columns[index]
        return _body_cell(sheet, column, format_name, is_shaded=is_shaded, is_ruled=is_ruled)

    for number, row in enumerate(rows):
        band = number // rows_in_a_band
        is_shaded = band % 2 == 1
        is_ruled = number == ruled_row
        cells = []
        for index, value in enumerate(row):
            if isinstance(value, Styled):
                format_name = value.format
                plain = value.value
            else:
                format_name = columns[index].format
                plain = value
            cell = styled_cell(index, format_name, is_shaded=is_shaded, is_ruled=is_ruled)
            _set_value(cell, plain)
            cells.append(cell)
        sheet.append(cells)


def _set_value(cell: Cell, value: Plain) -> None:
    cell.value = value
    if isinstance(value, str):
        cell.data_type = "s"  # Or "=1+1" would be a formula, and "#N/A" an error.


def _text_cell(sheet: Worksheet, text: str, font: Font) -> Cell:
    cell = WriteOnlyCell(sheet)
    _set_value(cell, text)
    cell.font = font
    return cell


def _header_cell(sheet: Worksheet, column: Column) -> Cell:
    font = Font("Calibri", 11, bold=True, color=BAIZE if column.is_quiet else WHITE)
    cell = _text_cell(sheet, column.title, font)
    cell.fill = PatternFill("solid", PALE if column.is_quiet else BAIZE)
    cell.alignment = _aligned(column.format, "top")
    cell.number_format = f'@" {column.subtitle}"' if column.subtitle else "@"
    return cell


def _body_cell(
    sheet: Worksheet, column: Column, format_name: str, *, is_shaded: bool, is_ruled: bool
) -> Cell:
    cell = WriteOnlyCell(sheet)
    colour = GREY if column.is_quiet else None
    is_struck = format_name.startswith("struck")
    cell.font = Font("Calibri", 11, bold=column.is_bold, color=colour, strike=is_struck or None)
    cell.alignment = _aligned(format_name, "center")
    cell.number_format = FORMATS[format_name]
    line = Side("medium", color=BAIZE) if is_ruled else Side("thin", color=TAN)
    cell.border = Border(bottom=line)
    if is_shaded:
        cell.fill = PatternFill("solid", IVORY)
    return cell


def _aligned(format_name: str, vertical: Literal["top", "center"]) -> Alignment:
    horizontal = ALIGNMENTS.get(format_name, "right")
    indent = 0 if horizontal == "center" else 1
    return Alignment(horizontal, vertical, wrap_text=True, indent=indent)


def _set_up_printing(sheet: Worksheet, header_row: int, event_name: str) -> None:
    sheet.page_setup.orientation = "landscape"
    # One page wide, and as many pages long as it takes.
    sheet.page_setup.fitToHeight = 0
    sheet.page_setup.fitToPage = True
    sheet.print_title_rows = f"{header_row}:{header_row}"
    assert sheet.oddFooter is not None
    # In a footer an ampersand begins a code, and Excel allows 255 characters in all.
    sheet.oddFooter.left.text = event_name[:80].replace("&", "&&")
    sheet.oddFooter.center.text = spelled(timezone.localtime())
    sheet.oddFooter.right.text = "Page &P of &N"
