"""The standings against those of release 1.1, which is taken from git.

A machine's speed varies from minute to minute, so the two take turns, request by request.
"""

import io
import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from statistics import median

from tests.bench import Figure, at_most

ROOT = Path(__file__).parents[2]
RELEASE_1_1 = "4088c23"
REPEATS = 41


def start_in(source):
    return subprocess.Popen(
        [sys.executable, "-P", Path(__file__).with_name("one_result.py")],
        cwd=source,
        env=os.environ | {"PYTHONPATH": str(source)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def medians(programs, players):
    """Return each program's median times for a save and for the standings."""
    times = {program: [] for program in programs}
    for _ in range(REPEATS):
        for program in programs:
            print(players, file=program.stdin, flush=True)
            save, page = program.stdout.readline().split()
            times[program].append((float(save), float(page)))
    return [map(median, zip(*times[program], strict=True)) for program in programs]


def saves_and_standings():
    archive = subprocess.check_output(["git", "archive", "--format=zip", RELEASE_1_1], cwd=ROOT)
    with tempfile.TemporaryDirectory() as old_source:
        zipfile.ZipFile(io.BytesIO(archive)).extractall(old_source)
        with start_in(old_source) as old, start_in(ROOT) as new:
            for players in (12, 72, 120):
                (old_save, old_page), (save, page) = medians([old, new], players)
                yield Figure(
                    f"Standings after a new result, {players} × 30",
                    f"{page:.1f} ms",
                    f"at most release 1.1's {old_page:.1f} ms",
                    page <= old_page,
                )
                what = f"Saving a result, {players} × 30 (1.1 takes {old_save:.0f} ms)"
                yield at_most(what, save, 30, "ms")
