"""Writing a draw down as seats."""

from collections.abc import Mapping, Sequence

from django.db import connection

from tournament.models import Event, Seat, Table

# The entries who were drawn for a seat, who sat in it, and who is credited.
Holders = tuple[int, ...]


def lay_tables(event: Event, tables: Mapping[tuple[int, int], Sequence[Holders]]) -> None:
    """Add these tables, each known by its game and number."""
    laid = Table.objects.bulk_create(Table(event=event, game=g, number=n) for g, n in tables)
    # The largest event has 80,000 seats, and making a model of each would take seconds.
    with connection.cursor() as cursor:
        cursor.executemany(
            f"INSERT INTO {Seat._meta.db_table} "
            "(table_id, game, position, drawn_id, sat_id, credited_id) "
            "VALUES (%s, %s, %s, %s, %s, %s)",
            [
                (table.id, table.game, position, *holders)
                for table, four in zip(laid, tables.values(), strict=True)
                for position, holders in enumerate(four)
            ],
        )
