"""Reports kept until the event's revision changes, for pages that a whole hall asks for.

Never use them inside an action, which must see its own writes. An event that has only been read
from the database, and not changed, is the key.
"""

from dataclasses import dataclass, field
from functools import lru_cache

from tournament.models import Event
from tournament.reports.bracket import Bracket, bracket_of
from tournament.reports.routes import Rest, Stop, routes_through
from tournament.reports.schedule import Schedule, schedule_of
from tournament.reports.standings import Standings, standings_of

KEPT = 4


@dataclass(frozen=True)
class _Revision:
    token: str
    event: Event = field(compare=False)


def latest_schedule(event: Event) -> Schedule:
    return _schedule(_Revision(event.revision, event))


def latest_standings(event: Event) -> Standings:
    return _standings(_Revision(event.revision, event))


def latest_route(event: Event, entry_id: int) -> list[Stop | Rest]:
    return _routes(_Revision(event.revision, event)).get(entry_id, [])


def latest_bracket(event: Event) -> Bracket:
    return _bracket(_Revision(event.revision, event))


@lru_cache(KEPT)
def _schedule(revision: _Revision) -> Schedule:
    return schedule_of(revision.event)


@lru_cache(KEPT)
def _standings(revision: _Revision) -> Standings:
    return standings_of(_schedule(revision))


@lru_cache(KEPT)
def _routes(revision: _Revision) -> dict[int, list[Stop | Rest]]:
    return {who.id: stops for who, stops in routes_through(_schedule(revision).games).items()}


@lru_cache(KEPT)
def _bracket(revision: _Revision) -> Bracket:
    return bracket_of(revision.event)
