from argparse import ArgumentParser
from dataclasses import replace
from pathlib import Path
from typing import Any

from tournament.club.actions.restoring import LARGEST, restore
from tournament.events.actor import COMMAND_LINE
from tournament.management.base import ClubCommand, read_file
from tournament.web.server import is_serving_this_club


class Command(ClubCommand):
    help = "Replace the whole club with a backup, keeping a snapshot of it."
    needs_club = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **options: Any) -> None:
        by = replace(COMMAND_LINE, agreed=True)
        holds = restore(read_file(file, LARGEST), by, is_serving_this_club())
        self.stdout.write(f"Restored {holds}.")
