"""What a file of results has in any knockout: a row's match, its winner, and any ending."""

from dataclasses import dataclass
from typing import TypeVar

from scoring.knockout import Ending
from tournament.files.reading.columns import Record, not_a

# For each column, a pattern for its heading.
SPELLINGS = {
    "match": "match(no|num|number|nr)?",
    "winner": "winner|wonby",
    "ending": "ending",
    "mark": "exportedas",
}
# The sheet of our own workbook that is also a file of results.
RESULTS_SHEET = "Matches"


@dataclass(frozen=True, kw_only=True)
class MatchRow:
    """One row of the file: a game or race, or an ending. Its `number` is the row's own."""

    number: int
    match: int
    # As the file has it. Whom it means is known only once the earlier matches are stored.
    winner: str
    ending: Ending | None
    # What the workbook was exported with.
    mark: str = ""


AnyRow = TypeVar("AnyRow", bound=MatchRow)


def match_number_in(record: Record) -> int | None:
    """Return the number of the row's match, or None after faulting the row."""
    if "match" not in record.cells:
        record.fault("match", "The row has a result, but does not say which match.")
    return record.whole("match")


def ending_in(record: Record, figures: str, *, has_figures: bool) -> Ending | None:
    """Return the row's ending, if it has one, and fault the row if it does not fit.

    `figures` is the game's word for what is entered of play, such as "lengths".
    """
    if "ending" not in record.cells:
        return None
    cell = record.cells["ending"]
    try:
        ending = Ending(cell.lower())
    except ValueError:
        record.fault("ending", not_a(cell, "walkover, withdrawal or “neither”"))
        return None
    has_winner = "winner" in record.cells
    needs_winner = ending is not Ending.NEITHER
    if has_figures or has_winner != needs_winner:
        record.fault("ending", f"An ending has no {figures}, and has a winner unless neither came.")
    return ending
