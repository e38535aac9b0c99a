"""Tables and constraints. The rules for changing them are in each feature's actions."""

from tournament.models.attendance import Absence, Penalty
from tournament.models.club import Club, MergedUid, Player
from tournament.models.drive import CardResult, DriveSettings
from tournament.models.event import Entry, Event, KeptLinks, Printing, Run, Team
from tournament.models.history import Change, Draft, State, Version
from tournament.models.knockout import HeadStart, KnockoutSettings, MatchResult
from tournament.models.pairs_knockout import PairsKnockoutSettings, PairsMatchResult
from tournament.models.paper import PaperResult
from tournament.models.prizes import Cut, PrizeRule
from tournament.models.seasons import Season, SeasonEvent, SeasonGuest
from tournament.models.whist import Result, Seat, SittingDate, Table, WhistSettings

__all__ = [
    "Absence",
    "CardResult",
    "Change",
    "Club",
    "Cut",
    "Draft",
    "DriveSettings",
    "Entry",
    "Event",
    "HeadStart",
    "KeptLinks",
    "KnockoutSettings",
    "MatchResult",
    "MergedUid",
    "PairsKnockoutSettings",
    "PairsMatchResult",
    "PaperResult",
    "Penalty",
    "Player",
    "Printing",
    "PrizeRule",
    "Result",
    "Run",
    "Season",
    "SeasonEvent",
    "SeasonGuest",
    "Seat",
    "SittingDate",
    "State",
    "Table",
    "Team",
    "Version",
    "WhistSettings",
]
