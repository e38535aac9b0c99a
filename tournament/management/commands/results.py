from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from tournament.actions.base import Actor
from tournament.actions.importing import import_scores
from tournament.management.base import ClubCommand, read_file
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
        rows = read_scores(read_file(file), event.hands)
        done = import_scores(event, rows, replace, Actor("Director", "a file"))
        self.stdout.write(f"{done.new} new, {done.changed} changed, {done.unchanged} unchanged.")
