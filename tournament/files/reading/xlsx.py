"""Excel workbooks. The limits are checked on the raw parts, before anything is parsed."""

import io
import re
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, time, timedelta
from functools import partial
from itertools import islice, repeat
from typing import Any, NamedTuple

from openpyxl import load_workbook
from openpyxl.utils import range_boundaries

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
from tournament.words import clean

COLUMNS = 256
_FILLED_ROW = re.compile(rb"</(?:\w+:)?(?:v|is)>.*?(?:row>|\Z)", re.DOTALL)
_BARE_FORMULA = re.compile(rb"</f>(?:<v ?/>|<v></v>)?</c>")

_HIDDEN_ROW = re.compile(rb'<(?:\w+:)?row (?=[^>]*\bhidden="(?:1|true)")[^>]*?\br="(\d+)"')
_MERGED = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')


class _Look(NamedTuple):
    """What openpyxl leaves out when it reads a row at a time."""

    hidden: set[int]
    merged: list[Any]


def workbook_grids(data: bytes) -> list[Grid]:
    with _damage_refused():
        has_bare_formulas, looks = _inspect(data)
        values = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        formulas = load_workbook(io.BytesIO(data), read_only=True) if has_bare_formulas else None
        return [
            Grid(
                partial(_as_seen, sheet, formulas and formulas[sheet.title], looks),
                sheet=clean(sheet.title),
            )
            for sheet in values.worksheets
            if sheet.sheet_state == "visible"
        ]


def _inspect(data: bytes) -> tuple[bool, dict[str, _Look]]:
    """Refuse what is past a limit. Tell whether some formula lacks its value, and how each sheet
    looks, by its part's name."""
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
        bare, looks = False, {}
        for part in parts:
            if "worksheets/" in part.filename:
                with archive.open(part) as file:
                    xml = file.read(part.file_size)
                if next(islice(_FILLED_ROW.finditer(xml), limits.FILE_ROWS, None), None):
                    raise too_many_rows()
                bare = bare or bool(_BARE_FORMULA.search(xml))
                looks[part.filename] = _Look(
                    {int(row) for row in _HIDDEN_ROW.findall(xml)},
                    [range_boundaries(each.decode()) for each in _MERGED.findall(xml)],
                )
        return bare, looks


def _as_seen(sheet: Any, formulas: Any, looks: dict[str, _Look]) -> Iterator[Line]:
    """A merged cell's value is in each row that it spans, and a number in each column too."""
    look = looks.get(sheet._worksheet_path, _Look(set(), []))
    struck, starting = _struck_rows(sheet), defaultdict(list)
    for left, top, right, bottom in look.merged:
        starting[top].append((left - 1, min(right, COLUMNS), bottom))
    spans: dict[int, tuple[str, int]] = {}
    for number, cells, *_ in _lines(sheet, formulas):
        for left, right, bottom in starting.get(number, ()):
            if value := cells.get(left):
                spans |= dict.fromkeys(
                    range(left, right if value.isdecimal() else left + 1), (value, bottom)
                )
        spans = {column: span for column, span in spans.items() if span[1] >= number}
        filled = {column: value for column, (value, _) in spans.items() if column not in cells}
        whole = dict(sorted((cells | filled).items())) if filled else cells
        why = "The row is hidden, as by a filter." if number in look.hidden else ""
        yield Line(number, whole, "Struck through." if number in struck else why, frozenset(filled))


def _struck_rows(sheet: Any) -> set[int]:
    """Reading every cell's font is slow, so it is done only if some font is struck through."""
    if not any(font.strike for font in sheet.parent._fonts):
        return set()
    with _damage_refused():
        sheet.reset_dimensions()
        rows = islice(sheet.iter_rows(max_col=COLUMNS), limits.FILE_ROWS)
        return {
            number
            for number, row in enumerate(rows, 1)
            if any(isinstance(cell.value, str) and cell.font.strike for cell in row)
        }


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
