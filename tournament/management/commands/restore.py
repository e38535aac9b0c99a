from argparse import ArgumentParser
from dataclasses import replace
from pathlib import Path
from typing import Any

from tournament.club.actions.bringing_back import bring_back_event
from tournament.club.actions.restoring import restore
from tournament.events.actor import COMMAND_LINE
from tournament.events.history import event_of
from tournament.management.base import ClubCommand, read_file
from tournament.storage.copies import LARGEST
from tournament.storage.database import open_club
from tournament.web.server import is_serving_this_club


class Command(ClubCommand):
    help = "Replace the whole club with a backup, or bring back one event."
    needs_club = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--event", metavar="SLUG", help="bring back only this event")

    def handle(self, *, file: Path, event: str | None, **options: Any) -> None:
        by = replace(COMMAND_LINE, agreed=True)
        data = read_file(file, LARGEST)
        if event:
            open_club()
            done = bring_back_event(data, event, by)
            self.stdout.write(f"{event_of(done).slug}: {done}")
            return
        restored = restore(data, by, is_serving_this_club())
        self.warn(*restored.lost)
        self.stdout.write(f"Restored {restored.holds}.")
