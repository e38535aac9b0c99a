"""The Excel workbook of a knockout of pairs."""

from collections.abc import Iterator

from scoring.whist import ScoreSheet
from tournament.brackets.reader import RESULTS_SHEET
from tournament.brackets.workbook import MARK, add_places, name_cell
from tournament.events.export_marks import mark_for
from tournament.files.spreadsheet import Book, Column, Value, add_sheet, new_workbook
from tournament.models import Event
from tournament.pairs_knockout.games_needed import games_to_allow_for
from tournament.pairs_knockout.marks import marked_match
from tournament.pairs_knockout.match import PairsMatch
from tournament.pairs_knockout.reports import PairsBracket
from tournament.scores.marks import marked
from tournament.scores.workbook import BothSidesColumns, ScoreColumns, score_columns_for

BEFORE_THE_SCORE = [
    Column("Match", "small"),
    Column("Game", "small"),
    Column("Round", "text", widest=22),
    Column("North–South", "text", widest=34),
    Column("East–West", "text", widest=34),
]
AFTER_THE_SCORE = [
    Column("Winner", "text", widest=34, narrowest=14),
    Column("Ending", "text", narrowest=12),
    Column("Game won by", "text", is_quiet=True, widest=34),
    Column("Match won by", "text", is_quiet=True, widest=34),
    MARK,
]


def pairs_workbook(bracket: PairsBracket) -> bytes:
    book = new_workbook(bracket.event.name)
    add_places(book, bracket, entrants_title="Pair")
    _add_matches(book, bracket)
    return book.as_bytes()


def _add_matches(book: Book, bracket: PairsBracket) -> None:
    """Add the games. The header is the first row, as this sheet is also a file of results."""
    settings = bracket.event.pairs_knockout
    score_sheets = []
    for match in bracket.needed:
        score_sheets += [game.sheet for game in match.games if game.sheet]
    scores = score_columns_for(settings.scoring, settings.hands, score_sheets)
    rows: list[list[Value]] = []
    for match in bracket.needed:
        rows += _rows(bracket.event, match, scores)
    columns = [*BEFORE_THE_SCORE, *scores.headings(), *AFTER_THE_SCORE]
    sheet = add_sheet(book, RESULTS_SHEET, columns, rows, frozen_columns=2)
    scores.accept_only_the_possible(sheet, len(BEFORE_THE_SCORE) + 1, len(rows))


def _rows(
    event: Event, match: PairsMatch, scores: ScoreColumns | BothSidesColumns
) -> Iterator[list[Value]]:
    """Yield a row for each game, then one for an ending or an empty one for each game to come."""
    pairs = [name_cell(side.entrant) for side in match.sides]
    match_mark = mark_for(event, marked_match(match))

    def row(
        game: int | None,
        sheet: ScoreSheet | None = None,
        *,
        winner: str | None = None,
        ending: str | None = None,
        won_by: str | None = None,
    ) -> list[Value]:
        start: list[Value] = [match.number, game, match.round_name, *pairs]
        # The import weighs a whole match by its mark. The reader of scores needs the row's own.
        marks = f"{match_mark} {mark_for(event, marked(sheet))}"
        end = [winner, ending, won_by, name_cell(match.winner), marks]
        return [*start, *scores.cells(sheet, counts=True), *end]

    for game in match.games:
        won_by = name_cell(game.winner) or "Drawn"
        # A score stands without its winner, so that a correction cannot contradict it.
        winner = None if game.sheet else won_by
        yield row(game.number, game.sheet, winner=winner, won_by=won_by)
    if match.ending:
        yield row(None, winner=name_cell(match.winner), ending=match.ending.title())
    elif match.is_decided and not match.has_both:
        yield row(None, won_by=match.how)
    else:
        for number in range(len(match.games) + 1, games_to_allow_for(match) + 1):
            yield row(number)
