"""A club that has met for ten years, and the largest event that it may hold."""

import random
import time
from concurrent.futures import ThreadPoolExecutor, wait
from datetime import timedelta
from statistics import median
from urllib.parse import urlsplit

from django.urls import resolve

from tests.bench import at_most
from tests.bench.club import BY, FOLDER, event_of
from tests.bench.machine import memory
from tests.helpers import import_results, play
from tests.pages import Page
from tests.program import Program, Visitor
from tournament.events.drawing import create_event
from tournament.kinds import kind_of
from tournament.models import Player
from tournament.models.event import today
from tournament.seasons.actions import create_season
from tournament.whist.actions.drawing import WhistPlan

EVENTS, MEMBERS = 500, 600


def fill():
    """Twelve of the members each week, for 20 games: 30,000 results."""
    luck = random.Random(1)
    names = (f"Member {number} Longsuit" for number in range(MEMBERS - Player.objects.count()))
    Player.objects.bulk_create(Player(name=name) for name in names)
    members = list(Player.objects.order_by("-id"))
    for week in range(EVENTS):
        # A few have hardly missed a night.
        players = members[:4] + luck.sample(members[4:], 8)
        day = today() - timedelta(weeks=EVENTS - 1 - week)
        event = create_event(f"Week {week}", players, WhistPlan(games=20, seed=1), BY, day=day)
        rows = [
            f"{game},{table},{won},{7 * won + luck.randint(25, 35)}"
            for game in range(1, 21)
            for table, won in enumerate(luck.choices(range(3, 9), k=3), 1)
        ]
        import_results(event, "\n".join(["game,table,hands won,tricks won", *rows]), False, BY)
    return event, members[0]


def old_club(client):
    """One page of each sort that links lead to."""
    event, regular = fill()
    timed = {}

    def milliseconds(path):
        start = time.perf_counter()
        assert client.get(path).status_code == 200, path
        return 1000 * (time.perf_counter() - start)

    year = f"/?year={today().year - 1}"
    member = f"/players/{regular.id}/"
    cold = {path: milliseconds(path) for path in ("/", year, member)}
    waiting, seen = ["/", event.get_absolute_url(), member], set()
    while waiting:
        path = urlsplit(waiting.pop()).path
        if "." not in path and (name := resolve(path).url_name) not in seen:
            seen.add(name)
            if name != "backup":
                waiting += Page(client.get(path)).links[::-1]
                timed[path] = median(milliseconds(path) for _ in range(5))
    timed[year] = median(milliseconds(year) for _ in range(5))
    slowest = max(timed, key=timed.get)
    what = f"The slowest of {len(timed)} pages in a club of {EVENTS} events ({slowest})"
    yield at_most(what, timed[slowest], 100, "ms")
    print(
        "     Before the events have been read once:", {k: round(v) for k, v in cold.items()}, "ms"
    )


def season_and_skill(client):
    """In that same club."""
    luck, nights = random.Random(2), []
    members = list(Player.objects.all()[:60])
    for week in range(40):
        nights.append(
            create_event(f"League {week}", luck.sample(members, 40), WhistPlan(games=3), BY)
        )
        kind_of(nights[-1]).play.play_sample(nights[-1], 30, luck, BY)
    path, times = create_season("League", BY, events=nights).get_absolute_url(), []
    client.get(path)
    skills = []
    for tricks in range(60, 71):
        play(nights[-1], 1, 1, 7, tricks)
        for each, its in ((path, times), ("/skill/", skills)):
            start = time.perf_counter()
            assert client.get(each).status_code == 200
            its.append(time.perf_counter() - start)
    yield at_most(
        "A season of 40 nights and 60 members, after a new result", 1000 * median(times), 150, "ms"
    )
    yield at_most("Skill for 600 members and 31,000 results, after one", median(skills), 1, "s")


def largest_event():
    """Each on a fresh server, with QR codes, while a page is asked for each second."""
    event = event_of(400, 200, games=200)
    for path in ["workbook.xlsx", *(f"print/{s}.pdf" for s in ("evening", "players", "standings"))]:
        with Program(FOLDER) as whist, ThreadPoolExecutor(1) as pool:
            director, waits = Visitor(whist.serve("--lan"), patience=300), []
            start = time.perf_counter()
            job = pool.submit(director.get, f"/events/{event.slug}/{path}")
            while not job.done():
                asked = time.perf_counter()
                assert director.get("/backups/")[0] == 200
                waits.append(time.perf_counter() - asked)
                wait([job], 1)
            seconds, is_workbook = time.perf_counter() - start, path.endswith("xlsx")
            assert job.result()[0] == 200
            if is_workbook:
                yield at_most("The workbook of 400 × 200", seconds, 15, "s")
            what = f"Memory for {path} ({seconds:.0f} s; a page meanwhile: {median(waits):.2f} s)"
            yield memory(what, whist.servers[0].pid, 200 if is_workbook else 300)
