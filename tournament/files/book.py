"""An openpyxl workbook whose long runs of rows are written straight into the saved file.

openpyxl takes 30 microseconds and 400 bytes for a cell, and the largest event has a million.
"""

import io
import re
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import IO
from xml.sax.saxutils import escape

from openpyxl import Workbook
from openpyxl.utils import get_column_letter

Plain = str | int | float | Decimal | None
# Each cell's value and the id of its style, and the row's height if it needs one.
BodyRow = tuple[list[tuple[Plain, int]], int]


@dataclass(frozen=True)
class Body:
    below_row: int
    width: int
    height: int
    rows: Callable[[], Iterator[BodyRow]]


class Book(Workbook):
    def __init__(self) -> None:
        super().__init__()
        self.bodies: dict[str, Body] = {}
        self.looks: dict[object, list[int]] = {}

    def as_bytes(self) -> bytes:
        frame, whole = io.BytesIO(), io.BytesIO()
        self.save(frame)
        bodies = {self[name].path.lstrip("/"): body for name, body in self.bodies.items()}
        with (
            zipfile.ZipFile(frame) as parts,
            zipfile.ZipFile(whole, "w", zipfile.ZIP_DEFLATED) as out,
        ):
            for name in parts.namelist():
                with out.open(name, "w") as file:
                    if name in bodies:
                        _write_sheet(file, parts.read(name).decode(), bodies[name])
                    else:
                        file.write(parts.read(name))
        return whole.getvalue()


def _write_sheet(file: IO[bytes], frame: str, body: Body) -> None:
    letters = [get_column_letter(x + 1) for x in range(body.width)]
    numbers = [body.below_row + body.height, *map(int, re.findall(r'<row r="(\d+)"', frame))]
    size = f'<dimension ref="A1:{letters[-1]}{max(numbers)}"'
    frame = re.sub(r'<dimension ref="[^"]*"', size, frame, count=1)
    end = frame.index("</row>", frame.index(f'<row r="{body.below_row}"')) + len("</row>")
    file.write(frame[:end].encode())
    for y, (cells, height) in enumerate(body.rows(), body.below_row + 1):
        xml = (
            f'<c r="{x}{y}" s="{style}"{_content(value)}'
            for x, (value, style) in zip(letters, cells, strict=True)
        )
        tall = f' ht="{height}" customHeight="1"' if height else ""
        file.write(f'<row r="{y}"{tall}>{"".join(xml)}</row>'.encode())
    file.write(frame[end:].encode())


def _content(value: Plain) -> str:
    if value is None:
        return "/>"
    if isinstance(value, str):
        return f' t="inlineStr"><is><t>{escape(value)}</t></is></c>'
    return f"><v>{value}</v></c>"
