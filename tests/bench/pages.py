"""Pages, saving, sheets and starting up. docs/speed.md gives the method."""

import time
from pathlib import Path
from statistics import median

from tests.bench.club import FOLDER, desk, event_of

# isort: split
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.bench import Figure, at_most
from tests.bench.machine import memory
from tests.bench.side_by_side import saves_and_standings
from tests.program import Program, Visitor
from tournament.events.log import bump_revision
from tournament.kinds import kind_of


def document_paths(event):
    sheets = [f"print/{name}.pdf" for name in kind_of(event).documents.sheets_for(event)]
    return [f"/events/{event.slug}/{path}" for path in [*sheets, "workbook.xlsx"]]


def documents(event):
    """Each is made by a new server, with QR codes, so that the peak of memory is its own."""
    for path in document_paths(event):
        with Program(FOLDER) as whist:
            director = Visitor(whist.serve("--lan"))
            start = time.perf_counter()
            status, _ = director.get(path)
            seconds = time.perf_counter() - start
            assert status == 200, path
            name = f"{Path(path).name}, 120 × 30"
            yield at_most(name, seconds, 10, "s")
            yield memory(f"{name}, memory", whist.servers[0].pid, 200)


def largest_event():
    """No club is this large, so each document need only be made or be refused in words."""
    event = event_of(400, 200, games=200)
    with Program(FOLDER) as whist:
        director = Visitor(whist.serve("--lan"), patience=900)
        for path in document_paths(event):
            start = time.perf_counter()
            status, _ = director.get(path)
            measured = f"status {status} after {time.perf_counter() - start:.0f} s"
            name = f"{Path(path).name}, 400 × 200"
            yield Figure(name, measured, "made or refused", status in (200, 409))


def queries(client, event):
    counts = []
    entry = f"players/{event.entries.first().id}/"
    for path in ["", "draw/", "standings/", "history/", "games/1/tables/1/", "prizes/", entry]:
        bump_revision(event)
        with CaptureQueriesContext(connection) as made:
            client.get(f"/events/{event.slug}/{path}")
        counts.append(len(made))
    return max(counts)


def later_start():
    with Program(FOLDER) as whist:
        # What makes a start a later one is that Python has kept the compiled code.
        whist.env.pop("PYTHONDONTWRITEBYTECODE", None)
        start = time.perf_counter()
        assert Visitor(whist.serve()).status == 200
        return time.perf_counter() - start


def measure(long):
    yield from saves_and_standings()
    client = desk()
    event = event_of(120, 30)
    yield at_most("Most queries for a page", queries(client, event), 10, "queries")
    starts = [later_start() for _ in range(3)]
    yield at_most("A later start, to the first page", median(starts), 2, "s")
    yield from documents(event)
    if long:
        yield from largest_event()
