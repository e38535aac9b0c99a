"""The schedule and the standings, kept until the event changes. Never for use after a write."""

from dataclasses import replace
from operator import attrgetter

from tournament.events.latest import kept_by_revision
from tournament.models import Event, Result
from tournament.models.whist import stored_sheet
from tournament.whist.reports.schedule import RESULT, Schedule, schedule_of
from tournament.whist.reports.standings import Standings, standings_of

_last_seen = kept_by_revision(lambda event: [schedule_of(event)], attrgetter("draw_revision"))


@kept_by_revision
def latest_schedule(event: Event) -> Schedule:
    """After a score, which is nearly every change, only that table is read again."""
    seen = _last_seen(event)
    seen[0] = _caught_up(seen[0], event)
    return seen[0]


@kept_by_revision
def latest_standings(event: Event) -> Standings:
    return standings_of(latest_schedule(event))


def _caught_up(schedule: Schedule, event: Event) -> Schedule:
    if schedule.event.revision == event.revision:
        return schedule
    games, last = list(schedule.games), schedule.last_result
    newer = Result.objects.filter(id__gt=last, table__event=event, current=True)
    for result, game, number, version, state, *sheet in newer.values_list(
        "id", "table__game", "table__number", *RESULT
    ):
        tables = list(games[game - 1].tables)
        stored = {"version": version, "state": state, "sheet": stored_sheet(*sheet)}
        tables[number - 1] = replace(tables[number - 1], **stored)
        games[game - 1], last = replace(games[game - 1], tables=tuple(tables)), max(last, result)
    sittings = (
        replace(each, games=tuple(games[game.number - 1] for game in each.games))
        for each in schedule.sittings
    )
    return replace(schedule, event=event, sittings=tuple(sittings), last_result=last)
