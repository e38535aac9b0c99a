"""A whist event as it stands: its sittings, games and tables, with their current results.

`report.py` holds the dataclasses, and `query.py` reads them from the database.
"""

from tournament.whist.reports.schedule.query import (
    schedule_from_cached_games,
    schedule_of,
    schedules_of,
)
from tournament.whist.reports.schedule.report import (
    POSITIONS,
    Game,
    PenaltyLine,
    Schedule,
    Sitting,
    TableGame,
    lineup_of,
    table_slug,
)

__all__ = [
    "POSITIONS",
    "Game",
    "PenaltyLine",
    "Schedule",
    "Sitting",
    "TableGame",
    "lineup_of",
    "schedule_from_cached_games",
    "schedule_of",
    "schedules_of",
    "table_slug",
]
