"""Games as the estimate of skill takes them: by the members who really sat, before penalties."""

from collections.abc import Mapping
from datetime import date
from functools import cache
from operator import attrgetter

from scoring.skill import Game
from tournament.models import Event, Result, Seat, State
from tournament.models.whist import SittingDate
from tournament.storage.reading import consistent_read, grouped
from tournament.whist.reports.schedule import Schedule


def games_in(schedule: Schedule) -> list[Game]:
    games = []
    for sitting in schedule.sittings:
        day = schedule.day_of(sitting)
        for table in (each for game in sitting.games for each in game.tables):
            if score := table.score:
                n, s, e, w = (each.player_id for each in table.players)
                games.append(Game(day, (n, s), (e, w), score.hands_played, score.tricks_won))
    return games


_kept: dict[int, tuple[str, list[Game]]] = {}


@consistent_read()
def games_in_the_club() -> list[Game]:
    """Only the events that have changed since it was last asked are read again."""
    whist = Event.objects.filter(kind="whist")
    revisions = dict(whist.order_by("id").values_list("id", "revision"))
    kept = _kept.copy()  # Another request may be at it too.
    stale = [id for id, revision in revisions.items() if kept.get(id, ("",))[0] != revision]
    for id, games in _read(whist.select_related("whist").in_bulk(stale)).items():
        kept[id] = _kept[id] = revisions[id], games
    return [game for id in revisions for game in kept[id][1]]


def _read(events: Mapping[int, Event]) -> dict[int, list[Game]]:
    """The same as `games_in`, but much quicker than making each event's schedule."""
    dates = grouped(SittingDate.objects.order_by("number"), attrgetter("event_id"))

    @cache
    def day_of(event: int, game: int) -> date:
        sitting = events[event].whist.sitting_of(game)
        return [
            events[event].date,
            *(each.date for each in dates[event] if each.number <= sitting),
        ][-1]

    counted = Result.objects.filter(table__event__in=events, current=True, state=State.COUNTED)
    results = counted.order_by("table").values_list(
        "table__event", "table__game", "hands_played", "tricks_won"
    )
    seats = Seat.objects.filter(table__in=counted.values("table")).order_by("table", "position")
    # Four to a table, in the same order as the results.
    sat = list(seats.values_list("sat__player", flat=True))
    sides = zip(sat[0::4], sat[1::4], strict=True), zip(sat[2::4], sat[3::4], strict=True)
    games: dict[int, list[Game]] = {id: [] for id in events}
    for (event, game, hands, tricks), side, other in zip(results, *sides, strict=True):
        games[event].append(Game(day_of(event, game), side, other, hands or 0, tricks or 0))
    return games
