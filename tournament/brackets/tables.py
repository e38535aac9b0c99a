"""A knockout's places on a page."""

from typing import Any

from tournament.brackets.report import BaseBracket
from tournament.web.tables import BaseTable, column


class PlacesTable(BaseTable):
    """Every entrant, with their place and the round that they reached."""

    label = "Standings"
    place = column("Place", "rank")
    entrant = column("Player", "who")
    reached = column("Reached", "words")


class PairsPlacesTable(PlacesTable):
    """The same, where the entrants are pairs."""

    entrant = column("Pair", "who")


def places_table(bracket: BaseBracket[Any]) -> PlacesTable:
    table_class = PairsPlacesTable if bracket.is_of_pairs else PlacesTable
    return table_class(bracket.placings)
