"""The snapshots that are on disk, and which of them have had their day."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from enum import Enum
from pathlib import Path

from django.conf import settings

STAMP = "%Y%m%dT%H%M%S.%fZ"
NEWEST_KEPT = 20
# Up to this age, the last snapshot of each hour, day or month is kept.
THINNING = [(timedelta(days=2), "%F %H"), (timedelta(days=90), "%F"), (timedelta.max, "%Y-%m")]


class Reason(Enum):
    START = "At the start"
    GAME = "After a game"
    UPGRADE = "Before an upgrade"
    DELETION = "Before a deletion"
    RESTORE = "Before a restore"


@dataclass(frozen=True)
class Snapshot:
    path: Path
    at: datetime
    reason: Reason
    about: str = ""


def snapshot_folder() -> Path:
    return Path(settings.DATA_FOLDER, "snapshots")


def snapshots() -> list[Snapshot]:
    """Newest first. Other files in the folder are left alone."""
    found = []
    for path in sorted(snapshot_folder().glob("*.whist"), reverse=True):
        with suppress(ValueError, KeyError):
            stamp, reason, *about = path.stem.split("-", 2)
            at = datetime.strptime(stamp, STAMP).replace(tzinfo=UTC)
            found.append(Snapshot(path, at, Reason[reason.upper()], *about))
    return found


def surplus(newest_first: list[Snapshot], now: datetime) -> list[Snapshot]:
    """One taken before something was replaced may be its only copy, and so stays for 90 days."""
    spare, covered = [], set()
    for number, each in enumerate(newest_first):
        age = now - each.at
        period = each.at.strftime(next(form for most, form in THINNING if age <= most))
        precious = each.reason not in (Reason.START, Reason.GAME) and age <= THINNING[1][0]
        if number >= NEWEST_KEPT and period in covered and not precious:
            spare.append(each)
        covered.add(period)
    return spare
