from argparse import ArgumentParser
from typing import Any

from tournament.club.actions.name import name_club
from tournament.events.club import club_name
from tournament.management.base import ClubCommand


class Command(ClubCommand):
    help = "Print or set the club's name."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--name")

    def handle(self, *, name: str | None, **options: Any) -> None:
        if name := club_name() if name is None else name_club(name):
            self.stdout.write(name)
        else:
            self.warn("The club has no name yet. Give it one with --name.")
