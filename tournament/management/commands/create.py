from argparse import ArgumentParser, ArgumentTypeError
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any

from tournament.desk.reports import event_called
from tournament.errors import Refusal
from tournament.events.actor import COMMAND_LINE
from tournament.events.drawing import create_event
from tournament.events.entrants import entrants_of, name_warnings
from tournament.events.near_matches import near_match_notes
from tournament.files.reading.columns import Reading
from tournament.files.reading.players import read_players
from tournament.kinds import KINDS, kind_for_method, kind_of
from tournament.management.base import ClubCommand, read_file
from tournament.words import listed


class Command(ClubCommand):
    help = "Make an event and draw it."

    def add_arguments(self, parser: ArgumentParser) -> None:
        setups = [kind.setup for kind in KINDS.values()]
        parser.add_argument("slug", help="the event's short name, such as winter-cup")
        parser.add_argument("--players", type=Path, metavar="FILE")
        parser.add_argument("--name", help="the name on pages and sheets (default: the slug)")
        parser.add_argument("--date", type=day, help="such as 2027-01-15 (default: today)")
        parser.add_argument("--method", choices=[m for setup in setups for m in setup.METHODS])
        parser.add_argument("--like", metavar="EARLIER", help="the next night of its run")
        parser.add_argument("--in-order", action="store_true", help="keep the file's order")
        parser.add_argument("--everyone", action="store_true", help="even those not coming")
        parser.add_argument("--seed", type=int, help="makes the lots repeatable")
        # Two kinds may share a flag.
        for flag, how in {f: how for setup in setups for f, how in setup.OPTIONS.items()}.items():
            parser.add_argument(flag, **how)

    def handle(self, *, slug: str, players: Path | None, name: str | None, **options: Any) -> None:
        like = event_called(options["like"]) if options["like"] else None
        kind = (
            kind_of(like) if like and not options["method"] else kind_for_method(options["method"])
        )
        setup, model = kind.setup, like if like and kind_of(like) is kind else None
        reading, in_pairs = Reading[str](), setup.wants_pairs(options, model)
        if players:
            reading = read_players(read_file(players), options["everyone"], in_pairs)
        plan = replace(setup.plan_from(options, reading.rows, model), like=like)
        if plan.needs_names and not players:
            raise Refusal("Give a file of players, with --players.")
        near = near_match_notes(reading.rows)
        by = replace(COMMAND_LINE, agreed=True)
        event = create_event(name or slug, reading.rows, plan, by, slug, options["date"])
        self.warn(*reading.notes, *near, *name_warnings(event, entrants_of(event)))
        flags = {flag for each in KINDS.values() for flag in each.setup.OPTIONS} - {*setup.OPTIONS}
        if unused := [f for f in sorted(flags) if options[f[2:].replace("-", "_")]]:
            self.warn(f"This kind of event has no use for {listed(unused)}.")
        self.stdout.write(f"Created {slug}: {event.changes.latest('id')}")


def day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError(f"“{text}” is not a date such as 2027-01-15") from None
