"""Several queries that must agree with each other."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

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


Item = TypeVar("Item")


def grouped(rows: Iterable[Item], key: Callable[[Item], Any]) -> dict[Any, list[Item]]:
    """For sharing one query's rows out among many events. A key with none has an empty list."""
    groups: dict[Any, list[Item]] = defaultdict(list)
    for row in rows:
        groups[key(row)].append(row)
    return groups
