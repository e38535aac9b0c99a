"""Rows that are written as CSV or as aligned text."""

import csv
import io
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal


@dataclass(frozen=True)
class Listing:
    """The notes appear only in the text form."""

    header: Sequence[str]
    rows: Sequence[Sequence[object]]
    notes: Sequence[str] = ()

    def as_csv(self) -> str:
        file = io.StringIO()
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(self.header)
        writer.writerows([_harmless(cell) for cell in row] for row in self.rows)
        return file.getvalue()

    def as_records(self) -> list[dict[str, object]]:
        """For JSON, which has no decimals."""
        rows = ([float(c) if isinstance(c, Decimal) else c for c in row] for row in self.rows)
        return [dict(zip(self.header, row, strict=True)) for row in rows]

    def as_text(self) -> str:
        columns = []
        for index, title in enumerate(self.header):
            values = [row[index] for row in self.rows]
            cells = [title.replace("_", " "), *("" if v is None else str(v) for v in values)]
            pad = str.ljust if any(isinstance(value, str) for value in values) else str.rjust
            width = max(map(len, cells))
            columns.append([pad(cell, width) for cell in cells])
        lines = ["  ".join(row).rstrip() for row in zip(*columns, strict=True)]
        return "\n".join([*lines, *(["", *self.notes] if self.notes else [])]) + "\n"


def _harmless(cell: object) -> object:
    """A spreadsheet would run such a name as a formula. The apostrophe marks it as text."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(("=", "+", "-", "@")) else cell
