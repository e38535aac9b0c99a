"""A table's score in words."""

from collections.abc import Sequence

from scoring.totals import Totals
from scoring.whist import Score, ScoreSheet
from tournament.events.entrants import side_name
from tournament.words import count, with_minus


def outcome(sheet: ScoreSheet | None, players: Sequence[object]) -> str:
    """Word a score from the winners' side. The players are North, South, East and West."""
    if sheet is None:
        return "No score"
    if sheet.score is None:
        return f"Unfinished: {sheet.hands_entered} of {count(sheet.length, 'hand')} entered"
    if sheet.score.margin >= 0:
        winners = players[:2]
        won = sheet.score
    else:
        winners = players[2:]
        won = sheet.score.other_side
    return f"{side_name(winners)} {'won' if won.margin else 'drew'}, {figures(won)}"


def figures(score: Score | Totals) -> str:
    """Word one side's score against the other's, as in "10 points to 7"."""
    if isinstance(score, Totals):
        return f"{count(score.own, score.unit)} to {with_minus(score.other)}"
    other = score.other_side
    return (
        f"{count(score.hands_won, 'hand')} and {count(score.tricks_won, 'trick')} "
        f"to {other.hands_won} and {other.tricks_won}"
    )
