"""Reading schedules from the database.

Nearly every page of a whist event needs its schedule, so tables and seats are read as plain values
and not as model instances.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain, groupby
from operator import attrgetter
from typing import Any, NamedTuple

from django.db import connection
from django.db.models import F

from tournament.events.cache import get_or_make_part
from tournament.events.entrants import Entrant, entrants_by_event
from tournament.models import Event, Penalty, Result, Seat, State, Table
from tournament.models.whist import SHEET_COLUMNS, SittingDate, stored_sheet
from tournament.storage.reading import consistent_read, grouped
from tournament.whist.reports.schedule.report import Game, PenaltyLine, Schedule, Sitting, TableGame

# North, South, East and West.
Players = tuple[Entrant, ...]
# Who sat, who is credited and who was drawn.
Seating = tuple[Players, Players, Players]

# One row for each game. The hall waits for this after every result, so SQLite packs a game's
# tables and their current results into one string, which is quick to fetch and to compare.
_GAMES_SQL = f"""
    SELECT t.event_id, t.game, COALESCE(MAX(r.id), 0), json_group_array(json_array(
        t.number, t.id, t.postponed, r.version, r.state,
        {", ".join(f"r.{column}" for column in SHEET_COLUMNS)}
    ))
    FROM {Table._meta.db_table} t
    JOIN {Event._meta.db_table} e ON e.id = t.event_id
    LEFT JOIN {Result._meta.db_table} r ON r.table_id = t.id AND r.current
    WHERE {{condition}}
    GROUP BY t.event_id, t.game
    ORDER BY t.event_id, t.game
"""


class _GameRow(NamedTuple):
    """A row of `_GAMES_SQL`."""

    event_id: int
    number: int
    last_result: int
    tables_json: str


@dataclass(frozen=True, eq=False)
class _Draws:
    """The parts of some events' schedules that no result changes.

    Two readings are never equal, because their entrants are compared by identity.
    """

    entrants_by_event: Mapping[int, tuple[Entrant, ...]]
    penalties_by_event: Mapping[int, list[PenaltyLine]]
    dates_by_event: Mapping[int, list[SittingDate]]
    seatings_by_table: Mapping[int, Seating]


def schedule_of(event: Event) -> Schedule:
    return schedules_of([event])[0]


@consistent_read()
def schedules_of(events: Sequence[Event]) -> list[Schedule]:
    """Return the events' schedules, in the same few queries however many events there are."""
    draws = _read_draws(events)
    placeholders = ", ".join(["%s"] * len(events))
    all_rows = _read_games(f"t.event_id IN ({placeholders})", [event.id for event in events])
    rows_by_event = grouped(all_rows, attrgetter("event_id"))
    schedules = []
    for event in events:
        rows = rows_by_event[event.id]
        games = [_game(event, draws, row) for row in rows]
        schedules.append(_schedule(event, draws, games, rows))
    return schedules


@consistent_read()
def schedule_from_cached_games(event: Event) -> Schedule:
    """Return what `schedule_of` does, but take the draw and each unchanged game from the cache."""
    rows = _read_games("t.event_id = %s AND e.draw_revision = %s", [event.id, event.draw_revision])
    if not rows:
        # The draw has changed since the event was read, so the cached one would not fit.
        return schedule_of(event)
    draws = get_or_make_part(event, "draw", event.draw_revision, partial(_read_draws, [event]))
    games = []
    for row in rows:
        # A game is made from these alone, so it can be used for as long as they are the same.
        revision = (draws, row)
        make_game = partial(_game, event, draws, row)
        games.append(get_or_make_part(event, f"game {row.number}", revision, make_game))
    return _schedule(event, draws, games, rows)


def _read_games(condition: str, parameters: Sequence[int | str]) -> list[_GameRow]:
    with connection.cursor() as cursor:
        cursor.execute(_GAMES_SQL.format(condition=condition), parameters)
        return [_GameRow(*row) for row in cursor.fetchall()]


def _read_draws(events: Sequence[Event]) -> _Draws:
    entrants = entrants_by_event(events, lettered=True)
    entrants_by_id = {entrant.id: entrant for entrant in chain.from_iterable(entrants.values())}
    dates = SittingDate.objects.filter(event__in=events)
    return _Draws(
        entrants_by_event=entrants,
        penalties_by_event=_read_penalties(events, entrants_by_id),
        dates_by_event=grouped(dates, attrgetter("event_id")),
        seatings_by_table=_read_seatings(events, entrants_by_id),
    )


def _read_seatings(
    events: Sequence[Event], entrants_by_id: Mapping[int, Entrant]
) -> dict[int, Seating]:
    """Return each table's seating, by the table's id."""
    seats = list(
        Seat.objects.filter(table__event__in=events)
        .order_by("table__event", "table__game", "table__number", "position")
        .values_list("table", "sat", "credited", "drawn")
    )
    table_ids = [table_id for table_id, _, _, _ in seats[::4]]
    sat = [entrants_by_id[entry_id] for _, entry_id, _, _ in seats]
    credited = [entrants_by_id[entry_id] for _, _, entry_id, _ in seats]
    drawn = [entrants_by_id[entry_id] for _, _, _, entry_id in seats]
    seatings = zip(_in_fours(sat), _in_fours(credited), _in_fours(drawn), strict=True)
    return dict(zip(table_ids, seatings, strict=True))


def _in_fours(players: Sequence[Entrant]) -> Iterator[Players]:
    return zip(players[0::4], players[1::4], players[2::4], players[3::4], strict=True)


def _read_penalties(
    events: Sequence[Event], entrants_by_id: Mapping[int, Entrant]
) -> dict[int, list[PenaltyLine]]:
    """Return each event's penalties, by the event's id."""
    penalties = Penalty.objects.filter(entry__event__in=events).order_by("game", "id")
    lines: dict[int, list[PenaltyLine]] = defaultdict(list)
    for penalty in penalties.annotate(event_id=F("entry__event")):
        line = PenaltyLine(
            id=penalty.id,
            entrant=entrants_by_id[penalty.entry_id],
            game=penalty.game,
            amounts=penalty.amounts,
            reason=penalty.reason,
        )
        lines[penalty.event_id].append(line)
    return lines


def _table(draws: _Draws, game: int, columns: Sequence[Any]) -> TableGame:
    number, table_id, postponed, version, state, hands_json, *totals = columns
    sat, credited, drawn = draws.seatings_by_table[table_id]
    if version:
        sheet = stored_sheet(json.loads(hands_json), *totals)
    else:
        version = 0
        state = State.CLEARED
        sheet = None
    return TableGame(
        table_id, game, number, sat, credited, drawn, bool(postponed), version, state, sheet
    )


def _game(event: Event, draws: _Draws, row: _GameRow) -> Game:
    tables = [_table(draws, row.number, columns) for columns in json.loads(row.tables_json)]
    # SQLite promises no order within a group.
    tables.sort(key=attrgetter("number"))
    penalties = draws.penalties_by_event[event.id]
    return Game(
        number=row.number,
        sitting=event.whist.sitting_of(row.number),
        tables=tuple(tables),
        entrants=draws.entrants_by_event[event.id],
        penalties_given=[penalty for penalty in penalties if penalty.game == row.number],
    )


def _schedule(
    event: Event, draws: _Draws, games: Iterable[Game], rows: Iterable[_GameRow]
) -> Schedule:
    return Schedule(
        event=event,
        entrants=draws.entrants_by_event[event.id],
        sittings=_sittings(event, games, draws.dates_by_event[event.id]),
        penalties=draws.penalties_by_event[event.id],
        last_result=max((row.last_result for row in rows), default=0),
    )


def _sittings(
    event: Event, games: Iterable[Game], dates: Sequence[SittingDate]
) -> tuple[Sitting, ...]:
    # The first sitting is on the event's own date, unless it has been given another.
    date_by_number = {1: event.date}
    for sitting_date in dates:
        date_by_number[sitting_date.number] = sitting_date.date
    sittings = []
    for number, games_of_sitting in groupby(games, key=attrgetter("sitting")):
        sittings.append(Sitting(number, date_by_number.get(number), tuple(games_of_sitting)))
    return tuple(sittings)
