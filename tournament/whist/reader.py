"""A file of whist results, in which a row gives the score of one game at one table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from scoring.scorings.of_1889 import OF_1889
from scoring.scorings.row import Scoring
from scoring.whist import ScoreSheet
from tournament import limits
from tournament.events.entrants import Entrant
from tournament.files.reading.columns import FileLayout, FoundTable, Reading
from tournament.scores.reader import headings
from tournament.scores.reader.finding import find_scores
from tournament.scores.reader.rows import ScoreReader
from tournament.whist.reports.schedule import Schedule, table_slug

_SPELLINGS = {
    "game": "game(no|num|number|nr)?",
    "round": "(round|rnd)(no|num|number|nr)?",
    "table": "(table|tbl)(no|num|number|nr)?",
}
# What a row and a hand's cell add to a saved workbook, as measured on ones that were typed full.
ROW_BYTES = 195
CELL_BYTES = 4.5


@dataclass(frozen=True)
class ScoreRow:
    """The score that one row of a file gives. `number` is the row's own, for messages."""

    number: int
    game: int
    table: int
    sheet: ScoreSheet
    # Whichever seats or sides the row names.
    names: dict[str, str]
    # What the workbook was exported with.
    mark: str = ""


def read_scores(
    data: bytes | str, hands: int, draw: Schedule | None = None, scoring: Scoring = OF_1889
) -> Reading[ScoreRow]:
    """Read a file. With the `draw`, a column may say whose score it is by the players' names."""
    needs = f"“game”, “table”, and {headings.columns_needed(scoring)}"
    table = find_scores(data, scoring, _layout, needs)
    reading = Reading[ScoreRow]()
    reader = ScoreReader(scoring, hands, ("game", "table"), partial(_players_at, draw))
    rows: dict[tuple[int, ...], ScoreRow] = {}
    for scored in reader.read(_with_one_column_for_the_game(table), reading):
        record = scored.record
        game, number = scored.address
        row = ScoreRow(record.line.number, game, number, scored.sheet, scored.names, scored.mark)
        first = rows.setdefault(scored.address, row)
        if (first.sheet, first.names) != (row.sheet, row.names):
            record.fault("", f"Row {first.number} has another score for this game and table.")
    reading.rows = list(rows.values())
    return reading


def _layout(scoring: Scoring) -> FileLayout:
    spellings = _SPELLINGS | headings.spellings_for(scoring)

    def is_header(columns: set[str], *_: object) -> bool:
        has_address = "table" in columns and not columns.isdisjoint({"game", "round"})
        return has_address and headings.has_score_columns(scoring, columns)

    return FileLayout(partial(headings.column_headed, spellings), is_header, ["Games"])


def _players_at(draw: Schedule | None, game: int, number: int) -> Sequence[Entrant]:
    """Return the four players at a table, or nobody if there is no draw or no such table."""
    if draw is None:
        return ()
    table = draw.by_slug.get(table_slug(game, number))
    return table.players if table else ()


def _with_one_column_for_the_game(table: FoundTable) -> FoundTable:
    """Take a column of rounds for the games, unless the file has a column of games too."""
    columns = {}
    for index, name in table.columns.items():
        if name != "round":
            columns[index] = name
        elif "game" not in table.headings:
            columns[index] = "game"
    return replace(table, columns=columns)


def size_warning(schedule: Schedule) -> str:
    """Return a warning if the filled-in workbook will be too large to import, or else nothing."""
    rows = len(schedule.by_slug)
    settings = schedule.event.whist
    hand_cells = settings.hands if settings.scoring.by_hand else 0
    bytes_in_a_row = ROW_BYTES + hand_cells * CELL_BYTES
    if rows * bytes_in_a_row <= limits.FILE_BYTES:
        return ""
    return (
        "Once it is filled in, this workbook will be too large to import. "
        "To bring its scores back, save the Games sheet as CSV UTF-8."
    )
