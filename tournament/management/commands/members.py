"""The `whist members` command."""

from argparse import ArgumentParser
from typing import Any

from tournament.events.members import members
from tournament.files.listing import Listing
from tournament.management.base import ClubCommand, add_format

YES_OR_BLANK = {True: "yes", False: ""}


class Command(ClubCommand):
    """Prints everyone on the club's list. The CSV can be read back as a list of players."""

    help = "Print the club's members and guests."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_format(parser)

    def handle(self, **options: Any) -> None:
        rows = [
            [
                member.name,
                member.plays_as,
                YES_OR_BLANK[member.is_guest],
                YES_OR_BLANK[member.retired],
            ]
            for member in members()
        ]
        self.show(Listing(("name", "plays_as", "guest", "retired"), rows), options["format"])
