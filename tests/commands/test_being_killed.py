import http.client
import json
import random
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from urllib.parse import urlencode

from tests.program import Visitor

KILLS = 50
HALF_WRITTEN = """
    SELECT table_id FROM tournament_result AS result GROUP BY table_id
    HAVING SUM(current) != 1 OR MAX(version) != COUNT(*) OR MAX(version) != SUM(version * current)
        OR COUNT(*) != (SELECT COUNT(*) FROM tournament_change WHERE id IN
            (SELECT change_id FROM tournament_result WHERE table_id = result.table_id))
"""


def ask(whist, query):
    with closing(sqlite3.connect(whist.folder / "club.sqlite3")) as database:
        return database.execute(query).fetchall()


def test_fifty_kills_during_entry_lose_no_acknowledged_result(whist, tmp_path):
    (tmp_path / "twelve.csv").write_text("\n".join("ABCDEFGHIJKL"))
    whist.ok("create", "cup", "--players", "twelve.csv", "--in-order", "--hands", 3)
    cookies = {each.name: each.value for each in Visitor(whist.serve()).cookies.cookiejar}
    headers = {
        "Cookie": "; ".join(f"{name}={value}" for name, value in cookies.items()),
        "X-CSRFToken": cookies["whist_csrf"],
        "Content-Type": "application/x-www-form-urlencoded",
    }
    luck, acknowledged = random.Random(1889), set()

    def enter(table, under_way):
        [(version,)] = ask(
            whist, f"SELECT COUNT(*) FROM tournament_result WHERE table_id = {table}"
        )
        seating = "-".join(str(4 * (table - 1) + seat) for seat in (1, 2, 3, 4))
        line = http.client.HTTPConnection(whist.origin.removeprefix("http://"), timeout=30)
        with closing(line), suppress(OSError, http.client.HTTPException):
            while True:
                hands = [version % 14, version // 14 % 14, table]
                form = {"version": version, "seating": seating, "by": "hands", "hands_played": 3}
                form |= {f"ns_{number}": tricks for number, tricks in enumerate(hands, 1)}
                line.request(
                    "POST", f"/events/cup/games/1/tables/{table}/", urlencode(form), headers
                )
                answer = line.getresponse()
                assert answer.status == 302
                version += 1
                acknowledged.add((table, version, json.dumps(hands), sum(hands)))
                under_way.set()
                answer.read()

    for _ in range(KILLS):
        under_way = threading.Event()
        with ThreadPoolExecutor(3) as pool:
            tables = [pool.submit(enter, table, under_way) for table in (1, 2, 3)]
            under_way.wait(30)
            time.sleep(luck.uniform(0, 0.12))
            whist.kill()
        assert [table.exception() for table in tables] == [None] * 3
        whist.serve()

    stored = ask(whist, "SELECT table_id, version, hands, tricks_won FROM tournament_result")
    assert len(acknowledged) >= KILLS
    assert acknowledged <= set(stored)
    assert (ask(whist, HALF_WRITTEN), ask(whist, "PRAGMA integrity_check")) == ([], [("ok",)])
