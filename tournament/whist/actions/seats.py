"""Writing a lineup down, as seats and absences."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, zip_longest

from tournament.draws.lineup import Cover, Four, Lineup
from tournament.models import Absence, Entry, Event, Penalty, Result, Seat, Table
from tournament.models.history import seating_of
from tournament.storage.bulk import insert_rows
from tournament.storage.rows import update


def lay_seats(event: Event, games: Mapping[int, Sequence[Four]]) -> None:
    """Seat these games. A table that exists already is used again, and so keeps its history."""
    wanted = {(g, n): four for g, tables in games.items() for n, four in enumerate(tables, 1)}
    ids = {(game, n): id for game, n, id in event.tables.values_list("game", "number", "id")}
    new = (Table(event=event, game=g, number=n) for g, n in wanted if (g, n) not in ids)
    ids |= {(table.game, table.number): table.id for table in Table.objects.bulk_create(new)}
    seats = [
        (ids[game, number], game, position, *occupant)
        for (game, number), four in wanted.items()
        for position, occupant in enumerate(four)
    ]
    insert_rows(Seat, ["table_id", "game", "position", "drawn_id", "sat_id", "credited_id"], seats)


def write_lineup(event: Event, before: Lineup, after: Lineup, puts_right: bool) -> None:
    changed = changed_games(before, after)
    _follow_the_tables(event, before, after, puts_right)
    Seat.objects.filter(table__event=event, game__in=changed).delete()
    lay_seats(event, {game: after.games[game - 1] for game in changed if game <= len(after.games)})
    event.tables.filter(game__in=changed, seats=None).delete()
    Penalty.objects.filter(entry__event=event, game__gt=len(after.games)).delete()
    for who, away in after.away.items():
        if away != before.away.get(who):
            Absence.objects.filter(entry=who).delete()
            Absence.objects.bulk_create(
                Absence(
                    entry_id=who,
                    first_game=first,
                    last_game=last,
                    substitute_id=cover.sat if cover else None,
                    credited_id=cover.credited if cover else None,
                )
                for first, last, cover in spells_away(after, who)
            )
    event.entries.exclude(stays_at=None).update(stays_at=None)
    for who, table in after.stays_at.items():
        Entry.objects.filter(id=who).update(stays_at=table)
    event.entries.filter(is_host=True).exclude(id=after.host or 0).update(is_host=False)
    update(event.whist, method=after.method)
    if len(after.games) != len(before.games):
        update(event.whist, usual_length=None)


def _follow_the_tables(event: Event, before: Lineup, after: Lineup, puts_right: bool) -> None:
    """What hangs on a table's old players: a postponement, and whom its results are for."""
    redrawn = []
    games = zip(before.games, after.games, strict=False)
    ids = {(game, n): id for game, n, id in event.tables.values_list("game", "number", "id")}
    for game, tables in enumerate(games, 1):
        for number, (old, new) in enumerate(zip(*tables, strict=False), 1):
            if old == new:
                continue
            if puts_right:
                was, now = (seating_of(seat.sat for seat in four) for four in (old, new))
                Result.objects.filter(table=ids[game, number], seating=was).update(seating=now)
            elif [seat.drawn for seat in old] != [seat.drawn for seat in new]:
                redrawn.append(ids[game, number])
    postponed = set(event.tables.filter(postponed=True).values_list("id", flat=True))
    event.tables.filter(id__in=postponed.intersection(redrawn)).update(postponed=False)


def spells_away(lineup: Lineup, who: int) -> Iterator[tuple[int, int, Cover | None]]:
    away = lineup.away[who]
    for (_, cover), spell in groupby(enumerate(sorted(away)), lambda n: (n[1] - n[0], away[n[1]])):
        games = [game for _, game in spell]
        yield games[0], games[-1], cover


def changed_games(before: Lineup, after: Lineup) -> list[int]:
    games = enumerate(zip_longest(before.games, after.games), 1)
    return [number for number, (old, new) in games if old != new]
