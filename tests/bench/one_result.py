"""Time saving a result and then opening the standings, once for each line of standard input.

A line has the number of players. The answer is the two times in milliseconds. `side_by_side.py`
runs this in release 1.1's source as well, so it uses only what that has too.
"""

import sys
import threading
import time
from functools import cache

from tests.bench.club import desk, event_of

# isort: split
from tournament.whist.reports.schedule import schedule_of


def timed(call, *args, status=200):
    start = time.perf_counter()
    response = call(*args)
    seconds = time.perf_counter() - start
    assert response.status_code == status
    return 1000 * seconds


def settle():
    """Let a snapshot finish, so that it is not counted against what is timed next."""
    for thread in threading.enumerate():
        if thread.name == "snapshot":
            thread.join()


@cache
def played_event(players):
    return event_of(players, 30)


def save_and_standings(client, event):
    table = schedule_of(event).table(30, 1)
    url = f"/events/{event.slug}/"
    form = {"version": table.version, "seating": table.seating, "by": "totals"}
    form |= {"hands_played": 11, "ns_won": 7, "ns_tricks": 60 + table.version % 20}
    client.get(url + "games/30/tables/1/")
    save = timed(client.post, url + "games/30/tables/1/", form, status=302)
    settle()
    return save, timed(client.get, url + "standings/")


if __name__ == "__main__":
    client = desk()
    for line in sys.stdin:
        print(*save_and_standings(client, played_event(int(line))), flush=True)
