"""A workbook remembers what it was exported with, in a hidden column beside each result."""

import hashlib
import json
from enum import Enum, auto

from tournament.models import Event

HEADING = "Exported as"


class Since(Enum):
    """What has become of a row since it was exported."""

    UNTOUCHED = auto()
    TYPED = auto()
    # At the desk as well as in the file.
    BOTH_CHANGED = auto()
    # It is from a file of the user's own, from release 1.0, or from another event.
    UNKNOWN = auto()


def mark_for(event: Event, cells: object) -> str:
    return f"{_digest(event.created.timestamp())}-{_digest(cells)}"


def is_as_exported(mark: str, cells: object) -> bool:
    return mark.endswith(_digest(cells))


def since_export(event: Event, mark: str, in_the_file: object, at_the_desk: object) -> Since:
    if not mark.startswith(_digest(event.created.timestamp())):
        return Since.UNKNOWN
    if mark == mark_for(event, in_the_file):
        return Since.UNTOUCHED
    return Since.TYPED if mark == mark_for(event, at_the_desk) else Since.BOTH_CHANGED


def _digest(value: object) -> str:
    """It begins with a letter, so that no spreadsheet takes it for a number."""
    return "x" + hashlib.sha256(json.dumps(value).encode()).hexdigest()[:7]
