"""Several queries that must agree with each other."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection


@contextmanager
def consistent_read() -> Iterator[None]:
    """See no write that lands in between. `atomic` would also hold up the writers."""
    connection.ensure_connection()
    if connection.connection.in_transaction:
        yield
        return
    connection.connection.execute("BEGIN DEFERRED")
    try:
        yield
    finally:
        connection.connection.rollback()
