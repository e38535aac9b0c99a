"""Opening a backup beside the club, checked and brought up to date."""

import io
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.apps import apps
from django.db import DatabaseError, connection, connections
from django.db.backends.base.base import BaseDatabaseWrapper

from tournament.errors import Refusal
from tournament.storage.backups import MEMBER
from tournament.storage.database import upgrade

LARGEST = 2**30
FOREIGN = "That file is not a backup of Eleven Hands."
DAMAGED = "That backup is damaged, so nothing was changed. Try another copy."


COPY = "copy"


@contextmanager
def opened(data: bytes) -> Iterator[Path]:
    """While this lasts, its rows can be read with `using(COPY)`."""
    # A virus scanner may hold the file open, which is no reason to fail.
    with tempfile.TemporaryDirectory(prefix="whist-", ignore_cleanup_errors=True) as folder:
        _unpack(data, path := Path(folder, MEMBER))
        connections[COPY] = copy = connection.copy(COPY)
        copy.settings_dict.update(NAME=path, OPTIONS={})
        try:
            _check(copy)
            yield path
        finally:
            copy.close()
            del connections[COPY]


def _check(copy: BaseDatabaseWrapper) -> None:
    try:
        with copy.cursor() as cursor:
            if cursor.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                raise Refusal(DAMAGED)
            cursor.execute("PRAGMA synchronous=OFF")
        if not {"django_migrations", "tournament_event"} <= {*copy.introspection.table_names()}:
            raise Refusal(FOREIGN)
        upgrade(copy, "That backup")
        copy.check_constraints()
        for model in apps.get_models():
            model._default_manager.using(COPY).first()
    except DatabaseError:
        raise Refusal(DAMAGED) from None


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
