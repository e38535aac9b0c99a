"""Copies of the whole club: backups for the director, and snapshots that take themselves.

Both are a zip of one SQLite file. The zip's checksum finds damage that SQLite's own check cannot.
"""

import logging
import os
import sqlite3
import tempfile
import threading
import zipfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from django.conf import settings
from django.db import connection, transaction

from tournament.errors import Refusal
from tournament.storage.faults import explained
from tournament.storage.snapshots import STAMP, Reason, snapshot_folder, snapshots, surplus

MEMBER = "club.sqlite3"
_ONE_AT_A_TIME, _NEXT_IN_LINE = threading.Lock(), threading.Lock()


def database() -> Path:
    return Path(connection.settings_dict["NAME"])


@contextmanager
def scratch_file() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(dir=settings.DATA_FOLDER, prefix="copying-") as folder:
        yield Path(folder, MEMBER)


def backup() -> bytes:
    """Safe while scores are coming in, which copying the file is not. It signs nobody in."""
    with scratch_file() as path:
        with closing(sqlite3.connect(database())) as live, closing(sqlite3.connect(path)) as copy:
            copy.execute("PRAGMA synchronous=OFF")
            live.backup(copy)
            copy.executescript("PRAGMA journal_mode=DELETE; PRAGMA secure_delete=ON")
            if copy.execute("SELECT 1 FROM sqlite_master WHERE name='django_session'").fetchone():
                copy.executescript("DELETE FROM django_session")
        packed = path.with_suffix(".zip")
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            archive.write(path, MEMBER)
        return packed.read_bytes()


def write_whole(path: Path, data: bytes) -> None:
    """Even a power cut leaves the old file or the new one, and never half of either."""
    part = path.with_name(f"{path.name}.part")
    try:
        with part.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)


def take_snapshot(reason: Reason, about: str = "") -> None:
    """`about` goes into the file's name, so it has only plain letters."""
    with _ONE_AT_A_TIME, explained(settings.DATA_FOLDER):
        snapshot_folder().mkdir(exist_ok=True)
        now = datetime.now(UTC)
        name = f"{now:{STAMP}}-{reason.name.lower()}-{about}".rstrip("-")
        write_whole(snapshot_folder() / f"{name}.whist", backup())
        for old in surplus(snapshots(), now):
            old.path.unlink(missing_ok=True)


def snapshot_soon(reason: Reason, about: str = "") -> None:
    """After the transaction, in a thread, so that nobody waits. A command does, at its exit."""

    def take() -> None:
        # One that has yet to begin will hold this change too.
        if not _NEXT_IN_LINE.acquire(blocking=False):
            return
        with _ONE_AT_A_TIME:
            _NEXT_IN_LINE.release()
        try:
            take_snapshot(reason, about)
        except Refusal as refusal:
            logging.getLogger(__name__).error("No snapshot was taken. %s", refusal)

    # A thread of the server's would otherwise pass on that it may be cut short.
    transaction.on_commit(threading.Thread(target=take, name="snapshot", daemon=False).start)
