from argparse import ArgumentParser
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from tournament.desk.drawing import Plan, create_event
from tournament.draws.methods import Method
from tournament.errors import Refusal
from tournament.events.actions import COMMAND_LINE
from tournament.events.entrants import entrants_of, namesake_warning
from tournament.files.fonts import missing_letters_warning
from tournament.files.reading.players import read_players
from tournament.management.base import ClubCommand, read_file
from tournament.words import identity


class Command(ClubCommand):
    help = "Make an event and draw it."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", help="the event's short name, such as winter-cup")
        parser.add_argument("--players", type=Path, required=True, metavar="FILE")
        parser.add_argument("--name", help="the name on pages and sheets (default: the slug)")
        parser.add_argument("--method", choices=[method.value for method in Method])
        parser.add_argument("--games", type=int)
        parser.add_argument("--hands", type=int, default=11, help="hands in a game")
        parser.add_argument("--best-of", type=int, choices=[1, 3, 5], help="races in a match")
        parser.add_argument("--final-best-of", type=int, choices=[1, 3, 5])
        parser.add_argument("--third-place", action="store_true", help="play a match for it")
        parser.add_argument("--in-order", action="store_true", help="keep the file's order")
        parser.add_argument(
            "--seated",
            dest="keep",
            action="append",
            default=[],
            metavar="NAME",
            help="keep this player at one table; may be repeated",
        )
        parser.add_argument("--seed", type=int, help="makes the lots repeatable")

    def handle(self, *, slug: str, players: Path, name: str | None, **options: Any) -> None:
        reading = read_players(read_file(players))
        names = reading.rows
        chosen = [field.name for field in fields(Plan)]
        plan = Plan(**{key: options[key] for key in chosen if options.get(key) is not None})
        plan = replace(plan, seated=_seated(names, options["keep"]))
        event = create_event(name or slug, names, plan, COMMAND_LINE, slug)
        entrants = entrants_of(event)
        self.warn(
            *reading.notes, namesake_warning(entrants), missing_letters_warning([event, *entrants])
        )
        self.stdout.write(f"Created {slug}: {event.changes.latest('id')}")


def _seated(names: list[str], keep: list[str]) -> dict[int, int]:
    """They get tables 1, 2 and so on."""
    places = {identity(name): place for place, name in enumerate(names)}
    for name in keep:
        if identity(name) not in places:
            raise Refusal(f"{name} is to stay seated, but is not in the file of players.")
    return {places[name]: n for n, name in enumerate(dict.fromkeys(map(identity, keep)), 1)}
