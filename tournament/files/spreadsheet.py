"""Finished-looking worksheets in which users' text stays text."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from django.utils import timezone
from openpyxl import Workbook
from openpyxl.cell import Cell
from openpyxl.styles import Alignment, Border, Font, NamedStyle, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

from tournament.words import spelled

Value = str | int | float | Decimal | None
BAIZE, IVORY, RULE = "14452F", "F7F2E4", "D9D2BD"
WIDEST = 42
FORMATS = {"text": "@", "whole": "0", "decimal": "0.00", "small": "General"}


@dataclass(frozen=True)
class Column:
    title: str
    format: str = "whole"
    is_hidden: bool = False
    # Shown under the title, without being part of it for a program that reads the file.
    subtitle: str = ""


def new_workbook(event_name: str) -> Workbook:
    book = Workbook()
    book.remove(book.worksheets[0])
    book.properties.title, book.properties.creator = event_name, "Eleven Hands"
    rule = Border(bottom=Side("thin", color=RULE))
    for name, number_format in FORMATS.items():
        side = {"text": "left", "small": "center"}.get(name, "right")
        align = Alignment(side, "center", wrap_text=True, indent=side != "center")
        for suffix, font, fill in [
            ("", Font("Calibri", 11), PatternFill()),
            (" shaded", Font("Calibri", 11), PatternFill("solid", IVORY)),
            (" header", Font("Calibri", 11, b=True, color="FFFFFF"), PatternFill("solid", BAIZE)),
        ]:
            book.add_named_style(NamedStyle(name + suffix, font, fill, rule, align, number_format))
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
) -> Worksheet:
    sheet: Worksheet = book.create_sheet(name)
    for number, title in enumerate(titles, 1):
        font = Font("Georgia", 18, b=True, color=BAIZE) if number == 1 else Font("Calibri", 11)
        _put(sheet, number, 1, title).font = font
    top = len(titles) + 2 if titles else 1
    sheet.row_dimensions[top].height = 48
    for x, column in enumerate(columns, 1):
        header = _put(sheet, top, x, column.title)
        header.style = f"{column.format} header"
        header.alignment = Alignment(header.alignment.horizontal, "top", wrap_text=True)
        if column.subtitle:
            header.number_format = f'@" {column.subtitle}"'
        words = [
            *column.title.split(),
            *column.subtitle.split(),
            *(str(row[x - 1] or "") for row in rows),
        ]
        width = min(WIDEST, max(map(len, words)) + 4)
        sheet.column_dimensions[get_column_letter(x)].width = width
        sheet.column_dimensions[get_column_letter(x)].hidden = column.is_hidden
    for index, row in enumerate(rows):
        shade = " shaded" if index // rows_in_a_band % 2 else ""
        longest = max((len(value) for value in row if isinstance(value, str)), default=0)
        if longest > WIDEST - 4:
            sheet.row_dimensions[top + 1 + index].height = 16 * (1 + longest // (WIDEST - 10))
        for x, (column, value) in enumerate(zip(columns, row, strict=True), 1):
            _put(sheet, top + 1 + index, x, value).style = column.format + shade
    for number, note in enumerate(notes, top + len(rows) + 2):
        _put(sheet, number, 1, note).font = Font("Calibri", 10, i=True)
    sheet.freeze_panes = f"{get_column_letter(frozen_columns + 1)}{top + 1}"
    sheet.auto_filter.ref = f"A{top}:{get_column_letter(len(columns))}{top + len(rows)}"
    sheet.sheet_view.showGridLines = False
    _set_up_printing(sheet, top, book.properties.title)
    return sheet


def as_bytes(book: Workbook) -> bytes:
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _put(sheet: Worksheet, row: int, column: int, value: Value) -> Cell:
    cell = sheet.cell(row, column, value)
    assert isinstance(cell, Cell)
    if isinstance(value, str):
        cell.data_type = "s"  # Or "=1+1" would be a formula, and "#N/A" an error.
    return cell


def _set_up_printing(sheet: Worksheet, header_row: int, event_name: str) -> None:
    sheet.page_setup.orientation = "landscape"
    sheet.page_setup.fitToHeight = 0
    sheet.page_setup.fitToPage = True
    sheet.print_title_rows = f"{header_row}:{header_row}"
    assert sheet.oddFooter is not None
    # In a footer an ampersand begins a code, and Excel allows 255 characters in all.
    sheet.oddFooter.left.text = event_name[:80].replace("&", "&&")
    sheet.oddFooter.center.text = spelled(timezone.localtime())
    sheet.oddFooter.right.text = "Page &P of &N"
