"""The cache of reports and pages, in memory and keyed by revision.

Every action gives its event a new revision. What was cached for an older one is dropped as readers
bring newer ones, so nothing is ever invalidated by hand:

    @cached_by_revision
    def latest_standings(event: Event) -> Standings: ...

A part that most changes leave alone, such as the draw, may be cached by a revision of its own.

Inside a transaction the cache is neither read nor filled, whoever calls it. An action therefore
sees its own writes, and what a refusal or a rehearsal rolls back is never shown to anyone.
"""

import threading
from collections.abc import Callable, Hashable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, TypeVar

from django.db import connection

from tournament.models import Change, Event

Value = TypeVar("Value")

# A page's address is part of its key, and a visitor can make up any number of addresses.
MOST_VALUES_FOR_AN_EVENT = 500
# A request that began before a change must not push out what has been cached since.
REVISIONS_FOR_AN_EVENT = 2


@dataclass
class _Slot:
    """The place for one value. None means that it has not been made yet."""

    value: Any = None
    lock: threading.Lock = field(default_factory=threading.Lock)


# The slots of one revision, by key.
_Slots = dict[Hashable, _Slot]
# By owner, and then by revision. An owner is an event, a part of one, or None for the club.
_cache: dict[Hashable, dict[Hashable, _Slots]] = {}
_cache_lock = threading.Lock()


def get_or_make(event: Event, key: Hashable, make: Callable[[], Value]) -> Value:
    """Return the value that has this key at the event's revision, making it if need be."""
    return _fill(_slot(event.id, event.revision, key), make)


def get_or_make_part(
    event: Event, part: str, revision: Hashable, make: Callable[[], Value]
) -> Value:
    """Do the same for a part of an event that has a revision of its own, as its draw has."""
    return _fill(_slot((event.id, part), revision, part), make)


def get_or_make_for_club(key: Hashable, make: Callable[[], Value]) -> Value:
    """Do the same for a value that any change in the club may alter."""
    # A restored club hands out the same ids again, so the time is part of its revision.
    last_change = Change.objects.values_list("id", "at").last()
    return _fill(_slot(None, last_change, key), make)


def cached_by_revision(report: Callable[[Event], Value]) -> Callable[[Event], Value]:
    """Cache a report of one event."""

    @wraps(report)
    def cached(event: Event) -> Value:
        # The report gets a copy, since an action refreshes the event that it is given.
        return get_or_make(event, report, lambda: report(copy(event)))

    return cached


def cached_in_bulk(
    report: Callable[[Sequence[Event]], Mapping[int, Value]],
) -> Callable[[Sequence[Event]], dict[int, Value]]:
    """Cache a report that reads many events at once, and returns a value for each event's id.

    The report is asked only about the events that are not in the cache.
    """

    @wraps(report)
    def cached(events: Sequence[Event]) -> dict[int, Value]:
        slots = {event.id: _slot(event.id, event.revision, report) for event in events}
        missing = [event for event in events if slots[event.id].value is None]
        if missing:
            for event_id, value in report(missing).items():
                slots[event_id].value = value
        return {event_id: slot.value for event_id, slot in slots.items()}

    return cached


def is_writing() -> bool:
    """Say whether this thread is in a transaction. Readers use `consistent_read` instead."""
    return connection.in_atomic_block


def _slot(owner: Hashable, revision: Hashable, key: Hashable) -> _Slot:
    """Return the place for a value. A writer gets an empty one, which nobody else will see."""
    if is_writing():
        return _Slot()
    with _cache_lock:
        revisions = _cache.setdefault(owner, {})
        slots = revisions.setdefault(revision, {})
        if len(revisions) > REVISIONS_FOR_AN_EVENT:
            oldest = next(iter(revisions))
            del revisions[oldest]
        if len(slots) > MOST_VALUES_FOR_AN_EVENT:
            slots.clear()
        return slots.setdefault(key, _Slot())


def _fill(slot: _Slot, make: Callable[[], Value]) -> Value:
    # After a result the whole hall asks at once. One makes the value, and the others wait for it.
    with slot.lock:
        if slot.value is None:
            slot.value = make()
    value: Value = slot.value
    return value
