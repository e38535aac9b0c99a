from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from tournament.errors import Refusal
from tournament.management.base import ClubCommand, write_file
from tournament.storage.backups import backup, database


class Command(ClubCommand):
    help = "Write the whole club to one file."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("out", type=Path, metavar="OUT")

    def handle(self, *, out: Path, **options: Any) -> None:
        if out.resolve() == database():
            raise Refusal("That is the club’s own database. Give the backup another name.")
        write_file(out, backup())
