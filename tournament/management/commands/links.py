"""The `whist links` command."""

from argparse import ArgumentParser
from typing import Any

from tournament.desk.reports import event_called
from tournament.events.links import public_paths
from tournament.kinds import kind_of
from tournament.management.base import ClubCommand
from tournament.web import network


class Command(ClubCommand):
    """Prints an event's public paths, one on a line."""

    help = "Print the paths of an event's public pages."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")

    def handle(self, *, slug: str, **options: Any) -> None:
        event = event_called(slug)
        self.stdout.write("\n".join(public_paths(event, with_draw=kind_of(event).has_draw)))
        if not network.serving().origin:
            self.warn(
                "So far these pages open only on this computer. For an address that others can "
                "open, join a wifi and choose “Serve the hall” on the event’s Hall tab."
            )
