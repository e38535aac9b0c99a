"""A file of Ascot results: a row for each race."""

from dataclasses import dataclass

from scoring.ascot.finish import (
    SUITS,
    SYMBOLS,
    USUAL_COURSE,
    Colour,
    Course,
    Finish,
    ImpossibleFinish,
    finish_of,
)
from tournament.brackets.reader import (
    RESULTS_SHEET,
    SPELLINGS,
    MatchRow,
    ending_in,
    match_number_in,
)
from tournament.files.reading.columns import (
    FileLayout,
    Reading,
    Record,
    column_for,
    find_table,
    no_header,
    not_a,
    number_in,
)
from tournament.files.reading.formats import grids_in

# For each column, a pattern for its heading. A suit may go by its name, initial or symbol.
_SPELLINGS = {
    **SPELLINGS,
    **{colour.value: f"{colour}(player)?" for colour in Colour},
    **{
        suit: f"{symbol}|{suit[0]}|{symbol}?{suit}?{symbol}?"
        for suit, symbol in zip(SUITS, SYMBOLS, strict=True)
    },
}
# Columns of our own workbook that are there to be read by people.
ONLY_SHOWN = ("Round", "Verdict", "Race won by", "Match won by", "Terms")
_RESULT = {"winner", *SUITS}


@dataclass(frozen=True, kw_only=True)
class RaceRow(MatchRow):
    """A row that gives a race, or an ending."""

    finish: Finish | None
    # Whichever of Black and Red the row names.
    names: dict[Colour, str]


def _column(heading: str) -> str | None:
    return column_for(_SPELLINGS, heading)


RACES = FileLayout(
    _column, lambda columns, *_: "match" in columns and bool(columns & _RESULT), [RESULTS_SHEET]
)


def read_races(data: bytes | str, course: Course | None = USUAL_COURSE) -> Reading[RaceRow]:
    """Read every row that has a result, and note the problems of those that cannot be read.

    With no `course`, each finish is left to be checked later against its own match.
    """
    grids = grids_in(data)
    table = find_table(grids, RACES)
    if not table:
        needs = "“match”, and either “spades”, “clubs”, “hearts” and “diamonds” or “winner”"
        raise no_header(grids, needs)
    reading = Reading[RaceRow]()
    reading.ignore([heading for heading in table.other_headings if heading not in ONLY_SHOWN])
    for record in table.records(reading):
        if record.cells.keys().isdisjoint({*_RESULT, "ending"}):
            continue
        if row := _row(record, course):
            reading.rows.append(row)
    return reading


def _row(record: Record, course: Course | None) -> RaceRow | None:
    problems_before = len(record.problems)
    cells = record.cells
    match = match_number_in(record)
    finish = _finish(record, course) if cells.keys() & SUITS else None
    ending = ending_in(record, "lengths", has_figures=finish is not None)
    if match is None or len(record.problems) > problems_before:
        return None
    return RaceRow(
        number=record.line.number,
        match=match,
        finish=finish,
        winner=cells.get("winner", ""),
        ending=ending,
        names={colour: cells[colour] for colour in Colour if colour in cells},
        mark=cells.get("mark", ""),
    )


def _finish(record: Record, course: Course | None) -> Finish | None:
    halves = []
    for suit in SUITS:
        cell = record.cells.get(suit, "")
        if not cell:
            record.fault(suit, "Give all four distances, with 0 for a horse that did not move.")
            continue
        lengths = number_in(cell)
        if lengths is not None and (2 * lengths).is_integer():
            halves.append(int(2 * lengths))
        else:
            record.fault(suit, not_a(cell, "distance in half lengths, such as 2 or 2.5"))
    if len(halves) < len(SUITS):
        return None
    try:
        return finish_of(halves, course)
    except ImpossibleFinish as error:
        record.fault("", str(error))
        return None
