"""Replacing the whole club with a backup. All the checks are made on a copy first."""

import io
import shutil
import sqlite3
import zipfile
import zlib
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from django.apps import apps
from django.conf import settings
from django.db import DatabaseError, connection, connections

from tournament.errors import Refusal
from tournament.events.actions import confirm
from tournament.events.actor import Actor
from tournament.storage.backups import MEMBER, database, scratch_file, take_snapshot
from tournament.storage.database import make_folder, open_club, upgrade
from tournament.storage.faults import damaged
from tournament.storage.snapshots import STAMP, Reason
from tournament.words import count

LARGEST = 2**30
FOREIGN = "That file is not a backup of Eleven Hands."
DAMAGED = "That backup is damaged, so nothing was changed. Try another copy."
# Who may come in is today's business: nobody is signed out, and no withdrawn link comes back.
_KEEP_THE_DOORS = """
    UPDATE tournament_change SET author_id = (SELECT today.id FROM live.auth_user AS today
        JOIN main.auth_user AS old USING (username) WHERE old.id = author_id);
    DELETE FROM auth_user; INSERT INTO auth_user SELECT * FROM live.auth_user;
    DELETE FROM django_session; INSERT INTO django_session SELECT * FROM live.django_session;
    UPDATE tournament_event AS old SET (public_token, table_secret) =
        (SELECT public_token, table_secret FROM live.tournament_event WHERE created = old.created)
        WHERE created IN (SELECT created FROM live.tournament_event);
"""


def restore(data: bytes, by: Actor, is_served: bool) -> str:
    """Works while the club is being served, or when its database is damaged, but not both."""
    make_folder()
    with scratch_file() as path:
        _unpack(data, path)
        holds = _checked(path)
        kept = "What is here now is kept as a snapshot, so you can change your mind."
        confirm(by, "Replace the whole club with this copy", [f"It holds {holds}.", kept])
        with closing(sqlite3.connect(path)) as copy:
            if _club_is_sound():
                open_club()
                take_snapshot(Reason.RESTORE)
                copy.execute("ATTACH ? AS live", [str(database())])
                copy.executescript(f"{_KEEP_THE_DOORS} DETACH live;")
            elif is_served:
                # The server would go on writing to the file that had been set aside.
                raise Refusal(damaged(settings.DATA_FOLDER))
            else:
                _set_aside()
            copy.executescript(
                "UPDATE tournament_event SET revision = hex(randomblob(16)), "
                "draw_revision = hex(randomblob(16))"
            )
            with closing(sqlite3.connect(database(), timeout=30)) as live:
                live.execute("PRAGMA synchronous=FULL")
                copy.backup(live)
    return holds


def _unpack(data: bytes, path: Path) -> None:
    if data.startswith(b"SQLite format 3\0"):
        path.write_bytes(data)
        return
    if not data.startswith(b"PK"):
        raise Refusal(FOREIGN)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if MEMBER not in archive.namelist() or archive.getinfo(MEMBER).file_size > LARGEST:
                raise Refusal(FOREIGN)
            with archive.open(MEMBER) as packed, path.open("wb") as file:
                shutil.copyfileobj(packed, file)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise Refusal(DAMAGED) from None


def _checked(path: Path) -> str:
    """Bring the copy up to date, and say what it holds."""
    connections["restoring"] = copy = connection.copy("restoring")
    copy.settings_dict["NAME"] = path
    try:
        with copy.cursor() as cursor:
            if cursor.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                raise Refusal(DAMAGED)
        if not {"django_migrations", "tournament_event"} <= {*copy.introspection.table_names()}:
            raise Refusal(FOREIGN)
        upgrade(copy, "That backup")
        copy.check_constraints()
        rows = {
            model.__name__: model._default_manager.using(copy.alias) for model in apps.get_models()
        }
        for each in rows.values():
            each.first()
        return (
            f"{count(rows['Event'].count(), 'event')} and {count(rows['Player'].count(), 'player')}"
        )
    except DatabaseError:
        raise Refusal(DAMAGED) from None
    finally:
        copy.close()
        del connections["restoring"]


def _club_is_sound() -> bool:
    try:
        with closing(sqlite3.connect(database())) as live:
            return bool(live.execute("PRAGMA quick_check(1)").fetchone() == ("ok",))
    except sqlite3.OperationalError:
        raise
    except sqlite3.DatabaseError:
        return False


def _set_aside() -> None:
    connection.close()
    name = f"damaged-{datetime.now(UTC):{STAMP}}.sqlite3"
    for ending in ("", "-wal", "-shm"):
        if (file := database().with_name(database().name + ending)).exists():
            file.replace(file.with_name(name + ending))
