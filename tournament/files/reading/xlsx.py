"""Excel workbooks. The limits are checked on the raw parts, before anything is parsed."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, time, timedelta
from functools import partial
from itertools import islice, repeat
from typing import Any

from openpyxl import load_workbook

from tournament import limits
from tournament.files.reading.grid import LAST_ROW, SAVE_AS, Grid, Line, too_many_rows
from tournament.files.reading.problems import Unreadable
from tournament.words import clean

COLUMNS = 256
NOT_COMPUTED = "a formula that has not been worked out"
A_DATE = "a date"
_FILLED_ROW = re.compile(rb"</(?:\w+:)?(?:v|is)>.*?(?:row>|\Z)", re.DOTALL)
_BARE_FORMULA = re.compile(rb"</f>(?:<v ?/>|<v></v>)?</c>")


def workbook_grids(data: bytes) -> list[Grid]:
    with _damage_refused():
        has_bare_formulas = _inspect(data)
        values = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        formulas = load_workbook(io.BytesIO(data), read_only=True) if has_bare_formulas else None
        return [
            Grid(
                partial(_lines, sheet, formulas and formulas[sheet.title]), sheet=clean(sheet.title)
            )
            for sheet in values.worksheets
            if sheet.sheet_state == "visible"
        ]


def _inspect(data: bytes) -> bool:
    """Refuse what is past a limit, and tell whether some formula lacks its value."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts, names = archive.infolist(), archive.namelist()
        # zipfile never unpacks a part beyond the size that it declares.
        if sum(part.file_size for part in parts) > limits.UNPACKED_BYTES:
            megabytes = limits.UNPACKED_BYTES // limits.MEGABYTE
            raise Unreadable(f"The workbook unpacks to more than the limit of {megabytes} MB.")
        if "content.xml" in names:
            raise Unreadable(f"This is an OpenDocument file (.ods). {SAVE_AS}")
        if not any(re.fullmatch(r"xl/workbook\d*\.xml", name) for name in names):
            raise Unreadable(f"This file is not an Excel workbook (.xlsx). {SAVE_AS}")
        bare = False
        for part in parts:
            if "worksheets/" in part.filename:
                with archive.open(part) as file:
                    xml = file.read(part.file_size)
                if next(islice(_FILLED_ROW.finditer(xml), limits.FILE_ROWS, None), None):
                    raise too_many_rows()
                bare = bare or bool(_BARE_FORMULA.search(xml))
        return bare


def _lines(sheet: Any, formulas: Any) -> Iterator[Line]:
    with _damage_refused():
        # The size that a sheet declares may be wrong either way.
        sheet.reset_dimensions()
        rows = sheet.iter_rows(max_col=COLUMNS, values_only=not formulas)
        if formulas:
            formulas.reset_dimensions()
            rows = map(_marked, rows, formulas.iter_rows(max_col=COLUMNS))
        empty = tuple(repeat(None, COLUMNS))
        for number, row in enumerate(rows, 1):
            if number > LAST_ROW:
                raise too_many_rows()
            if row is empty or row.count(None) == len(row):
                empty = row
            elif cells := {n: t for n, v in enumerate(row) if v is not None and (t := _text(v))}:
                yield Line(number, cells)


def _marked(values: Any, formulas: Any) -> list[Any]:
    return [
        NOT_COMPUTED if (a.value, a.data_type, b.data_type) == (None, "n", "f") else a.value
        for a, b in zip(values, formulas, strict=True)
    ]


def _text(value: object) -> str:
    if isinstance(value, date | time | timedelta):
        return A_DATE
    return clean(f"{value:.12g}" if isinstance(value, float) else str(value))


@contextmanager
def _damage_refused() -> Iterator[None]:
    # openpyxl warns of Excel features that it skips, and fails in a dozen ways on a damaged file.
    warnings.filterwarnings("ignore", module="openpyxl")
    try:
        yield
    except Unreadable:
        raise
    except Exception as error:
        raise Unreadable(f"The workbook is damaged, and cannot be read. {SAVE_AS}") from error
