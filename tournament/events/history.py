"""An event's history, newest first."""

from dataclasses import dataclass
from datetime import datetime

from tournament.models import Change, Event, State, Table
from tournament.whist.reports.outcomes import tricks_in

PAGE = 100


@dataclass(frozen=True, slots=True)
class HistoryLine:
    id: int
    at: datetime
    who: str
    source: str
    text: str
    hands: str
    is_current: bool
    can_bring_back: bool
    can_undo: bool


def history_of(event: Event, before: int | None = None) -> list[HistoryLine]:
    """One page of lines, from just before the line with that id."""
    changes = event.changes.select_related("result", "match_result").order_by("-id")
    return [
        _line(change) for change in (changes.filter(id__lt=before) if before else changes)[:PAGE]
    ]


def versions_at(table: Table | int) -> list[HistoryLine]:
    changes = Change.objects.filter(result__table=table).select_related("result", "match_result")
    return [_line(change) for change in changes.order_by("-id")]


def match_versions(event: Event, match: int) -> list[HistoryLine]:
    changes = event.changes.filter(match_result__match=match)
    return [_line(change) for change in changes.select_related("match_result").order_by("-id")]


def _line(change: Change) -> HistoryLine:
    result = change.result or change.match_result
    return HistoryLine(
        change.id,
        change.at,
        change.who,
        change.source,
        change.text,
        tricks_in(change.result.sheet if change.result else None),
        is_current=bool(result and result.current),
        can_bring_back=bool(result and not result.current and result.state != State.CLEARED),
        can_undo=bool(change.way_back),
    )
