"""Tables and constraints. The rules for changing them are in `tournament.actions`."""

from tournament.models.attendance import Absence, Cut, Penalty
from tournament.models.club import Entry, Event, Player, Printing, Sitting
from tournament.models.history import Change, Draft, State
from tournament.models.knockout import MatchResult
from tournament.models.whist import Result, Seat, Table

__all__ = [
    "Absence",
    "Change",
    "Cut",
    "Draft",
    "Entry",
    "Event",
    "MatchResult",
    "Penalty",
    "Player",
    "Printing",
    "Result",
    "Seat",
    "Sitting",
    "State",
    "Table",
]
