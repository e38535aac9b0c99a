from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from tournament.desk.exports import event_workbook
from tournament.desk.reports import event_called
from tournament.management.base import ClubCommand, write_file


class Command(ClubCommand):
    help = "Write the event's Excel workbook."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("out", type=Path, metavar="OUT.xlsx")

    def handle(self, *, slug: str, out: Path, **options: Any) -> None:
        write_file(out, event_workbook(event_called(slug)))
