"""Opening the club's database, and bringing one of an earlier release up to date."""

import os
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.executor import MigrationExecutor

from tournament.errors import Refusal
from tournament.storage.backups import database, take_snapshot
from tournament.storage.faults import damaged
from tournament.storage.snapshots import STAMP, Reason


def make_folder() -> None:
    settings.DATA_FOLDER.mkdir(mode=0o700, parents=True, exist_ok=True)


def open_club() -> None:
    """Create or upgrade the database if it must be."""
    make_folder()
    if database().exists() and not os.access(settings.DATA_FOLDER, os.W_OK):
        _open_to_read()
    upgrade(connection, "The club’s data")


def _open_to_read() -> None:
    """SQLite wants its log beside the database. Without one, nobody can be writing."""
    how = "mode=ro" if Path(f"{database()}-wal").exists() else "immutable=1"
    connection.close()
    connection.settings_dict.update(NAME=f"{database().as_uri()}?{how}", OPTIONS={})


def upgrade(database: BaseDatabaseWrapper, what: str) -> None:
    executor = MigrationExecutor(database)
    applied, graph = executor.loader.applied_migrations, executor.loader.graph
    if any(app == "tournament" and (app, name) not in graph.nodes for app, name in applied):
        raise Refusal(f"{what} is from a newer Eleven Hands. Install the newest release first.")
    if executor.migration_plan(graph.leaf_nodes()):
        if applied and database.alias == connection.alias:
            take_snapshot(Reason.UPGRADE)
        executor.migrate(graph.leaf_nodes())


def check_sound() -> None:
    """Better to learn of damage at the start than with a room full of people waiting."""
    with connection.cursor() as cursor:
        if cursor.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise Refusal(damaged(settings.DATA_FOLDER))


@cache
def claim_the_club() -> sqlite3.Connection | None:
    """Only one program gets it, and keeps it until it ends, however that comes about."""
    make_folder()
    lock = sqlite3.connect(settings.DATA_FOLDER / "serving.lock", timeout=0)
    try:
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        lock.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return None
    return lock


def is_sound() -> bool:
    try:
        with closing(sqlite3.connect(database())) as live:
            return bool(live.execute("PRAGMA quick_check(1)").fetchone() == ("ok",))
    except sqlite3.OperationalError:
        raise
    except sqlite3.DatabaseError:
        return False


def set_aside() -> None:
    connection.close()
    name = f"damaged-{datetime.now(UTC):{STAMP}}.sqlite3"
    for ending in ("", "-wal", "-shm"):
        if (file := database().with_name(database().name + ending)).exists():
            file.replace(file.with_name(name + ending))
