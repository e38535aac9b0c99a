"""Scores and penalties in words."""

from collections.abc import Sequence
from dataclasses import astuple

from scoring.whist import ScoreSheet
from tournament.events.entrants import side_name
from tournament.models import State
from tournament.words import count, listed


def adjustment(hands: int, tricks: int) -> str:
    amounts = ((hands, "hand"), (tricks, "trick"))
    return listed(f"{'+' if n > 0 else '−'}{count(abs(n), what)}" for n, what in amounts if n)


def outcome(sheet: ScoreSheet | None, players: Sequence[object]) -> str:
    """A table's score in words, from the winners' side."""
    if sheet is None:
        return "No score"
    if sheet.score is None:
        return f"Unfinished: {sheet.hands_entered} of {count(sheet.length, 'hand')} entered"
    won, lost, winners = sheet.score, sheet.score.other_side, players[:2]
    if won.margin < 0:
        won, lost, winners = lost, won, players[2:]
    figures = (
        f"{count(won.hands_won, 'hand')} and {count(won.tricks_won, 'trick')} "
        f"to {lost.hands_won} and {lost.tricks_won}"
    )
    return f"{side_name(winners)} {'won' if won.margin else 'drew'}, {figures}"


def described(sat: object, credited: object) -> str:
    """Who sits in a seat, and for whom if the score is another's."""
    return str(sat) if sat == credited else f"{sat} (for {credited})"


def marked(sheet: ScoreSheet | None, state: str = "") -> object:
    """What a workbook's mark is made from."""
    if state == State.VOID:
        return state
    return sheet and [sheet.hands, sheet.score and astuple(sheet.score)]
