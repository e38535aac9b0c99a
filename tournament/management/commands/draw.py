from argparse import ArgumentParser
from typing import Any

from tournament.documents.exports import event_draw
from tournament.management.base import ClubCommand, add_format
from tournament.reports.club import event_called


class Command(ClubCommand):
    help = "Print who plays whom."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")
        add_format(parser)

    def handle(self, *, slug: str, format: str, **options: Any) -> None:
        self.show(event_draw(event_called(slug)), format)
