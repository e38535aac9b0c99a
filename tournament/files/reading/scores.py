"""Reading a file or a paste that has a name and a score on each row."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import partial

from tournament.errors import Refusal
from tournament.files.reading.columns import (
    FileLayout,
    FoundTable,
    Reading,
    Record,
    column_for,
    find_table,
    no_header,
    number_in,
    reduced,
)
from tournament.files.reading.formats import grids_in
from tournament.files.reading.grid import Grid, Line
from tournament.files.reading.names import looks_like_a_name
from tournament.files.reading.score_cell import score_in
from tournament.words import clean

# Whatever begins as a number is the score, so that "Ann Lee 15o" is refused and not passed over.
_NAME_AND_SCORE = re.compile(
    r"(?:\d{1,3}[.)=]? )?(?P<name>\D{1,200}?(?: \(\d+\))?)(?::| [-–—])? "
    r"(?P<score>-?\d.*|(?i:abs(ent)?\.?)|[-–—x])"
)
_ENDS_IN_ITS_OWN_NUMBER = re.compile(r"(guest|visitor|player|table|week) \d+", re.I)
# For each column, a pattern for its heading without spaces or punctuation.
_HEADINGS = {
    "name": "(full)?names?|(players?|members?)(name)?",
    "score": "(total|final)?(scores?|points|tricks)|total|result",
    "mark": "exportedas",
}
SCORES = FileLayout(
    partial(column_for, _HEADINGS), lambda columns, *_: {"name", "score"} <= columns, ["Scores"]
)
_BARE_COLUMNS = {0: "name", 1: "score"}


@dataclass(frozen=True)
class ScoreRow:
    """One row of the file that has a score."""

    number: int
    name: str
    score: Decimal
    # What the workbook was exported with.
    mark: str


def read_scores(data: bytes | str) -> Reading[ScoreRow]:
    """Read every row that has a score, and note the problems of those that cannot be read."""
    grids = grids_in(data)
    table = find_table(grids, SCORES) or table_without_a_header(grids)
    if not table:
        raise no_header(grids, "“name” and “score”")
    reading = Reading[ScoreRow]()
    reading.ignore(table.other_headings)
    for record in table.records(reading):
        score = score_of(record)
        if score is None:
            continue
        if name := clean(record.cells.get("name", "")):
            mark = record.cells.get("mark", "")
            reading.rows.append(ScoreRow(record.line.number, name, score, mark))
        else:
            record.fault("", "The row has a score, but does not say whose.")
    return reading


def score_of(record: Record) -> Decimal | None:
    """Return a row's score. An absence gives None, and so does a fault, which is noted."""
    try:
        return score_in(record.cells.get("score", ""))
    except Refusal as refusal:
        record.fault("score", str(refusal))
        return None


def table_without_a_header(grids: Sequence[Grid]) -> FoundTable | None:
    """Return two bare columns of names and scores, or else lines such as "Ann Lee 150"."""
    if grids and not grids[0].sheet:
        grids = [*grids, replace(grids[0], lines=partial(_split_lines, grids[0]))]
    for grid in grids:
        lines = list(grid.lines())
        has_two_columns = all(max(line.cells) <= 1 for line in lines)
        if has_two_columns and any(map(_is_a_name_and_a_score, lines)):
            return FoundTable(grid, Line(0, _BARE_COLUMNS), _BARE_COLUMNS)
    return None


def _is_a_name_and_a_score(line: Line) -> bool:
    name = line.cells.get(0, "")
    score = line.cells.get(1, "").removeprefix("-")
    # The comma in "Ann Lee 61,5" is no separator.
    if not looks_like_a_name(name) or name[-1].isdigit():
        return False
    return number_in(score) is not None or score.lower() == "abs"


def _split_lines(grid: Grid) -> Iterator[Line]:
    """Yield each line as a name and a score. A line with no figure in it is an absence."""
    for line in grid.lines():
        # The comma in "Ann Lee 61,5" has been taken for a separator, and is put back.
        text = clean(grid.separator.join(line.cells.values()))
        is_header = all(SCORES.column(reduced(word)) for word in text.split())
        if not is_header:
            yield Line(line.number, _cells_in(text))


def _cells_in(text: str) -> dict[int, str]:
    if _ENDS_IN_ITS_OWN_NUMBER.fullmatch(text):
        return {0: text}
    if match := _NAME_AND_SCORE.fullmatch(text):
        return {0: match["name"], 1: match["score"]}
    if re.search(r"\d", re.sub(r"\(\d+\)$", "", text)):
        # It is refused as a score, which names the row.
        return {1: text}
    return {0: text}
