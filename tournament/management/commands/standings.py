from argparse import ArgumentParser
from typing import Any

from scoring.ranking import Test
from tournament.documents.listings import standings_listing
from tournament.management.base import ClubCommand, add_format
from tournament.reports.club import event_called
from tournament.reports.schedule import schedule_of
from tournament.reports.standings import standings_of


class Command(ClubCommand):
    help = "Print the standings."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("--test", choices=[test.value for test in Test])
        add_format(parser)

    def handle(self, *, slug: str, test: str | None, format: str, **options: Any) -> None:
        standings = standings_of(schedule_of(event_called(slug)), test=Test(test) if test else None)
        self.show(standings_listing(standings, for_reading=format == "text"), format)
