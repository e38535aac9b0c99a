"""Writing a file so that even a power cut leaves the old one or the new one. No Django."""

import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

TRIES, PAUSE = 40, 0.05
Result = TypeVar("Result")


def write_whole(path: Path, data: bytes) -> None:
    part = path.with_name(f"{path.name}.{os.getpid()}.part")
    try:
        with part.open("wb") as file:
            file.write(data)
            file.flush()
            _sync(file.fileno())
        patiently(lambda: part.replace(path))
    finally:
        with suppress(OSError):
            part.unlink()


def patiently(action: Callable[[], Result]) -> Result:
    """Windows refuses to replace a file while another program, such as a virus scanner, reads
    it."""
    for _ in range(TRIES):
        try:
            return action()
        except PermissionError:
            time.sleep(PAUSE)
    return action()


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # There a plain fsync stops at the disk's cache. Some memory sticks offer nothing more.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)
