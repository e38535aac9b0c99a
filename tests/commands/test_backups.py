import json
import os
import re
import sqlite3
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.helpers import CASES
from tests.program import Program, Visitor

RELEASED = sorted((CASES / "released").glob("*.whist"))


def example(whist, slug="cup"):
    whist.ok("create", slug, "--players", CASES / "worked-example-players.csv", "--in-order")
    whist.ok("results", slug, CASES / "worked-example-results.csv")


def reasons(whist):
    return [path.stem.split("-")[1] for path in sorted(whist.folder.glob("snapshots/*.whist"))]


def altered(backup, script):
    with zipfile.ZipFile(backup) as archive:
        path = archive.extract("club.sqlite3", backup.parent)
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)
    with zipfile.ZipFile(backup.with_name("altered"), "w") as archive:
        archive.write(path, "club.sqlite3")
    return backup.with_name("altered").read_bytes()


def test_a_restore_while_serving_keeps_a_copy_and_the_director_signed_in(whist):
    example(whist)
    director = Visitor(whist.serve())
    old_link = whist.ok("links", "cup").split()[0]
    whist.ok("backup", "copy")
    example(whist, "plate")
    director.post("/events/cup/hall/change/", {"what": "link", "on": "1"})
    assert whist.ok("restore", "copy") == "Restored 1 event and 4 players.\n"
    assert "103.96" in director.get("/events/cup/standings/")[1]
    assert (director.get("/events/plate/")[0], director.get(old_link)[0]) == (404, 404)
    assert reasons(whist) == ["game", "start", "game", "restore"]
    whist.ok("restore", max(whist.folder.glob("snapshots/*")))
    assert director.get("/events/plate/")[0] == 200


def test_a_damaged_foreign_or_newer_backup_changes_nothing(whist, tmp_path):
    example(whist)
    whist.ok("backup", "copy")
    good = (tmp_path / "copy").read_bytes()
    newer = "INSERT INTO django_migrations VALUES (999, 'tournament', '9999_x', '2030-01-01')"
    with closing(sqlite3.connect(tmp_path / "other")) as other:
        other.execute("CREATE TABLE recipes (name)")
    before = whist.ok("standings", "cup"), reasons(whist)
    for data, why in [
        (good[:-900], "damaged"),
        (good[:900] + bytes([good[900] ^ 1]) + good[901:], "damaged"),
        (altered(tmp_path / "copy", "DELETE FROM tournament_player"), "damaged"),
        (altered(tmp_path / "copy", newer), "newer Eleven Hands"),
        ((tmp_path / "other").read_bytes(), "not a backup"),
        (b"name\nAnn\n", "not a backup"),
    ]:
        (tmp_path / "bad").write_bytes(data)
        assert why in whist.refusal("restore", "bad")
    assert (whist.ok("standings", "cup"), reasons(whist)) == before


def test_an_older_club_is_upgraded_after_a_snapshot_and_so_is_that_snapshot(whist):
    example(whist)
    whist.ok("migrate", "sessions", "zero")
    assert "103.96" in whist.ok("standings", "cup")
    assert reasons(whist)[-1] == "upgrade"
    whist.ok("restore", max(whist.folder.glob("snapshots/*")))
    assert "103.96" in Visitor(whist.serve()).get("/events/cup/standings/")[1]


def test_a_damaged_database_says_what_to_do_and_that_works(whist):
    example(whist)
    (whist.folder / "club.sqlite3").write_bytes(b"rubbish" * 999)
    message = whist.refusal("serve", "--no-browser", "--port", 0)
    assert "database is damaged" in message
    whist.ok("restore", message.split('"')[1])
    assert "103.96" in whist.ok("standings", "cup")
    assert [each.read_bytes() for each in whist.folder.glob("damaged-*.sqlite3")] == [
        b"rubbish" * 999
    ]


def test_a_folder_that_cannot_be_written_says_what_to_do(tmp_path):
    (tmp_path / "club").write_text("A file is in the way.")
    assert "name the copy in WHIST_DATA" in Program(tmp_path / "club").refusal("demo")


@pytest.mark.parametrize("backup", RELEASED, ids=lambda path: path.stem)
@pytest.mark.parametrize("as_backup", [True, False])
def test_the_data_of_every_release_opens_whole(tmp_path, backup, as_backup):
    whist = Program(tmp_path / "club")
    if as_backup:
        whist.ok("restore", backup)
    else:
        with zipfile.ZipFile(backup) as archive:
            archive.extractall(whist.folder)
    expected = {path.stem: path.read_text("utf-8") for path in backup.with_suffix("").glob("*.csv")}
    assert len(expected) >= 3
    for slug, then in expected.items():
        now = whist.ok("standings", slug, "--format", "csv")
        # Release 1.0 left the star off a scaled product while that player's table was awaited.
        assert re.fullmatch(re.escape(then).replace(",\\\n", ",\\*?\n"), now), slug


def test_a_damaged_club_is_not_replaced_under_a_running_server(whist):
    example(whist)
    whist.ok("backup", "copy")
    Visitor(whist.serve())
    with closing(sqlite3.connect(whist.folder / "club.sqlite3")) as database:
        database.executescript(
            "PRAGMA writable_schema = ON;"
            "UPDATE sqlite_master SET rootpage = 1 WHERE name = 'tournament_cut'"
        )
    assert "Stop Eleven Hands" in whist.refusal("restore", "copy")


def test_every_score_acknowledged_during_a_restore_is_in_the_club_or_its_snapshot(whist, tmp_path):
    whist.ok("create", "cup", "--players", CASES / "worked-example-players.csv", "--in-order")
    whist.ok("backup", "copy")
    scorer, acknowledged = Visitor(whist.serve()), set()
    with ThreadPoolExecutor(1) as pool:
        restoring = pool.submit(whist.ok, "restore", "copy")
        for number in range(13**3):
            page = scorer.get(url := "/events/cup/games/1/tables/1/")[1]
            form = dict(re.findall(r'name="(stamp|version|seating)"\s+value="([^"]*)"', page))
            hands = [number % 13, number // 13 % 13, number // 169]
            form |= {"by": "hands", "hands_played": 3} | {
                f"ns_{n}": each for n, each in enumerate(hands, 1)
            }
            if scorer.post(url, form)[0] == 200:
                acknowledged.add(json.dumps(hands))
            if restoring.done():
                break
    [snapshot] = whist.folder.glob("snapshots/*restore*")
    with zipfile.ZipFile(snapshot) as archive:
        archive.extractall(tmp_path)
    stored = set()
    for folder in (tmp_path, whist.folder):
        with closing(sqlite3.connect(folder / "club.sqlite3")) as database:
            stored |= {
                hands for (hands,) in database.execute("SELECT hands FROM tournament_result")
            }
    assert set() < acknowledged <= stored


def test_one_event_is_brought_back_by_command_from_a_released_copy(whist):
    example(whist)
    assert "pairs: Pairs is brought back" in whist.ok("restore", RELEASED[0], "--event", "pairs")
    expected = (RELEASED[0].with_suffix("") / "pairs.csv").read_text("utf-8")
    assert whist.ok("standings", "pairs", "--format", "csv") == expected
    assert "103.96" in whist.ok("standings", "cup")


@pytest.mark.skipif(sys.platform != "linux", reason="It uses Linux's permissions.")
def test_a_read_only_club_is_still_backed_up_and_printed(whist, tmp_path):
    example(whist)
    if os.geteuid() == 0:
        whist.command[:0] = ["setpriv", "--bounding-set=-dac_override"]
    whist.folder.chmod(0o500)
    try:
        whist.ok("backup", "copy"), whist.ok("sheets", "cup", "evening", "out.pdf")
        assert "read-only" in whist.refusal("finish", "cup")
    finally:
        whist.folder.chmod(0o700)
    assert whist.ok("restore", "copy") == "Restored 1 event and 4 players.\n"
