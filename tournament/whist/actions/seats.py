"""Writing a draw down as seats."""

from collections.abc import Mapping, Sequence

from django.db import connection

from tournament.draws.lineup import Four
from tournament.models import Event, Seat, Table


def lay_seats(event: Event, games: Mapping[int, Sequence[Four]]) -> None:
    """Seat these games. A table that exists already is used again, and so keeps its history."""
    wanted = {(g, n): four for g, tables in games.items() for n, four in enumerate(tables, 1)}
    ids = {(game, n): id for game, n, id in event.tables.values_list("game", "number", "id")}
    new = (Table(event=event, game=g, number=n) for g, n in wanted if (g, n) not in ids)
    ids |= {(table.game, table.number): table.id for table in Table.objects.bulk_create(new)}
    # The largest event has 80,000 seats, and making a model of each would take seconds.
    with connection.cursor() as cursor:
        cursor.executemany(
            f"INSERT INTO {Seat._meta.db_table} "
            "(table_id, game, position, drawn_id, sat_id, credited_id) "
            "VALUES (%s, %s, %s, %s, %s, %s)",
            [
                (ids[game, number], game, position, *occupant)
                for (game, number), four in wanted.items()
                for position, occupant in enumerate(four)
            ],
        )
