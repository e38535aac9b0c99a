from argparse import ArgumentParser
from typing import Any

from tournament.draws.methods import Method, draw_rotation
from tournament.management.base import ClubCommand, add_format
from tournament.whist.listings import rotation_listing


class Command(ClubCommand):
    help = "Print a rotation and its balance, with no event."
    needs_club = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--players", type=int, required=True)
        parser.add_argument("--games", type=int)
        parser.add_argument("--method", choices=[method.value for method in Method])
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

    def handle(self, *, players: int, format: str, **options: Any) -> None:
        method = options["method"]
        seated = {who - 1: table for table, who in enumerate(dict.fromkeys(options["seated"]))}
        rotation = draw_rotation(players, options["games"], method, options["seed"], seated)
        self.show(rotation_listing(rotation, players, method == Method.PAIRS), format)
