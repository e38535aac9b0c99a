from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from tournament.actions.base import Actor
from tournament.actions.importing import import_scores
from tournament.actions.importing_races import import_races
from tournament.management.base import ClubCommand, read_file
from tournament.readers.ascot import read_races
from tournament.readers.whist import read_scores
from tournament.reports.club import event_called


class Command(ClubCommand):
    help = "Record a file of results: all of them, or none."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("file", type=Path)
        parser.add_argument("--replace", action="store_true", help="correct results that differ")

    def handle(self, *, slug: str, file: Path, replace: bool, **options: Any) -> None:
        event = event_called(slug)
        data, by = read_file(file), Actor("Director", "a file")
        if event.is_knockout:
            done = import_races(event, read_races(data), replace, by)
        else:
            done = import_scores(event, read_scores(data, event.hands), replace, by)
        self.stdout.write("\n".join([str(done), *(f"Cleared: {line}" for line in done.cleared)]))
