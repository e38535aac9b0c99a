"""A file of the results of a knockout of pairs: a row for each game.

The upper pair is North-South, so a row's score is read as that of any table.
"""

from dataclasses import dataclass, replace
from functools import partial
from operator import attrgetter

from scoring.scorings.row import Scoring
from scoring.whist import ScoreSheet
from tournament.brackets.reader import (
    RESULTS_SHEET,
    SPELLINGS,
    MatchRow,
    ending_in,
    match_number_in,
)
from tournament.files.reading.columns import FileLayout, Reading, Record
from tournament.files.reading.problems import Problem
from tournament.scores.reader import headings
from tournament.scores.reader.finding import find_scores
from tournament.scores.reader.headings import SEATS, SIDES
from tournament.scores.reader.rows import ScoreReader
from tournament.storage.reading import grouped

_SPELLINGS = SPELLINGS | {
    "winner": "winners?|wonby|winningpair",
    "game": "game(no|num|number|nr)?",
    # These are in our own workbook and listing, to be read by people.
    "round": "round",
    "bracket": "bracket",
    "game won by": "gamewonby",
    "match won by": "matchwonby",
}
# The columns that say nothing about a table's score.
_NOT_OF_THE_SCORE = _SPELLINGS.keys() - {"match", "mark"}


@dataclass(frozen=True, kw_only=True)
class GameRow(MatchRow):
    """A row that gives a game, or an ending."""

    # Which game of the match it is, if the row says.
    game: int | None
    sheet: ScoreSheet | None
    # Whichever seats or sides the row names.
    names: dict[str, str]


def read_games(data: bytes | str, scoring: Scoring, hands: int) -> Reading[GameRow]:
    """Read every row that has a result, and note the problems of those that cannot be read."""
    needs = f"“match”, and “winner” or the score: {headings.columns_needed(scoring)}"
    table = find_scores(data, scoring, _layout, needs)
    reading = Reading[GameRow]()
    records = list(table.records(reading))
    # Who plays in a match is not known until the earlier ones are stored, so a name cannot say
    # whose a score is.
    reader = ScoreReader(scoring, hands, ("match",), players_at=lambda match: ())
    scores = reader.read_records(table, [_score_in(record) for record in records], reading)
    sheets = {score.record.line.number: score.sheet for score in scores}
    faulty_rows = {problem.row for problem in reading.problems}
    for record in records:
        sheet = sheets.get(record.line.number)
        has_result = sheet is not None or "winner" in record.cells or "ending" in record.cells
        if not has_result or record.line.number in faulty_rows:
            continue
        if row := _row(record, sheet):
            reading.rows.append(row)
    _put_in_order(reading)
    return reading


def _layout(scoring: Scoring) -> FileLayout:
    def is_header(columns: set[str], *_: object) -> bool:
        has_result = "winner" in columns or headings.has_score_columns(scoring, columns)
        return "match" in columns and has_result

    spellings = _SPELLINGS | headings.spellings_for(scoring)
    return FileLayout(partial(_column, spellings), is_header, [RESULTS_SHEET])


def _column(spellings: dict[str, str], heading: str) -> str | None:
    by_compass = heading.replace("upper", "ns").replace("lower", "ew")
    return headings.column_headed(spellings, by_compass)


def _score_in(record: Record) -> Record:
    cells = {name: cell for name, cell in record.cells.items() if name not in _NOT_OF_THE_SCORE}
    return replace(record, cells=cells)


def _row(record: Record, sheet: ScoreSheet | None) -> GameRow | None:
    problems_before = len(record.problems)
    cells = record.cells
    match = match_number_in(record)
    game = record.whole("game")
    ending = ending_in(record, "score", has_figures=sheet is not None)
    if sheet and sheet.score is None:
        reason = (
            f"The game has only {sheet.hands_entered} of its {sheet.length} hands. "
            "Give the rest, or fill in “hands played”."
        )
        record.fault("", reason)
    if match is None or len(record.problems) > problems_before:
        return None
    # The cell has the match's mark, and then one of the row's own score for `ScoreReader`.
    mark, _, _ = cells.get("mark", "").partition(" ")
    return GameRow(
        number=record.line.number,
        match=match,
        game=game,
        sheet=sheet,
        winner=cells.get("winner", ""),
        ending=ending,
        names={column: cells[column] for column in (*SEATS, *SIDES) if column in cells},
        mark=mark,
    )


def _put_in_order(reading: Reading[GameRow]) -> None:
    """Sort a match's rows if they all say which game they are. Fault a game that is out of turn."""
    # A row that could not be read leaves a gap, which is no second fault.
    has_every_row = not reading.problems
    rows_by_match = grouped(reading.rows, attrgetter("match"))
    reading.rows = []
    for rows in rows_by_match.values():
        games = [row for row in rows if not row.ending]
        if games and all(row.game for row in games):
            rows.sort(key=lambda row: (row.ending is not None, row.game or 0))
        reading.rows += rows
        if has_every_row:
            reading.problems += _first_out_of_turn(rows)


def _first_out_of_turn(rows: list[GameRow]) -> list[Problem]:
    for position, row in enumerate(rows, 1):
        if row.ending or row.game in (None, position):
            continue
        reason = (
            f"This is game {row.game} of match {row.match}, but game {position} comes next. "
            "Give each of a match’s games once, numbered from 1."
        )
        return [Problem(row.number, "game", reason)]
    return []
