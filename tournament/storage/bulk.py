"""Writing very many rows. The largest event has 80,000 seats, and models would take seconds."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from django.db import connection
from django.db.models import Model


def insert_rows(
    model: type[Model],
    columns: Sequence[str],
    rows: Sequence[Sequence[object]],
    *,
    shared: Mapping[str, Any] | None = None,
) -> None:
    """Insert the rows in one statement, which is several times quicker than one for each.

    `shared` has further columns, whose value is the same in every row.
    """
    shared = shared or {}
    names = ", ".join(f'"{column}"' for column in (*shared, *columns))
    own_values = [f"json_extract(value, '$[{index}]')" for index in range(len(columns))]
    values = ", ".join(["%s"] * len(shared) + own_values)
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {model._meta.db_table} ({names}) SELECT {values} FROM json_each(%s)",
            [*shared.values(), json.dumps(rows)],
        )
