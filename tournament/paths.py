"""Where the program's own files and the club's data are. No Django."""

import os
import secrets
import shutil
import sqlite3
import sys
from contextlib import closing
from functools import cache
from pathlib import Path

from platformdirs import user_data_path

PACKAGE = Path(__file__).resolve().parent
# The wheel carries these inside the package; a checkout keeps them beside it.
_HOME = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
TEMPLATES = _HOME / "templates"
FIXTURES = _HOME / "fixtures"
DOCS = _HOME / "docs"
DATABASE, LOG, ICON = "club.sqlite3", "eleven-hands.log", "icon"
FONTS = PACKAGE / "static" / "fonts"


def data_folder() -> Path:
    if chosen := os.environ.get("WHIST_DATA"):
        return Path(chosen).expanduser().resolve()
    usual = user_data_path("eleven-hands", appauthor=False)
    return windows_folder(Path.home(), usual) if sys.platform == "win32" else usual


def windows_folder(home: Path, old: Path) -> Path:
    """Not in AppData, which the Microsoft Store's Python redirects into a folder that goes when
    Python is uninstalled. A club that release 1.0 left in either place is carried over."""
    folder = home / "Eleven Hands"
    redirected = old.parent.glob(f"Packages/PythonSoftwareFoundation.*/LocalCache/Local/{old.name}")
    clubs = [each for each in (old, *redirected) if (each / DATABASE).exists()]
    if clubs and not (folder / DATABASE).exists():
        _carry_over(max(clubs, key=_last_written), folder)
    return folder


def _last_written(club: Path) -> float:
    return max(each.stat().st_mtime for each in club.glob(f"{DATABASE}*"))


def _carry_over(old: Path, new: Path) -> None:
    """The database comes last, so that a copy that is cut short is made again. The old one
    stays."""
    shutil.copytree(
        old, new, ignore=shutil.ignore_patterns(f"{DATABASE}*", "serving*"), dirs_exist_ok=True
    )
    (part := new / f"{DATABASE}.part").unlink(missing_ok=True)
    try:
        with (
            closing(sqlite3.connect(old / DATABASE)) as theirs,
            closing(sqlite3.connect(part)) as ours,
        ):
            theirs.backup(ours)
    except sqlite3.DatabaseError:
        # It is damaged. Opening the copy will say so, and offer its snapshots.
        shutil.copyfile(old / DATABASE, part)
    part.replace(new / DATABASE)


def command() -> str:
    """What is typed to run the program, as it was started this time."""
    return os.environ.get("WHIST_COMMAND") or ("whist" if _HOME == PACKAGE else "python manage.py")


def has_an_icon() -> bool:
    return os.environ.get("WHIST_COMMAND") == ICON


@cache
def secret_key(folder: Path) -> str:
    """The key that signs this club's links and cookies, made on first use."""
    path = folder / "secret-key"
    if not (path.exists() and path.stat().st_size):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.touch(mode=0o600)
        path.write_text(secrets.token_urlsafe(48), encoding="ascii")
    return path.read_text(encoding="ascii").strip()
