"""Reports kept until the event's revision changes, for pages that a whole hall asks for.

Never use them inside an action, which must see its own writes.
"""

import threading
from collections.abc import Callable
from typing import TypeVar

from tournament.models import Event

Report = TypeVar("Report")
KEPT = 4


def kept_by_revision(make: Callable[[Event], Report]) -> Callable[[Event], Report]:
    reports: dict[str, Report] = {}
    # After a result everyone asks at once. One makes the report, and the others wait for it.
    lock = threading.Lock()

    def latest(event: Event) -> Report:
        if (report := reports.get(event.revision)) is not None:
            return report
        with lock:
            if event.revision not in reports:
                reports[event.revision] = make(event)
            if len(reports) > KEPT:
                del reports[next(iter(reports))]
            return reports[event.revision]

    return latest
