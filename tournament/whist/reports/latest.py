"""The schedule and the standings, cached until the event changes."""

from tournament.events.cache import cached_by_revision
from tournament.models import Event
from tournament.whist.reports.schedule import Schedule, schedule_from_cached_games
from tournament.whist.reports.standings import Standings, standings_of


@cached_by_revision
def latest_schedule(event: Event) -> Schedule:
    return schedule_from_cached_games(event)


@cached_by_revision
def latest_standings(event: Event) -> Standings:
    return standings_of(latest_schedule(event))
