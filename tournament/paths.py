"""Where the program's own files and the club's data are. No Django."""

import os
import secrets
from functools import cache
from pathlib import Path

from platformdirs import user_data_path

PACKAGE = Path(__file__).resolve().parent
# The wheel carries these inside the package; a checkout keeps them beside it.
_HOME = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
TEMPLATES = _HOME / "templates"
FIXTURES = _HOME / "fixtures"
DOCS = _HOME / "docs"
FONTS = PACKAGE / "static" / "fonts"


def data_folder() -> Path:
    chosen = os.environ.get("WHIST_DATA")
    if chosen:
        return Path(chosen).expanduser().resolve()
    return user_data_path("eleven-hands", appauthor=False)


@cache
def secret_key(folder: Path) -> str:
    """The key that signs this club's links and cookies, made on first use."""
    path = folder / "secret-key"
    if not (path.exists() and path.stat().st_size):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.touch(mode=0o600)
        path.write_text(secrets.token_urlsafe(48), encoding="ascii")
    return path.read_text(encoding="ascii").strip()
