"""The Excel workbook of a knockout."""

from collections.abc import Iterator
from itertools import zip_longest

from scoring.ascot.finish import SUITS
from tournament.brackets.reader import RESULTS_SHEET
from tournament.brackets.workbook import MARK, add_places, name_cell
from tournament.events.export_marks import mark_for
from tournament.files.spreadsheet import Book, Column, Value, add_sheet, new_workbook
from tournament.knockout.match import Match, results_in
from tournament.knockout.reports import Bracket

MATCHES = [
    Column("Match", "small"),
    *(Column(title, "text", widest=22) for title in ("Round", "Black", "Red")),
    *(Column(suit.title(), "small") for suit in SUITS),
    *(Column(title, "text", widest=22) for title in ("Winner", "Ending")),
    Column("Verdict", "text", is_quiet=True),
    *(Column(f"{what} won by", "text", is_quiet=True, widest=22) for what in ("Race", "Match")),
    MARK,
]
# These come last, and only where they apply, so that every other column keeps its letter.
HEAD_START = Column("Head start", "small")
TERMS = Column("Terms", "text", is_quiet=True)


def knockout_workbook(bracket: Bracket) -> bytes:
    book = new_workbook(bracket.event.name)
    _add_places(book, bracket)
    _add_matches(book, bracket)
    return book.as_bytes()


def _add_places(book: Book, bracket: Bracket) -> None:
    own_columns = []
    if bracket.has_head_starts:
        own_columns.append((HEAD_START, lambda entrant: bracket.head_start_of(entrant) / 2 or None))
    deals = bracket.event.knockout.deals
    remark = f"A race is {deals} deals." if deals > 1 else ""
    add_places(book, bracket, entrants_title="Player", own_columns=own_columns, remark=remark)


def _add_matches(book: Book, bracket: Bracket) -> None:
    has_terms = any(match.terms for match in bracket.matches)
    columns = [*MATCHES, TERMS] if has_terms else MATCHES
    rows = []
    for match in bracket.needed:
        mark = mark_for(bracket.event, results_in(match))
        for start, race in zip_longest(_rows(match), match.races):
            row = [*start, name_cell(race.winner if race else None), name_cell(match.winner), mark]
            if has_terms:
                row.append(match.terms or None)
            rows.append(row)
    add_sheet(book, RESULTS_SHEET, columns, rows, frozen_columns=1)


def _rows(match: Match) -> Iterator[list[Value]]:
    """Yield a row for each race, and one more for an ending or for a race still to come.

    Each has the columns from Match to Verdict.
    """
    names = [name_cell(side.entrant) for side in (match.black, match.red)]
    start: list[Value] = [match.number, match.round_name, *names]
    no_finish = [None] * len(SUITS)
    for race in match.races:
        if race.finish:
            # As with whist, the finish stands alone, so that a correction cannot contradict it.
            lengths = [horse / 2 for horse in race.finish.horses]
            yield [*start, *lengths, None, None, race.finish.verdict]
        else:
            yield [*start, *no_finish, str(race.winner), None, None]
    if match.sheet.ending:
        yield [*start, *no_finish, name_cell(match.winner), match.sheet.ending.title(), None]
    elif not (match.has_both and match.is_decided):
        yield [*start, *no_finish, None, None, match.how if match.is_decided else None]
