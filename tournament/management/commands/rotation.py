"""The `whist rotation` command."""

from argparse import ArgumentParser
from typing import Any

from tournament.draws.methods import Method, draw_rotation
from tournament.management.base import ClubCommand, add_format
from tournament.whist.listings import rotation_listing

# A draw of teams needs the teams, which only `create` is given.
METHODS = [method.value for method in Method if method is not Method.TEAMS]


class Command(ClubCommand):
    """Draws a rotation for a number of players, without opening the club."""

    help = "Print a rotation and its balance, with no event."
    needs_club = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--players", type=int, required=True)
        parser.add_argument("--games", type=int)
        parser.add_argument("--method", choices=METHODS)
        parser.add_argument("--seed", type=int, default=0)
        parser.add_argument(
            "--seated",
            type=int,
            action="append",
            default=[],
            metavar="PLAYER",
            help="keep this player at one table; may be repeated",
        )
        add_format(parser)

    def handle(self, *, players: int, **options: Any) -> None:
        method = options["method"]
        # Players are numbered from 1 here, and from 0 in the draw. Each gets the next table.
        seated_players = dict.fromkeys(options["seated"])
        seated = {player - 1: table for table, player in enumerate(seated_players)}
        rotation = draw_rotation(players, options["games"], method, options["seed"], seated)
        self.show(
            rotation_listing(rotation, players, fixed_pairs=method == Method.PAIRS),
            options["format"],
        )
