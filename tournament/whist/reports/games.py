"""Games as the estimate of skill takes them: by the members who really sat, before penalties."""

from collections.abc import Sequence
from datetime import date
from functools import cache
from itertools import chain
from operator import attrgetter

from django.db.models import Count, Exists, OuterRef

from scoring.skill import Game
from scoring.totals import Totals
from tournament.events.cache import cached_in_bulk
from tournament.events.rankings import GameWithoutTricks
from tournament.models import Event, Result, Seat, State
from tournament.models.whist import SittingDate
from tournament.storage.reading import consistent_read, grouped
from tournament.whist.reports.schedule import Schedule


def games_in(schedule: Schedule) -> list[Game]:
    """Return every game that counts in one event, and whose tricks are known."""
    games = []
    for sitting in schedule.sittings:
        day = schedule.day_of(sitting)
        for table in chain.from_iterable(game.tables for game in sitting.games):
            sheet = table.sheet
            if sheet and table.score and sheet.tricks_won is not None:
                north, south, east, west = (player.player_id for player in table.players)
                games.append(
                    Game(day, (north, south), (east, west), sheet.length, sheet.tricks_won)
                )
    return games


def games_without_tricks_in(schedule: Schedule) -> list[GameWithoutTricks]:
    """Return the games that count in one event, but that `games_in` leaves out."""
    games = []
    for table in schedule.tables:
        if table.sheet and isinstance(table.score, Totals) and table.sheet.tricks_won is None:
            north, south, east, west = (player.player_id for player in table.players)
            games.append(GameWithoutTricks((north, south), (east, west), table.score.margin))
    return games


def count_games_without_tricks() -> dict[Event, int]:
    """Return how many such games each event has, if it has any, the latest event first."""
    events = Event.objects.filter(
        tables__results__current=True,
        tables__results__state=State.COUNTED,
        tables__results__tricks_won=None,
    ).annotate(games=Count("tables__results"))
    return {event: event.games for event in events.order_by("-date", "-id")}


def events_with_known_tricks() -> list[Event]:
    """Return the events for which `games_in` has at least one game."""
    results = Result.objects.filter(
        table__event=OuterRef("id"), current=True, state=State.COUNTED, tricks_won__isnull=False
    )
    return list(Event.objects.filter(Exists(results), kind="whist"))


@consistent_read()
def games_in_the_club() -> list[Game]:
    """Return every game that counts in any of the club's whist events."""
    events = Event.objects.filter(kind="whist").only("revision").order_by("id")
    games_by_event = _games_by_event(list(events))
    return list(chain.from_iterable(games_by_event.values()))


@cached_in_bulk
def _games_by_event(uncached: Sequence[Event]) -> dict[int, list[Game]]:
    """Return what `games_in` would for each event, by its id, without building the schedules."""
    events = Event.objects.select_related("whist").in_bulk([event.id for event in uncached])
    dates = grouped(
        SittingDate.objects.filter(event__in=events).order_by("number"), attrgetter("event_id")
    )

    @cache
    def day_of(event_id: int, game: int) -> date:
        event = events[event_id]
        sitting = event.whist.sitting_of(game)
        for sitting_date in reversed(dates[event_id]):
            if sitting_date.number <= sitting:
                return sitting_date.date
        return event.date

    counted = Result.objects.filter(table__event__in=events, current=True, state=State.COUNTED)
    counted = counted.exclude(tricks_won=None)
    results = counted.order_by("table").values_list(
        "table__event", "table__game", "hands_played", "tricks_won"
    )
    seats = Seat.objects.filter(table__in=counted.values("table")).order_by("table", "position")
    # There are four seats to a table, in the same order as the results.
    player_ids = list(seats.values_list("sat__player", flat=True))
    north_souths = zip(player_ids[0::4], player_ids[1::4], strict=True)
    east_wests = zip(player_ids[2::4], player_ids[3::4], strict=True)
    games: dict[int, list[Game]] = {event_id: [] for event_id in events}
    for result, north_south, east_west in zip(results, north_souths, east_wests, strict=True):
        event_id, game, hands, tricks = result
        day = day_of(event_id, game)
        games[event_id].append(Game(day, north_south, east_west, hands or 0, tricks or 0))
    return games
