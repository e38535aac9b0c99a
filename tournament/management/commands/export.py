"""The `whist export` command."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from tournament.desk.notice import GIVES_THEM_AWAY, results_of, web_page
from tournament.desk.reports import event_called
from tournament.kinds import kind_of
from tournament.management.base import ClubCommand, write_file


class Command(ClubCommand):
    """Writes a web page or a workbook, according to the file's ending."""

    help = "Write the event's Excel workbook, or its results as a web page."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("out", type=Path, metavar="OUT.xlsx|OUT.html")

    def handle(self, *, slug: str, out: Path, **options: Any) -> None:
        event = event_called(slug)
        if out.suffix.lower() in (".html", ".htm"):
            write_file(out, web_page(results_of(event)))
            if event.standings_hidden:
                self.warn(GIVES_THEM_AWAY)
        else:
            write_file(out, kind_of(event).documents.workbook(event))
            self.warn(kind_of(event).documents.workbook_warning(event))
