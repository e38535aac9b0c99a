"""Checking a sheet's own totals against our sums, which is how a secretary comes to trust it."""

from collections.abc import Sequence
from decimal import Decimal

from tournament.files.reading.league import LeagueRow
from tournament.words import count, figure_of, with_minus


def wrong_totals(rows: Sequence[LeagueRow]) -> list[str]:
    """Return a sentence on each row whose total is not the sum of its scores."""
    return [
        f"{row.name}’s total is {with_minus(figure_of(row.total))} in the sheet, "
        f"but the scores add up to {with_minus(figure_of(_sum(row)))}."
        for row in rows
        if row.total is not None and row.total != _sum(row)
    ]


def agreeing_totals(rows: Sequence[LeagueRow]) -> str:
    """Return a sentence that counts the totals that are right, or nothing if there are none."""
    totalled = [row for row in rows if row.total is not None]
    if not totalled:
        return ""
    agreeing = [row for row in totalled if row.total == _sum(row)]
    return f"Our sums agree with {len(agreeing)} of the sheet’s {count(len(totalled), 'total')}."


def _sum(row: LeagueRow) -> Decimal:
    return sum(row.figures.values(), Decimal())
