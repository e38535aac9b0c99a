"""The clubs that releases stored, and the check that a later program opens one whole."""

import json
import zipfile

from tests.helpers import CASES

RELEASED = CASES / "released"


def unpack(release, folder):
    """Leave a data folder as that release left it. A restore would upgrade it on the way in."""
    with zipfile.ZipFile(RELEASED / f"{release}.whist") as archive:
        archive.extractall(folder)


def printed_by(release):
    """Return the lines that the release printed of its club, by command."""
    printed = json.loads((RELEASED / release / "printed.json").read_text("utf-8"))
    for path in sorted((RELEASED / release).glob("*.csv")):
        printed[f"standings {path.stem} --format csv"] = path.read_text("utf-8").splitlines()
    return printed


def assert_prints_the_same(release, run):
    """`run` takes a command's arguments, and returns what the program under test prints."""
    for command, lines in printed_by(release).items():
        printed_now = run(*command.split()).splitlines()
        assert printed_now == lines, f"{command} printed {printed_now}, and not {lines}"
