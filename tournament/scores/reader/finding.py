"""Finding the table of scores in a file, or saying what the file lacks."""

from collections.abc import Callable, Sequence

from scoring.scorings import SCORINGS
from scoring.scorings.row import Scoring
from tournament.files.reading.columns import FileLayout, FoundTable, find_table, no_header
from tournament.files.reading.formats import grids_in
from tournament.files.reading.grid import Grid
from tournament.files.reading.problems import Problem, Unreadable
from tournament.scores.reader import headings
from tournament.words import listed

LayoutFor = Callable[[Scoring], FileLayout]


def find_scores(
    data: bytes | str, scoring: Scoring, layout_for: LayoutFor, needs: str
) -> FoundTable:
    """Return the file's table, or raise `Unreadable`. `needs` names the columns it should have."""
    grids = grids_in(data)
    if table := find_table(grids, layout_for(scoring)):
        return table
    _refuse_another_scoring(grids, scoring, layout_for)
    raise no_header(grids, needs)


def _refuse_another_scoring(grids: Sequence[Grid], scoring: Scoring, layout_for: LayoutFor) -> None:
    """Raise `Unreadable` if the file has the header of some other scoring's results."""
    for other_scoring in SCORINGS.values():
        table = find_table(grids, layout_for(other_scoring))
        if table is None:
            continue
        score_columns = headings.score_columns(other_scoring)
        heading = next(text for name, text in table.headings.items() if name in score_columns)
        reason = (
            f"This file is for another scoring: the event counts {listed(scoring.nouns)}. "
            f"The file needs {headings.columns_needed(scoring)}."
        )
        raise Unreadable([Problem(table.header.number, heading, reason)])
