"""Pages, saving, sheets and starting up. docs/speed.md gives the method."""

import threading
import time
from pathlib import Path
from statistics import median

from tests.bench.club import FOLDER, desk, event_of

# isort: split
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.bench import Figure, at_most
from tests.bench.machine import memory
from tests.program import Program, Visitor
from tournament.events.log import bump_revision
from tournament.kinds import kind_of
from tournament.whist.reports.schedule import schedule_of

REPEATS = 21
# What release 1.1 takes on the machine of docs/speed.md, in milliseconds, by the number of players.
STANDINGS_IN_1_1 = {12: 10, 72: 15, 120: 19}


def timed(call, *args, status=200):
    start = time.perf_counter()
    response = call(*args)
    seconds = time.perf_counter() - start
    assert response.status_code == status
    return seconds


def settle():
    """Let a snapshot finish, so that it is not counted against what is timed next."""
    for thread in threading.enumerate():
        if thread.name == "snapshot":
            thread.join()


def results_and_standings(client, event):
    saves = []
    pages = []
    table, url = schedule_of(event).table(30, 1), f"/events/{event.slug}/"
    for number in range(REPEATS):
        form = {"version": table.version + number, "seating": table.seating, "by": "totals"}
        form |= {"hands_played": 11, "ns_won": 7, "ns_tricks": 60 + number}
        client.get(url + "games/30/tables/1/")
        saves.append(timed(client.post, url + "games/30/tables/1/", form, status=302))
        settle()
        pages.append(timed(client.get, url + "standings/"))
    return 1000 * median(saves), 1000 * median(pages)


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
    client = desk()
    for players, target in STANDINGS_IN_1_1.items():
        event = event_of(players, 30)
        save, page = results_and_standings(client, event)
        yield at_most(f"Standings after a new result, {players} × 30", page, target, "ms")
        yield at_most(f"Saving a result, {players} × 30", save, 30, "ms")
    yield at_most("Most queries for a page", queries(client, event), 10, "queries")
    starts = [later_start() for _ in range(3)]
    yield at_most("A later start, to the first page", median(starts), 2, "s")
    yield from documents(event)
    if long:
        yield from largest_event()
