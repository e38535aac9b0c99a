"""Opening the club's database, and bringing one of an earlier release up to date."""

from django.conf import settings
from django.db import connection
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.executor import MigrationExecutor

from tournament.errors import Refusal
from tournament.storage.backups import take_snapshot
from tournament.storage.faults import damaged
from tournament.storage.snapshots import Reason


def make_folder() -> None:
    settings.DATA_FOLDER.mkdir(mode=0o700, parents=True, exist_ok=True)


def open_club() -> None:
    """Create or upgrade the database if it must be."""
    make_folder()
    upgrade(connection, "The club’s data")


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
