from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from tournament.documents.whist_workbook import whist_workbook
from tournament.management.base import ClubCommand, write_file
from tournament.reports.club import event_called
from tournament.reports.schedule import schedule_of


class Command(ClubCommand):
    help = "Write the event's Excel workbook."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("out", type=Path, metavar="OUT.xlsx")

    def handle(self, *, slug: str, out: Path, **options: Any) -> None:
        write_file(out, whist_workbook(schedule_of(event_called(slug))))
