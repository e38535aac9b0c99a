"""The snapshots that are on disk, and which of them have had their day."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from enum import Enum
from pathlib import Path

from django.conf import settings

STAMP = "%Y%m%dT%H%M%S.%fZ"
NEWEST_KEPT = 20
ALWAYS_KEPT = 5
MOST_BYTES = 250 * 1000**2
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
    # Clocks can be wrong, so this gives their order. Release 1.0 had none.
    sequence: int = 0
    size: int = 0


def snapshot_folder() -> Path:
    return Path(settings.DATA_FOLDER, "snapshots")


def snapshots() -> list[Snapshot]:
    """Newest first. Other files in the folder are left alone."""
    found = []
    for path in sorted(snapshot_folder().glob("*.whist"), reverse=True):
        with suppress(ValueError, KeyError, OSError):
            when, reason, *about = path.stem.split("-", 2)
            sequence, _, stamp = when.removeprefix("s").rpartition("_")
            at = datetime.strptime(stamp, STAMP).replace(tzinfo=UTC)
            facts = Reason[reason.upper()], "".join(about), int(sequence or 0)
            found.append(Snapshot(path, at, *facts, path.stat().st_size))
    return found


def next_snapshot(now: datetime, reason: Reason, about: str) -> Path:
    """The names sort by sequence, after those of release 1.0, which begin with their date."""
    sequence = max((each.sequence for each in snapshots()), default=0) + 1
    name = f"s{sequence:07}_{now:{STAMP}}-{reason.name.lower()}-{about}".rstrip("-")
    return snapshot_folder() / f"{name}.whist"


def surplus(newest_first: list[Snapshot], now: datetime) -> list[Snapshot]:
    """One taken before something was replaced may be its only copy, and so stays for 90 days."""
    spare, kept, covered, at = [], [], set(), now
    for number, each in enumerate(newest_first):
        at = min(at, each.at)  # None is younger than a later one, whatever the clock said.
        period = at.strftime(next(form for most, form in THINNING if now - at <= most))
        precious = each.reason not in (Reason.START, Reason.GAME) and now - at <= THINNING[1][0]
        if number >= NEWEST_KEPT and period in covered and not precious:
            spare.append(each)
        else:
            kept.append((number >= ALWAYS_KEPT, not precious, number, each))
        covered.add(period)
    size = 0
    for may_go, *_, each in sorted(kept):
        size += each.size
        if may_go and size > MOST_BYTES:
            spare.append(each)
    return spare
