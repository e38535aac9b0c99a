"""Records the rows that an action writes, so that every one of them can be put back.

While `recording` lasts, temporary triggers note the first state of each row that is written, as in
sqlite.org/undoredo.html. `drain` compares that with the row as it is now, and the difference is
stored with the line of history, in `Change.rows`. `put_back` applies it. So an action needs no undo
of its own, and cannot forget something that it took with it.

An action that renames member 4, removes member 7 and adds member 9 stores this:

    {"tournament_player": {
        "added": [9],
        "changed": [{"id": 4, "name": "Ann Lea"}],
        "columns": ["id", "name", ...],
        "deleted": [[7, "Bob Ray", ...]],
    }}

Stored rows outlive the release that wrote them. A column that has been added since gets its
default. A table or column that has gone is refused, as its values would be lost, so a migration
that moves or renames one must rewrite the stored rows too.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypedDict

from django.db import IntegrityError, connection
from django.db.models import PROTECT, Model

from tournament.errors import OutOfDate
from tournament.models import Change, Draft, KeptLinks, Player, Printing
from tournament.models.relations import club_models, fields_of
from tournament.storage.bulk import insert_rows
from tournament.words import listed

# History is never put back, and the others are checked against what is true whenever they are read.
UNRECORDED = (Change, Draft, KeptLinks, Printing)
# These columns of an event only say when its cached pages are stale. An undo does not restore them.
CACHE_KEYS = ("revision", "draw_revision")
# SQLite limits the number of values in one statement.
IDS_AT_A_TIME = 900
Values = dict[str, Any]


class TableRows(TypedDict):
    """What it takes to put one table back. It is stored with a line of history."""

    # The ids of the new rows.
    added: list[int]
    # The old values of the columns that changed, with the row's id.
    changed: list[Values]
    # The names of the values in each deleted row.
    columns: list[str]
    deleted: list[list[Any]]


@dataclass(frozen=True)
class Written:
    """One table's rows by id, as they were and as they are. A row that is new has no `before`."""

    model: type[Model]
    before: dict[int, list[Any]]
    after: dict[int, list[Any]]

    @property
    def columns(self) -> list[str]:
        return _columns(self.model)

    def changed(self) -> dict[int, Values]:
        """Return the old values of the columns that differ, by the id of each changed row."""
        columns = self.columns
        changed: dict[int, Values] = {}
        for row_id, old_row in self.before.items():
            if row_id not in self.after:
                continue
            for column, old, new in zip(columns, old_row, self.after[row_id], strict=True):
                if old != new and column not in CACHE_KEYS:
                    changed.setdefault(row_id, {})[column] = old
        return changed

    def rows(self) -> TableRows:
        """Return what it takes to put the table back."""
        return {
            "added": [row_id for row_id in self.after if row_id not in self.before],
            "changed": [{"id": row_id, **values} for row_id, values in self.changed().items()],
            "columns": self.columns,
            "deleted": [row for row_id, row in self.before.items() if row_id not in self.after],
        }


@contextmanager
def recording() -> Iterator[None]:
    """Note every row that is written inside the block. A nested block shares the outer journal.

    Use it in a transaction. After an exception, it is the rollback that drops the triggers.
    """
    if _is_recording():
        yield
        return
    _run("CREATE TEMP TABLE journal (tab, id, old, PRIMARY KEY (tab, id)) WITHOUT ROWID")
    triggers = []
    for model in _recorded():
        old_values = _as_json("old", model)
        triggers.append(_add_trigger(model, "INSERT", row_id="new.id", old_values="NULL"))
        triggers.append(_add_trigger(model, "UPDATE", row_id="old.id", old_values=old_values))
        triggers.append(_add_trigger(model, "DELETE", row_id="old.id", old_values=old_values))
    yield
    for name in triggers:
        _run(f"DROP TRIGGER temp.{name}")
    _run("DROP TABLE temp.journal")


def drain() -> list[Written]:
    """Return what has been written since recording began, or since this was last called."""
    if not _is_recording():
        return []
    tables = {table for (table,) in _run("SELECT DISTINCT tab FROM journal")}
    written = [_written(model) for model in _recorded() if model._meta.db_table in tables]
    _run("DELETE FROM journal")
    return written


def why_unreadable(rows: Mapping[str, TableRows]) -> str:
    """Return the reason if the rows name a table or column that has gone, or else nothing."""
    unknown = _unknown_names(rows)
    if not unknown:
        return ""
    return (
        "It was stored in a form that this release cannot put back: "
        f"the club’s data no longer has {listed(unknown, 'or')}."
    )


def put_back(rows: Mapping[str, TableRows]) -> None:
    """Return the tables to how they were before the change that stored these rows, or refuse."""
    if reason := why_unreadable(rows):
        raise OutOfDate(reason)
    models = [model for model in _recorded() if model._meta.db_table in rows]
    # A changed row is deleted and inserted again. Updating it in place could break a unique
    # constraint half way, as when two rows have swapped values. Foreign keys are checked later.
    old_rows = {model: _take_out(model, rows[model._meta.db_table]) for model in models}
    rows_deleted = 0
    for model in reversed(models):
        rows_deleted += _delete(model, rows[model._meta.db_table]["added"])
    # No conflict guards a new member's row, so there may be nothing left to take away.
    has_added = any(table_rows["added"] for table_rows in rows.values())
    if has_added and not rows_deleted and not any(old_rows.values()):
        raise OutOfDate("What it added has gone since, or is now in an event.")
    for model in models:
        try:
            _insert(model, old_rows[model])
        except IntegrityError:
            _refuse_names_in_use(model, old_rows[model])
            raise


def _unknown_names(rows: Mapping[str, TableRows]) -> list[str]:
    models = {model._meta.db_table: model for model in _recorded()}
    unknown = []
    for table, table_rows in rows.items():
        if table not in models:
            unknown.append(table)
            continue
        stored_columns = set(table_rows["columns"])
        for old_values in table_rows["changed"]:
            stored_columns.update(old_values)
        for column in sorted(stored_columns.difference(_columns(models[table]))):
            unknown.append(f"{table}.{column}")
    return unknown


def _refuse_names_in_use(model: type[Model], rows: Sequence[Values]) -> None:
    """Explain a clash between rows that have names, as the name is what must be unique."""
    names = [row["name"] for row in rows if "name" in row]
    if not names:
        return
    message = f"The name {listed(names, 'or')} is in use again."
    if model is Player:
        message += " Rename whoever has it now."
    raise OutOfDate(message) from None


def _add_trigger(model: type[Model], verb: str, *, row_id: str, old_values: str) -> str:
    """Make a trigger that notes a row the first time that it is written, and return its name."""
    table = model._meta.db_table
    name = f"journal_{table}_{verb}"
    _run(
        f"CREATE TEMP TRIGGER {name} AFTER {verb} ON main.{table} BEGIN "
        f"INSERT OR IGNORE INTO journal VALUES ('{table}', {row_id}, {old_values}); END"
    )
    return name


def _written(model: type[Model]) -> Written:
    table = model._meta.db_table
    [(before, after)] = _run(
        "SELECT (SELECT json_group_array(json(old)) FROM journal WHERE tab = %s AND old NOT NULL),"
        f" (SELECT json_group_array({_as_json('now', model)}) FROM journal"
        f" JOIN main.{table} AS now USING (id) WHERE tab = %s)",
        [table, table],
    )
    return Written(model, before=_by_id(before), after=_by_id(after))


def _by_id(rows_as_json: str) -> dict[int, list[Any]]:
    return {row[0]: row for row in json.loads(rows_as_json)}


def _take_out(model: type[Model], rows: TableRows) -> list[Values]:
    """Delete the changed rows. Return them and the deleted ones, all as they used to be."""
    table = model._meta.db_table
    query = f"SELECT {_as_json('now', model)} FROM {table} AS now WHERE id = %s"
    old_rows = [dict(zip(rows["columns"], row, strict=True)) for row in rows["deleted"]]
    for old_values in rows["changed"]:
        matches = _run(query, [old_values["id"]])
        if not matches:
            raise OutOfDate("What it changed has gone since.")
        current_values = dict(zip(_columns(model), json.loads(matches[0][0]), strict=True))
        old_rows.append(current_values | old_values)
        _run(f"DELETE FROM {table} WHERE id = %s", [old_values["id"]])
    return old_rows


def _delete(model: type[Model], ids: Sequence[int]) -> int:
    """Delete the rows and return how many went. A protected one stays, as a player in an event."""
    # Filtering on `relation=None` selects the rows to which nothing refers through that relation.
    unprotected: dict[str, None] = {}
    for relation in model._meta.related_objects:
        if relation.on_delete is PROTECT:
            unprotected[relation.name] = None
    rows_deleted = 0
    for start in range(0, len(ids), IDS_AT_A_TIME):
        batch = ids[start : start + IDS_AT_A_TIME]
        in_batch, _ = model._default_manager.filter(id__in=batch, **unprotected).delete()
        rows_deleted += in_batch
    return rows_deleted


def _insert(model: type[Model], rows: Sequence[Values]) -> None:
    """Insert the rows. A column that is newer than they are gets its default."""
    defaults = {}
    for field in fields_of(model):
        defaults[str(field.column)] = field.get_db_prep_save(field.get_default(), connection)
    whole_rows = [list((defaults | row).values()) for row in rows]
    insert_rows(model, list(defaults), whole_rows)


def _recorded() -> list[type[Model]]:
    return [model for model in club_models() if model not in UNRECORDED]


def _columns(model: type[Model]) -> list[str]:
    """Return the names of the table's columns. The id comes first."""
    return [str(field.column) for field in fields_of(model)]


def _as_json(alias: str, model: type[Model]) -> str:
    """Return SQL such as `json_array(old."id", old."name")`, where "old" is the row's alias."""
    values = ", ".join(f'{alias}."{column}"' for column in _columns(model))
    return f"json_array({values})"


def _is_recording() -> bool:
    return bool(_run("SELECT 1 FROM sqlite_temp_master WHERE name = 'journal'"))


def _run(sql: str, values: Sequence[Any] = ()) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        rows: list[tuple[Any, ...]] = cursor.execute(sql, values).fetchall()
        return rows
