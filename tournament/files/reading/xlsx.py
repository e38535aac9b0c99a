"""Reading an Excel workbook as its owner sees it.

A workbook is loaded twice. A streamed pass finds the filled cells, so that the limit on rows is
checked early, and a stray cell in a far corner costs little. A full load then gives the values,
and what streaming leaves out: hidden rows, merged cells and strike-throughs within a cell.
"""

import io
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date, time, timedelta

from openpyxl import load_workbook
from openpyxl.cell import Cell
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.utils.escape import unescape
from openpyxl.worksheet.worksheet import Worksheet

from tournament import limits
from tournament.files.reading.grid import (
    A_DATE,
    LAST_ROW,
    NOT_COMPUTED,
    SAVE_AS,
    Grid,
    Line,
    too_many_rows,
)
from tournament.files.reading.problems import Unreadable
from tournament.words import clean, short_date

# Anything further to the right is not read.
MOST_COLUMNS = 256
# A row with more filled cells than this is a wide one.
WIDE = 20
STRICT_NAMESPACE = b"//purl.oclc.org/ooxml/"

# The filled columns, counted from 0, of each row that has any.
FilledCells = dict[int, list[int]]


def workbook_grids(data: bytes, most_wide_rows: int) -> list[Grid]:
    """Return a grid for each visible sheet."""
    with _damage_refused():
        _check_archive(data)
        with closing(load_workbook(io.BytesIO(data), read_only=True, keep_links=False)) as book:
            filled = {
                sheet.title: _filled_cells(sheet, most_wide_rows) for sheet in book.worksheets
            }
        book = load_workbook(io.BytesIO(data), data_only=True, keep_links=False, rich_text=True)
        grids = []
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                grids.append(_grid(sheet, filled[sheet.title]))
        return grids


def _check_archive(data: bytes) -> None:
    """Refuse a file that unpacks to too much, or that is not in a format which openpyxl reads."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        # zipfile never unpacks a part beyond the size that it declares.
        if sum(part.file_size for part in archive.infolist()) > limits.UNPACKED_BYTES:
            megabytes = limits.UNPACKED_BYTES // limits.MEGABYTE
            raise Unreadable(f"The workbook unpacks to more than the limit of {megabytes} MB.")
        names = archive.namelist()
        if "content.xml" in names:
            raise Unreadable(f"This is an OpenDocument file (.ods). {SAVE_AS}")
        workbook_parts = [name for name in names if name.startswith("xl/workbook")]
        if not workbook_parts or not workbook_parts[0].endswith(".xml"):
            raise Unreadable(f"This file is not an Excel workbook (.xlsx). {SAVE_AS}")
        if STRICT_NAMESPACE in archive.read(workbook_parts[0]):
            raise Unreadable(
                "This file was saved as a “Strict Open XML Spreadsheet”. "
                "In Excel’s Save As, choose the type “Excel Workbook”, and try again."
            )


def _filled_cells(sheet: Worksheet, most_wide_rows: int) -> FilledCells:
    """Find the cells of a streamed sheet that hold a value or a formula."""
    # The size that a sheet declares may be wrong either way. Only streamed sheets have this method.
    sheet.reset_dimensions()  # type: ignore[attr-defined]
    filled = {}
    wide_rows = 0
    for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
        values_read = values[:MOST_COLUMNS]
        columns = [column for column, value in enumerate(values_read) if value is not None]
        if columns:
            filled[number] = columns
        if len(columns) > WIDE:
            wide_rows += 1
        if wide_rows > most_wide_rows:
            raise Unreadable(f"“{sheet.title}” is past the limit of {most_wide_rows} long rows.")
        if len(filled) > limits.FILE_ROWS or number > LAST_ROW:
            raise too_many_rows()
    return filled


def _grid(sheet: Worksheet, filled: FilledCells) -> Grid:
    copies = _merged_copies(sheet, filled)
    lines = []
    for number, columns in filled.items():
        if line := _line(sheet, number, columns, copies.get(number, {})):
            lines.append(line)
    return Grid(lambda: iter(lines), sheet=clean(sheet.title))


def _merged_copies(sheet: Worksheet, filled: FilledCells) -> dict[int, dict[int, str]]:
    """Return the text that merged cells lend to the cells that they cover, by row and column.

    Words are lent to each row that the merged cell spans, and a number to each column too.
    """
    copies: dict[int, dict[int, str]] = defaultdict(dict)
    for merged in sheet.merged_cells.ranges:
        first_column = merged.min_col - 1
        if first_column not in filled.get(merged.min_row, ()):
            continue
        text = _text(sheet.cell(merged.min_row, merged.min_col).value)
        if not text:
            continue
        columns = [first_column]
        if text.isdecimal():
            columns = list(range(first_column, min(merged.max_col, MOST_COLUMNS)))
        for number in range(merged.min_row, merged.max_row + 1):
            if number in filled:
                copies[number].update(dict.fromkeys(columns, text))
    return copies


def _line(sheet: Worksheet, number: int, columns: list[int], copies: dict[int, str]) -> Line | None:
    """Return one row, or None if nothing shows in it."""
    texts = {}
    originals = {}
    struck_columns = set()
    set_aside = ""
    if sheet.row_dimensions[number].hidden:
        set_aside = "The row is hidden, as by a filter."
    for column in columns:
        cell = sheet.cell(number, column + 1)
        if not isinstance(cell, Cell):  # It lies under a merged cell.
            continue
        is_bare_formula = cell.value is None and cell.data_type == "n"
        text = NOT_COMPUTED if is_bare_formula else _text(cell.value)
        if not text:
            continue
        texts[column] = text
        if isinstance(cell.value, date):
            originals[column] = short_date(cell.value)
        elif "\n" in str(cell.value):
            originals[column] = unescape(str(cell.value))
        strikes = _strikes(cell)
        if any(strikes):
            struck_columns.add(column)
            # A struck figure, such as a fee, does not cross out the person beside it.
            if cell.data_type == "s":
                set_aside = "Struck through." if all(strikes) else "Partly struck through."
    if not texts:
        return None
    cells = copies | texts
    return Line(
        number=number,
        cells=dict(sorted(cells.items())),
        set_aside=set_aside,
        merged=frozenset(copies.keys() - texts.keys()),
        struck=frozenset(struck_columns),
        originals=originals,
    )


def _strikes(cell: Cell) -> list[bool]:
    """Tell, for each run of the cell's text that is not blank, whether it is struck through."""
    if not isinstance(cell.value, CellRichText):
        return [bool(cell.font.strike)]
    strikes = []
    for run in cell.value:
        if _text(run):
            font = run.font if isinstance(run, TextBlock) else cell.font
            strikes.append(bool(font.strike))
    return strikes


def _text(value: object) -> str:
    """Return a cell's value as cleaned text."""
    if value is None:
        return ""
    if isinstance(value, date | time | timedelta):
        return A_DATE
    if isinstance(value, float):
        # Twelve digits hide the noise in a computed number, such as 7.000000000000001.
        return f"{value:.12g}"
    # Excel stores a control character as a code, such as _x000D_, which openpyxl leaves as it is.
    return clean(unescape(str(value)))


@contextmanager
def _damage_refused() -> Iterator[None]:
    """Turn any failure to read the workbook into `Unreadable`."""
    # openpyxl warns of Excel features that it skips, and fails in a dozen ways on a damaged file.
    warnings.filterwarnings("ignore", module="openpyxl")
    try:
        yield
    except Unreadable:
        raise
    except Exception as error:
        raise Unreadable(f"The workbook is damaged, and cannot be read. {SAVE_AS}") from error
