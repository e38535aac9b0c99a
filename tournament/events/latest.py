"""Reports kept until the event's revision changes, for a hall's pages and those of many events.

Never use them inside an action, which must see its own writes.
"""

import threading
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from operator import attrgetter
from typing import TypeVar

from tournament.models import Event

Report = TypeVar("Report")
KEPT = 4


def kept_by_revision(
    make: Callable[[Event], Report], key: Callable[[Event], str] = attrgetter("revision")
) -> Callable[[Event], Report]:
    reports: dict[str, Report] = {}
    # After a result everyone asks at once. One makes the report, and the others wait for it.
    lock = threading.Lock()

    def latest(event: Event) -> Report:
        revision = key(event)
        if (report := reports.get(revision)) is not None:
            return report
        with lock:
            if revision not in reports:
                # A copy, since an action refreshes the event that it is given.
                reports[revision] = make(copy(event))
            if len(reports) > KEPT:
                del reports[next(iter(reports))]
            return reports[revision]

    return latest


def kept_for_each_event(
    make: Callable[[Sequence[Event]], Mapping[int, Report]],
) -> Callable[[Sequence[Event]], dict[int, Report]]:
    """By event id. `make` gets, all together, the events that have changed since last asked for."""
    kept: dict[int, tuple[str, Report]] = {}

    def latest(events: Sequence[Event]) -> dict[int, Report]:
        # Taken out once, as another request may be at it too.
        found = {e.id: its[1] for e in events if (its := kept.get(e.id)) and its[0] == e.revision}
        if stale := [each for each in events if each.id not in found]:
            found.update(make(stale))
            kept.update({each.id: (each.revision, found[each.id]) for each in stale})
        return {each.id: found[each.id] for each in events}

    return latest
