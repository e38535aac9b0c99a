"""What the reader of league sheets returns, and the questions that it may ask instead."""

import datetime
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple

from tournament import limits
from tournament.files.reading.problems import Unreadable


class LeagueNight(NamedTuple):
    """One night of a sheet. If several share a date, their turns are 1, 2 and so on."""

    date: datetime.date
    turn: int = 1


@dataclass(frozen=True)
class LeagueRow:
    """One person's scores. A night on which they were absent has no entry."""

    # The row of the file, counted from 1. In a list it is the person's first row.
    number: int
    name: str
    figures: dict[LeagueNight, Decimal]
    # What the sheet itself gives as their total.
    total: Decimal | None = None

    @property
    def scores(self) -> dict[datetime.date, Decimal]:
        """Their score on the first night of each date. `figures` has any further nights too."""
        return {night.date: score for night, score in self.figures.items() if night.turn == 1}


@dataclass(frozen=True)
class LeagueSheet:
    """The people of a league sheet who have a score, and notes on how it was read."""

    rows: list[LeagueRow]
    notes: list[str]
    # The words above the header that best name the league, if there are any.
    title: str = ""

    @property
    def nights(self) -> list[LeagueNight]:
        """The nights on which anyone has a score, from the earliest."""
        nights: set[LeagueNight] = set()
        for row in self.rows:
            nights.update(row.figures)
        return sorted(nights)

    @property
    def dates(self) -> list[datetime.date]:
        """The dates of those nights, each given once."""
        return sorted({night.date for night in self.nights})


class Question(StrEnum):
    """What a sheet leaves open. Each value is the argument of `read_league` that settles it."""

    DAY_FIRST = "day_first"
    FIRST_DATE = "first_date"


class NeedsAnswer(Unreadable):
    """The refusal of a sheet whose dates can be told once a question has been answered."""

    def __init__(self, question: Question, message: str) -> None:
        super().__init__(message)
        self.question = question


def check_size(*, people: int = 0, nights: int = 0) -> None:
    """Refuse a sheet that has too many people or nights."""
    if people > limits.LEAGUE_PEOPLE:
        raise Unreadable(f"The sheet has more than the limit of {limits.LEAGUE_PEOPLE} people.")
    if nights > limits.LEAGUE_NIGHTS:
        raise Unreadable(f"The sheet has more than the limit of {limits.LEAGUE_NIGHTS} nights.")
