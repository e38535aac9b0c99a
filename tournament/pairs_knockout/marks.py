"""What an exported workbook remembers of a match. Workbooks depend on the form of these values."""

from scoring.knockout import Ending
from scoring.whist import ScoreSheet
from tournament.pairs_knockout.match import PairsMatch
from tournament.scores.marks import marked


def marked_row(sheet: ScoreSheet | None, winner: str, ending: Ending | None) -> object:
    return [marked(sheet), winner, ending]


def marked_match(match: PairsMatch) -> list[object]:
    """Return what is marked of each row that has a result in the workbook."""
    rows = []
    for game in match.games:
        winner = "" if game.sheet else str(game.winner)
        rows.append(marked_row(game.sheet, winner, None))
    if match.ending:
        rows.append(marked_row(None, str(match.winner or ""), match.ending))
    return rows
