"""The clubs of earlier releases, opened by this one."""

import re
import sqlite3
from contextlib import closing

import pytest

from tests.commands.releases import RELEASED, assert_prints_the_same, unpack
from tests.program import Program, Visitor

BEFORE = """
    UPDATE tournament_event SET created = '2026-01-05 12:00:00';
    UPDATE tournament_change SET at = '2026-02-09 12:00:00';
    INSERT INTO tournament_sitting (event_id, number, date) VALUES (1, 1, '2026-03-02');
    INSERT INTO tournament_sitting (event_id, number, date) VALUES (1, 2, '2026-03-09');
    DELETE FROM tournament_change WHERE event_id = 3;
    DELETE FROM tournament_matchresult;
    INSERT INTO auth_user VALUES
        (7, '!', NULL, 0, 'scorer-old', '', '', 0, 0, '2026-01-01 12:00:00', 'Sam'),
        (8, '!', NULL, 0, 'scorer-new', '', '', 0, 1, '2026-06-01 12:00:00', 'Sam');
    UPDATE tournament_change SET who = 'Sam' WHERE result_id = 1;
"""


def ask(whist, query):
    with closing(sqlite3.connect(whist.folder / "club.sqlite3")) as database:
        return database.execute(query).fetchall()


@pytest.fixture
def old(tmp_path):
    with Program(tmp_path / "club") as whist:
        unpack("1.0", whist.folder)
        yield whist


def test_old_events_get_a_kind_and_a_date_and_old_lines_an_author(old):
    with closing(sqlite3.connect(old.folder / "club.sqlite3")) as database:
        database.executescript(BEFORE)
    old.ok("club")
    assert ask(old, "SELECT slug, kind, date FROM tournament_event WHERE id <= 3") == [
        ("demo-winter", "whist", "2026-03-02"),
        ("demo-drive", "whist", "2026-02-09"),
        ("demo-ascot", "knockout", "2026-01-05"),
    ]
    assert ask(old, "SELECT number, date FROM tournament_sittingdate") == [(2, "2026-03-09")]
    assert ask(old, "SELECT author_id FROM tournament_change WHERE who = 'Sam'") == [(7,)]


def test_old_lines_of_history_can_still_be_undone(old):
    director = Visitor(old.serve())
    for slug, words, undone in [
        ("demo-winter", "Penalty for%", "Undone: Penalty for Flora Tenace"),
        *(("demo-winter", f"Game 9, table {n}:%", "Score cleared") for n in (1, 2, 3)),
        ("demo-winter", "%stands in for%", "Undone: Mabel Discard stands in"),
        ("demo-drive", "%leaves from game 6.", "Undone: Flora Tenace leaves"),
        *(("demo-drive", f"Game 4, table {n}:%", "Score cleared") for n in (1, 2)),
        ("demo-drive", "%joins from game 4.", "Undone: Olive Ruff joins"),
        ("demo-ascot", "Match %", "Result cleared"),
    ]:
        [(line,)] = ask(
            old,
            f"SELECT MAX(line.id) FROM tournament_change AS line JOIN tournament_event AS event "
            f"ON event.id = event_id WHERE slug = '{slug}' AND text LIKE '{words}'",
        )
        status, page = director.post(f"/events/{slug}/history/{line}/undo/", {})
        assert (status, undone in re.sub(r"\s+", " ", page)) == (200, True), words
    assert "Olive Ruff" not in old.ok("draw", "demo-drive")


def test_the_prizes_draws_seasons_and_history_of_release_1_1_are_as_they_were(whist):
    folder = RELEASED / "1.1"
    whist.ok("restore", f"{folder}.whist")
    assert_prints_the_same("1.1", whist.ok)
    director = Visitor(whist.serve())
    for path in ["", *(f"/events/{each.stem}" for each in folder.glob("*.csv"))]:
        assert director.get(f"{path}/history/")[0] == 200, path
    [(line,)] = ask(whist, "SELECT MAX(id) FROM tournament_change WHERE action = 'whist.reseated'")
    assert "Rita Renege" in whist.ok("standings", "week-2")
    director.post(f"/events/week-2/history/{line}/undo/", {})
    assert "Rita Renege" not in whist.ok("standings", "week-2")


def test_a_club_of_release_1_2_is_restored_and_played_on(whist, tmp_path):
    folder = RELEASED / "1.2"
    whist.ok("restore", f"{folder}.whist")
    director = Visitor(whist.serve())
    for path in ["", *(f"/events/{standings.stem}" for standings in folder.glob("*.csv"))]:
        assert director.get(f"{path}/history/")[0] == 200, path

    games = tmp_path / "games.csv"
    games.write_text("match,winner\n5,upper\n6,upper\n")
    whist.ok("results", "shield", games)
    assert whist.ok("standings", "shield", "--format", "csv").splitlines()[1:3] == [
        "1,Edith Tenace & Felix Rubber",
        "2,Ada Trump & Basil Finesse",
    ]

    [(line,)] = ask(whist, "SELECT MAX(id) FROM tournament_change WHERE action = 'season.imported'")
    question = director.post(f"/history/{line}/undo/", {})[1]
    agreed = re.search(r'name="agreed"\s+value="(\w+)"', question)[1]
    director.post(f"/history/{line}/undo/", {"agreed": agreed})
    assert whist.ok("season", "standings", "league", "--format", "csv").splitlines()[1:] == [
        "1,Ada Trump,2,156.00",
        "2,Basil Finesse,1,155.00",
    ]
