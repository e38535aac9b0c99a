"""The `whist standings` command."""

from argparse import ArgumentParser
from typing import Any

from scoring.ranking import Test
from tournament.desk.reports import event_called
from tournament.kinds import kind_of
from tournament.management.base import ClubCommand, add_format


class Command(ClubCommand):
    """Prints an event's standings, as text or CSV."""

    help = "Print the standings."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("--test", choices=[test.value for test in Test])
        parser.add_argument("--pairs", action="store_true", help="of teams: list their pairs")
        add_format(parser)

    def handle(self, *, slug: str, test: str | None, pairs: bool, **options: Any) -> None:
        event = event_called(slug)
        for_reading = options["format"] == "text"
        documents = kind_of(event).documents
        listing = None
        if pairs:
            listing = documents.pairs_listing(event, test, for_reading=for_reading)
            if listing is None:
                self.warn(f"--pairs has no use here, as {event} has no teams.")
        if listing is None:
            listing = documents.standings_listing(event, test, for_reading=for_reading)
        self.show(listing, options["format"])
