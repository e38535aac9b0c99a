from argparse import ArgumentParser
from typing import Any

from tournament.documents.listings import draw_listing
from tournament.management.base import ClubCommand, add_format
from tournament.reports.club import event_called
from tournament.reports.schedule import schedule_of


class Command(ClubCommand):
    help = "Print who plays whom."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")
        add_format(parser)

    def handle(self, *, slug: str, format: str, **options: Any) -> None:
        self.show(draw_listing(schedule_of(event_called(slug))), format)
