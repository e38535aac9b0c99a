"""The parts of the Excel workbook that every knockout has."""

from collections.abc import Callable, Sequence
from typing import Any

from tournament.brackets.report import BaseBracket
from tournament.events.entrants import Entrant
from tournament.events.export_marks import HEADING
from tournament.files.spreadsheet import Book, Column, Value, add_sheet

MARK = Column(HEADING, "text", is_hidden=True)


def add_places(
    book: Book,
    bracket: BaseBracket[Any],
    *,
    entrants_title: str,
    own_columns: Sequence[tuple[Column, Callable[[Entrant], Value]]] = (),
    remark: str = "",
) -> None:
    """Add the sheet of places. Each of a kind's `own_columns` comes with what gives its cell."""
    columns = [
        Column("Place", "small"),
        Column(entrants_title, "text"),
        Column("Seed", "small"),
        Column("Reached", "text"),
        *(column for column, _ in own_columns),
    ]
    rows = []
    for placing in bracket.placings:
        entrant = placing.entrant
        place = placing.place.number if placing.place else None
        row: list[Value] = [place, str(entrant), entrant.number, placing.reached]
        row += [cell_for(entrant) for _, cell_for in own_columns]
        rows.append(row)
    about = f"Champion: {bracket.champion}" if bracket.champion else "Places so far"
    if remark:
        about += f". {remark}"
    add_sheet(book, "Places", columns, rows, [bracket.event.name, about])


def name_cell(entrant: Entrant | None) -> str | None:
    return entrant.name if entrant else None
