"""The `whist sheets` command."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from tournament.desk.printing import note_printing, print_sheets
from tournament.desk.reports import event_called
from tournament.events.entrants import entrants_of, unprintable_warning
from tournament.files.paper.pages import PAPERS
from tournament.kinds import KINDS
from tournament.management.base import ClubCommand, write_file
from tournament.web import network, server


class Command(ClubCommand):
    """Writes one kind of sheet, and records that it was printed."""

    help = "Write sheets to print, as a PDF."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")
        names: dict[str, None] = {}
        for kind in KINDS.values():
            names.update(dict.fromkeys(kind.documents.sheets))
        parser.add_argument("kind", help=", ".join(names))
        parser.add_argument("out", type=Path, metavar="OUT.pdf")
        parser.add_argument("--games", default="", help="one game or a run, such as 4-6")
        parser.add_argument("--sitting", type=int, metavar="N", help="for the results sheet")
        parser.add_argument("--paper", choices=list(PAPERS), type=str.lower, default="a4")

    def handle(self, *, slug: str, kind: str, out: Path, **options: Any) -> None:
        event = event_called(slug)
        origin = network.serving().origin if server.is_serving_this_club() else ""
        printout = print_sheets(
            event, kind, options["games"], options["paper"], origin, sitting=options["sitting"]
        )
        write_file(out, printout.pdf)
        note_printing(event, kind, printout.games, origin)
        self.warn(unprintable_warning(event, entrants_of(event)))
