"""A director installs this program over an earlier one, and starts it.

`.ci/run` repeats this with the wheel, and with an install from a git URL.
"""

import sqlite3
import zipfile
from contextlib import closing

import pytest

from tests.commands.releases import assert_prints_the_same, unpack
from tests.program import Program


@pytest.mark.parametrize("release", ["1.1", "1.2"])
def test_all_that_a_release_printed_of_its_club_is_the_same(tmp_path, release):
    whist = Program(tmp_path / "club")
    unpack(release, whist.folder)
    assert_prints_the_same(release, whist.ok)


def test_the_snapshot_before_the_upgrade_is_still_a_club_of_release_1_1(tmp_path):
    whist = Program(tmp_path / "club")
    unpack("1.1", whist.folder)
    whist.ok("club")

    [snapshot] = whist.folder.glob("snapshots/*.whist")
    with zipfile.ZipFile(snapshot) as archive:
        path = archive.extract("club.sqlite3", tmp_path)
    with closing(sqlite3.connect(path)) as database:
        query = "SELECT MAX(name) FROM django_migrations WHERE app = 'tournament'"
        assert database.execute(query).fetchone() == ("0009_seasons_and_skill",)
