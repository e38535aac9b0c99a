"""Reports kept until the event's revision changes, for pages that a whole hall asks for.

Never use them inside an action, which must see its own writes.
"""

import threading
from collections.abc import Callable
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
