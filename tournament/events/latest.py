"""Reports kept until the event's revision changes, for pages that a whole hall asks for.

Never use them inside an action, which must see its own writes.
"""

import threading
from collections.abc import Callable
from typing import TypeVar

from tournament.knockout.reports import bracket_of
from tournament.models import Event
from tournament.whist.reports.schedule import schedule_of
from tournament.whist.reports.standings import standings_of

Report = TypeVar("Report")
KEPT = 4


def _kept(make: Callable[[Event], Report]) -> Callable[[Event], Report]:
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


latest_schedule = _kept(schedule_of)
latest_standings = _kept(lambda event: standings_of(latest_schedule(event)))
latest_bracket = _kept(bracket_of)
