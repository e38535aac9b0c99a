from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from tournament.desk.reports import event_called
from tournament.kinds import kind_of
from tournament.management.base import ClubCommand, write_file


class Command(ClubCommand):
    help = "Write the event's Excel workbook."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("out", type=Path, metavar="OUT.xlsx")

    def handle(self, *, slug: str, out: Path, **options: Any) -> None:
        event = event_called(slug)
        write_file(out, kind_of(event).documents.workbook(event))
        self.warn(kind_of(event).documents.workbook_warning(event))
