"""The installer's whole life, under Wine. `.ci/windows` runs it; its name keeps it out of the usual
run."""

import os
import re
import shutil
import subprocess
import time

import pytest

from tests.commands.releases import assert_prints_the_same, unpack
from tests.helpers import CASES, pdf_pages, workbook
from tests.program import Program, Visitor
from tournament import __version__


class Windows:
    def __init__(self, scratch):
        self.scratch = scratch
        (scratch / "home" / "Desktop").mkdir(parents=True)
        self.env = {
            k: v for k, v in os.environ.items() if not k.startswith(("WHIST", "DJANGO"))
        } | {
            "HOME": str(scratch / "home"),
            "WINEPREFIX": str(scratch / "wine"),
            "WINEDEBUG": "-all",
            # Or it would offer to download .NET and a browser engine. Wine's own C library lacks
            # a function that numpy calls, so it must use the one that is installed with Python.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe=;ucrtbase=n,b",
            "WHIST_HALL_ADDRESS": "localhost",
        }
        self.run("wineboot", "--init")
        # Wine stays up while something runs. Starting again, it would keep a later pipe open.
        self.run("start", "winemine")
        [self.user] = [p for p in (scratch / "wine/drive_c/users").iterdir() if p.name != "Public"]
        self.program = self.user / "AppData/Local/Programs/Eleven Hands"
        self.club, self.opened = self.user / "Eleven Hands", scratch / "wine/drive_c/opened.txt"
        # In place of a browser: a script that notes what it is asked to open.
        (scratch / "wine/drive_c/browser.bat").write_text("@echo %1>> C:\\opened.txt\r\n")
        self.env["BROWSER"] = "C:\\browser.bat"

    def run(self, *command, status=0):
        with (self.scratch / "out").open("w+", encoding="utf-8", errors="replace") as out:
            done = subprocess.run(
                ["wine", *map(str, command)],
                env=self.env,
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=out,
                timeout=400,
            )
            out.seek(0)
            text = out.read()
        assert done.returncode == status, text
        return text

    def python(self, *args, status=0):
        """Return the output, or a refusal's message. Under Wine, both need pipes, not files."""
        command = ["wine", self.program / "python/python.exe", "-I", "-X", "utf8", *args]
        done = subprocess.run(
            command, env=self.env, input="", capture_output=True, encoding="utf-8", timeout=400
        )
        assert done.returncode == status, done.stderr
        return done.stderr if status else done.stdout

    def whist(self, *args, **options):
        return self.python("-m", "tournament.cli", *args, **options)

    def click_the_icon(self):
        """Returns the link that the browser is given."""
        self.opened.unlink(missing_ok=True)
        self.run("start", "/unix", self.user / "Desktop/Eleven Hands.lnk")
        until(lambda: self.opened.exists() and self.opened.read_text().endswith("\n"))
        return self.opened.read_text().strip()


def until(is_so):
    for _ in range(600):
        if is_so():
            return
        time.sleep(0.25)
    raise TimeoutError


def fetch(director, path):
    with director.opener.open(director.origin + path, timeout=120) as response:
        return response.read()


def is_gone(director):
    try:
        director.get("/alive/")
    except OSError:
        return True
    return False


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    machine = Windows(tmp_path_factory.mktemp("windows"))
    yield machine
    subprocess.run(["wineserver", "-k"], env=machine.env, check=False)


def test_with_no_python_the_source_says_where_to_get_it(windows):
    assert "python.org/downloads" in windows.run("cmd", "/c", "Start on Windows.bat", status=1)


def test_from_installing_to_uninstalling_the_club_is_kept(windows):
    # A club of release 1.0, where the Microsoft Store's Python would have put it.
    store = "AppData/Local/Packages/PythonSoftwareFoundation.Python.3.12_x/LocalCache/Local"
    store += "/eleven-hands"
    unpack("1.0", windows.user / store)
    installer = os.environ["WHIST_INSTALLER"]
    windows.run(installer, "/S")
    assert len(list(windows.user.glob("AppData/**/Start Menu/Programs/Eleven Hands.lnk"))) == 1
    assert {"python", "libsqlite", "htmx-LICENCE.txt"} <= {
        p.name for p in (windows.program / "licences").iterdir()
    }
    assert "True" in windows.python(
        "-c", "import sqlite3; print(sqlite3.sqlite_version_info >= (3, 51, 3))"
    )

    director = Visitor(windows.click_the_icon())
    assert "Winter Tournament (demo)" in director.get("/?year=2026")[1]
    assert f"Eleven Hands {__version__}" in director.get("/help/")[1]
    again = windows.click_the_icon()
    assert again.startswith(director.origin)
    assert "New event" in Visitor(again).first_page

    form = {"name": "Cup", "length": "several", "hands": 11, "deciding_test": "percentage"}
    director.post("/new/", form | {"names": "A\nB\nC\nŁucja", "in_order": "on"})
    results = {"pasted": (CASES / "worked-example-results.csv").read_text("utf-8")}
    token = re.search(
        r'name="agreed"\s+value="(\w+)"', director.post("/events/cup/import/", results)[1]
    )
    director.post("/events/cup/import/", results | {"agreed": token[1]})
    assert (
        "4 Łucja 14 206 90.44 2884"
        in pdf_pages(fetch(director, "/events/cup/print/standings.pdf"))[0]
    )
    assert workbook(fetch(director, "/events/cup/workbook.xlsx"))["Standings"]["F5"].value == 3816
    assert "in 100" in director.get("/events/cup/standings/luck/")[1]
    assert "icon on the desktop" in director.get("/club/handover/")[1]
    before = windows.whist("standings", "cup", "--format", "csv")

    windows.run(installer, "/S")
    assert is_gone(director)
    director = Visitor(windows.click_the_icon())
    assert "Won by A" in director.first_page
    assert "is closed" in director.post("/close/", {})[1]
    until(lambda: is_gone(director))

    copy, broken = (windows.scratch / name for name in ("copy.whist", "broken.whist"))
    windows.whist("backup", copy)
    broken.write_bytes(b"SQLite format 3\0" + bytes(range(256)) * 40)
    assert "That backup is damaged" in windows.whist("restore", broken, status=1)
    assert "Restored" in windows.whist("restore", copy)
    assert "ok" in windows.python("-c", WHILE_ANOTHER_READS)

    director = Visitor(windows.click_the_icon())
    windows.run(windows.program / "Uninstall.exe", "/S")
    until(lambda: not windows.program.exists())
    assert is_gone(director)
    assert not (windows.user / "Desktop/Eleven Hands.lnk").exists()
    log = (windows.club / "eleven-hands.log").read_text("utf-8")
    assert ("Started" in log, "Traceback" in log, "sign-in/" in log) == (True, False, False)
    with Program(windows.club) as whist:
        assert whist.ok("standings", "cup", "--format", "csv").split() == before.split()


@pytest.fixture(scope="module")
def upgraded(windows):
    """The installer has been run on a laptop with a club of release 1.1, and the icon clicked."""
    shutil.rmtree(windows.club, ignore_errors=True)
    unpack("1.1", windows.club)
    windows.run(os.environ["WHIST_INSTALLER"], "/S")
    director = Visitor(windows.click_the_icon())
    assert "Little Trumping Whist Club" in director.first_page
    return director


def test_a_club_of_release_1_1_is_upgraded_whole(windows, upgraded):
    assert_prints_the_same("1.1", windows.whist)


def test_a_league_sheet_is_imported(windows, upgraded):
    # Its encoding needs charset-normalizer, and its dates need python-dateutil.
    sheet = windows.scratch / "league.csv"
    sheet.write_text("Name,7 Jan 2025,14 Jan 2025\nZoë Slam,150,160\nAnn Ace,140,\n", "cp1252")
    windows.whist("season", "create", "league", "--total")
    windows.whist("season", "import", "league", sheet)
    table = windows.whist("season", "standings", "league", "--format", "csv")
    assert table.splitlines()[1].startswith("1,Zoë Slam,2,310")


def test_sheets_are_printed_for_teams_and_for_a_knockout_of_pairs(windows, upgraded):
    players = windows.scratch / "players.csv"
    rows = [f"{team} {seat},{team}\n" for team in ("Oak", "Elm") for seat in "ABCD"]
    players.write_text("name,team\n" + "".join(rows), "utf-8")
    windows.whist("create", "match", "--players", players, "--method", "teams")
    assert "Oak A" in pdf_pages(fetch(upgraded, "/events/match/print/scores.pdf"))[0]

    players.write_text("Ash A\nAsh B\nYew A\nYew B\n", "utf-8")
    options = ["--method", "knockout", "--pairs", "--in-order"]
    windows.whist("create", "shield", "--players", players, *options)
    score_sheet = pdf_pages(fetch(upgraded, "/events/shield/print/slips.pdf"))[0]
    assert "North and South Ash A Ash B East and West Yew A Yew B" in score_sheet


WHILE_ANOTHER_READS = """
import pathlib, tempfile, threading
from tournament.storage.whole_files import write_whole
path = pathlib.Path(tempfile.mkdtemp(), 'serving.json')
path.write_bytes(b'old')
threading.Timer(0.5, path.open().close).start()
write_whole(path, b'ok')
print(path.read_text())
"""
