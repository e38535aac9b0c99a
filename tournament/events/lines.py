"""The history as it is shown: which lines can be undone, and what has overtaken the others."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q

from tournament.events.actions import locked
from tournament.events.history import Echo, Undone, action_of, undo_path
from tournament.events.subjects import Subject, Subjects
from tournament.models import Change, Event, State, Version
from tournament.storage.keys import Keys


@dataclass(frozen=True, slots=True)
class HistoryLine:
    id: int
    at: datetime
    who: str
    source: str
    text: str
    detail: str
    is_current: bool
    is_undone: bool
    can_bring_back: bool
    # Where its Undo posts. Or else why it has none, and where it can be corrected.
    undo_path: str
    obstacle: str
    path: str


def lines_of(
    event: Event | None, subjects: Subjects, most: int | None = None, **only: object
) -> list[HistoryLine]:
    """Newest first. With no event, the lines of the club itself."""
    results = [each.name for each in Change._meta.related_objects if each.one_to_one]
    found = Change.objects.filter(event=event, **only).select_related(*results).defer("rows")
    changes = list(found.order_by("-id")[:most])
    since = _changed_since(
        event, [change for change in changes if change.keys and not change.subject]
    )
    lines = []
    for change in changes:
        change.event = event
        result = next((getattr(change, each) for each in results if hasattr(change, each)), None)
        lines.append(_line(change, result, subjects, since.get(change.id, "")))
    return lines


def history_at(event: Event, subject: Subject, subjects: Subjects) -> list[HistoryLine]:
    return lines_of(event, subjects, subject=subject.slug)


def _line(change: Change, result: Version | None, subjects: Subjects, later: str) -> HistoryLine:
    action, event = action_of(change), change.event
    now = subjects.get(change.subject) if result else None
    is_theirs = bool(result and now and result.seating == now.seating)
    is_current = bool(result and result.current and is_theirs)
    why = locked(event, action.even_if_finished, action.even_if_archived) if event else ""
    if isinstance(action, Undone):
        why = _obstacle_to_redo(change, action, subjects, later)
    elif change.subject and action.is_result and not is_current:
        why = "It has been changed since."
    elif played := action.overtaken_by(subjects):
        why = f"{played} has been played since."
    why = why or action.obstacle(change)
    has_undo = action.can_undo and not change.undone
    return HistoryLine(
        change.id,
        change.at,
        change.who,
        change.source,
        # The players may have been put right since.
        f"{now}: {now.outcome}."
        if now and is_current and result and result.is_counted
        else change.text,
        result.detail if result else "",
        is_current=is_current,
        is_undone=change.undone and not action.is_result,
        can_bring_back=bool(
            result and is_theirs and not (result.current or result.state == State.CLEARED)
        )
        and not (event and event.is_locked),
        undo_path=undo_path(change) if has_undo and not (why or later) else "",
        obstacle=(later or why) if has_undo else "",
        path=action.path(event),
    )


def _obstacle_to_redo(change: Change, undone: Undone, subjects: Subjects, later: str) -> str:
    if later or not undone.lines:
        return later or "It cannot be done again from here."
    first = action_of(Change.objects.defer("rows").get(id=undone.lines[-1]))
    if played := first.overtaken_by(subjects):
        return f"{played} has been played since."
    if not change.event:
        return first.obstacle(change)
    return locked(change.event, first.even_if_finished, first.even_if_archived)


def _changed_since(event: Event | None, changes: Sequence[Change]) -> dict[int, str]:
    """For each of these lines that a later one builds on, or has written over, the reason."""
    if not changes:
        return {}
    later = Change.objects.filter(id__gte=changes[-1].id, keys__isnull=False).order_by("-id")
    if event:
        later = later.filter(Q(event=event) | Q(event=None) | Q(id__in=later.values("id")[:1]))
    wanted, standing, found = {change.id for change in changes}, Keys(), {}
    rows = later.exclude(action=Echo.code).values_list("id", "action", "undone", "keys")
    for newer, (id, action, undone, stored) in enumerate(rows):
        keys = Keys.from_json(stored)
        if id in wanted and (newer if action == Undone.code else keys.meets(standing)):
            found[id] = "A later change builds on it."
        if not (undone or action == Undone.code):
            standing.add(keys)
    return found
