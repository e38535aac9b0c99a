from argparse import ArgumentParser
from typing import Any

from scoring.ranking import Test
from tournament.desk.exports import event_standings
from tournament.desk.reports import event_called
from tournament.management.base import ClubCommand, add_format


class Command(ClubCommand):
    help = "Print the standings."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("--test", choices=[test.value for test in Test])
        add_format(parser)

    def handle(self, *, slug: str, test: str | None, format: str, **options: Any) -> None:
        chosen = Test(test) if test else None
        self.show(event_standings(event_called(slug), chosen, format == "text"), format)
