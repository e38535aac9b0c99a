"""Finished-looking worksheets in which users' text stays text. Rows go straight to the file."""

import io
import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from typing import Any, Literal

from django.utils import timezone
from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.utils import get_column_letter

from tournament.words import spelled

BAIZE, IVORY, GREY, PALE = "14452F", "F7F2E4", "545C56", "E4EFE6"
FORMATS = {
    "text": "@",
    "whole": "0",
    "decimal": "0.00",
    "small": "General",
    "starred": '"*"0',
    "movement": '"▲"0;"▼"0;',
    "struck": "0.00",
}
WIDEST, LINE = 34, 15


@dataclass(frozen=True, slots=True)
class Styled:
    """A value in another format than its column's."""

    value: "Value"
    format: str


Value = str | int | float | Decimal | Styled | None


@dataclass(frozen=True)
class Column:
    title: str
    format: str = "whole"
    is_hidden: bool = False
    # Shown under the title, without being part of it for a program that reads the file.
    subtitle: str = ""
    # It stands out, or is beside the point and so is grey.
    is_bold: bool = False
    is_quiet: bool = False
    widest: int = WIDEST


def new_workbook(title: str) -> Workbook:
    book = Workbook(write_only=True)
    book.properties.title, book.properties.creator = title, "Eleven Hands"
    return book


def add_sheet(
    book: Workbook,
    name: str,
    columns: Sequence[Column],
    rows: Sequence[Sequence[Value]],
    titles: Sequence[str] = (),
    notes: Sequence[str] = (),
    frozen_columns: int = 0,
    rows_in_a_band: int = 1,
    ruled_row: int | None = None,
) -> Any:
    """`ruled_row`, counted from 0, has a heavy line beneath it."""
    sheet = book.create_sheet(name)
    top = len(titles) + 2 if titles else 1
    widths = [_width(column, (row[x] for row in rows)) for x, column in enumerate(columns)]
    for x, (column, width) in enumerate(zip(columns, widths, strict=True), 1):
        sheet.column_dimensions[get_column_letter(x)].width = width
        sheet.column_dimensions[get_column_letter(x)].hidden = column.is_hidden
    sheet.freeze_panes = f"{get_column_letter(frozen_columns + 1)}{top + 1}"
    sheet.auto_filter.ref = f"A{top}:{get_column_letter(len(columns))}{top + len(rows)}"
    sheet.sheet_view.showGridLines = False
    _set_up_printing(sheet, top, book.properties.title)

    for number, title in enumerate([*titles, None] if titles else ()):
        font = Font("Calibri", 11) if number else Font("Georgia", 18, b=True, color=BAIZE)
        sheet.append([_cell(sheet, title, font=font)])
    sheet.row_dimensions[top].height = (
        4.2 * LINE if any(c.subtitle for c in columns) else 3.2 * LINE
    )
    sheet.append([_header(sheet, column) for column in columns])

    # Styling a cell is slow, so one cell of each look is filled and written again and again.
    @cache
    def pattern(x: int, format: str, is_shaded: bool, is_ruled: bool) -> Cell:
        return _body_cell(sheet, columns[x], format, is_shaded, is_ruled)

    for index, row in enumerate(rows):
        cells, lines = [], 1
        for x, (column, value) in enumerate(zip(columns, row, strict=True)):
            format = value.format if isinstance(value, Styled) else column.format
            cell = pattern(x, format, index // rows_in_a_band % 2 == 1, index == ruled_row)
            cells.append(_fill(cell, value.value if isinstance(value, Styled) else value))
            if isinstance(value, str) and len(value) > widths[x] - 2 and not column.is_hidden:
                lines = max(lines, len(textwrap.wrap(value, int(widths[x] - 2))))
        if lines > 1:
            sheet.row_dimensions[top + 1 + index].height = LINE * lines + 2
        sheet.append(cells)
    for note in [None, *notes] if notes else ():
        sheet.append([_cell(sheet, note, font=Font("Calibri", 10, i=True))])
    return sheet


def as_bytes(book: Workbook) -> bytes:
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _width(column: Column, values: Iterable[Value]) -> float:
    words = [*column.title.split(), *column.subtitle.split()]
    plain = (value.value if isinstance(value, Styled) else value for value in values)
    longest = max((len(str(value)) for value in plain if value is not None), default=0)
    padding = 1 if column.format == "small" else 4
    return min(column.widest, max(longest, *map(len, words), 0) + padding)


def _fill(cell: Cell, value: Any) -> Cell:
    cell.value = value
    if isinstance(value, str):
        cell.data_type = "s"  # Or "=1+1" would be a formula, and "#N/A" an error.
    return cell


def _cell(sheet: Any, value: Value, **style: object) -> Cell:
    cell = _fill(WriteOnlyCell(sheet), value)
    for name, part in style.items():
        setattr(cell, name, part)
    return cell


def _aligned(format: str, vertical: Literal["top", "center"]) -> Alignment:
    side = {"text": "left", "small": "center", "movement": "center"}.get(format, "right")
    return Alignment(side, vertical, wrap_text=True, indent=side != "center")


def _header(sheet: Any, column: Column) -> Cell:
    return _cell(
        sheet,
        column.title,
        font=Font("Calibri", 11, b=True, color=BAIZE if column.is_quiet else "FFFFFF"),
        fill=PatternFill("solid", PALE if column.is_quiet else BAIZE),
        alignment=_aligned(column.format, "top"),
        number_format=f'@" {column.subtitle}"' if column.subtitle else "@",
    )


def _body_cell(sheet: Any, column: Column, format: str, is_shaded: bool, is_ruled: bool) -> Cell:
    colour = GREY if column.is_quiet else None
    return _cell(
        sheet,
        None,
        font=Font("Calibri", 11, b=column.is_bold, color=colour, strike=format == "struck" or None),
        fill=PatternFill("solid", IVORY) if is_shaded else PatternFill(),
        border=Border(
            bottom=Side("medium", color=BAIZE) if is_ruled else Side("thin", color="D9D2BD")
        ),
        alignment=_aligned(format, "center"),
        number_format=FORMATS[format],
    )


def _set_up_printing(sheet: Any, header_row: int, event_name: str) -> None:
    sheet.page_setup.orientation = "landscape"
    sheet.page_setup.fitToHeight = 0
    sheet.sheet_properties.pageSetUpPr.fitToPage = True
    sheet.print_title_rows = f"{header_row}:{header_row}"
    # In a footer an ampersand begins a code, and Excel allows 255 characters in all.
    sheet.oddFooter.left.text = event_name[:80].replace("&", "&&")
    sheet.oddFooter.center.text = spelled(timezone.localtime())
    sheet.oddFooter.right.text = "Page &P of &N"
