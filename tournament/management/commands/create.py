"""The `whist create` command."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Container
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any

from django.db import transaction

from tournament.desk.reports import event_called, no_prize_warning
from tournament.errors import Refusal
from tournament.events.actor import COMMAND_LINE
from tournament.events.drawing import create_event
from tournament.events.entrants import entrants_of, name_warnings
from tournament.events.near_matches import near_match_notes
from tournament.files.reading.columns import Reading
from tournament.files.reading.name_list import ListedPerson
from tournament.kinds import KINDS, kind_for_method, kind_of
from tournament.management.base import ClubCommand, read_file
from tournament.management.players_file import add_list_options, read_players
from tournament.models import Event, Player
from tournament.seasons.rules import seasons_left_behind
from tournament.words import listed

PAIRS_NEEDS_A_METHOD = (
    "For a knockout of pairs, give --pairs with --method knockout. "
    "For fixed pairs who play each other in turn, give --method pairs instead."
)


class Command(ClubCommand):
    """Makes an event of any kind, from options and a file of players."""

    help = "Make an event and draw it."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", help="the event's short name, such as winter-cup")
        parser.add_argument("--players", type=Path, metavar="FILE")
        parser.add_argument("--name", help="the name on pages and sheets (default: the slug)")
        parser.add_argument("--date", type=day, help="such as 2027-01-15 (default: today)")
        parser.add_argument("--method", choices=_methods())
        parser.add_argument("--like", metavar="EARLIER", help="the next night of its run")
        parser.add_argument("--in-order", action="store_true", help="keep the file's order")
        add_list_options(parser)
        parser.add_argument("--seed", type=int, help="makes the lots repeatable")
        for flag, definition in _flags_of_every_kind().items():
            parser.add_argument(flag, **definition)

    def handle(self, *, slug: str, players: Path | None, name: str | None, **options: Any) -> None:
        like = event_called(options["like"]) if options["like"] else None
        if like and not options["method"]:
            kind = kind_of(like)
        else:
            kind = kind_for_method(options["method"], pairs=options["pairs"])
        setup = kind.setup
        if options["pairs"] and not options["method"] and "--pairs" not in setup.OPTIONS:
            raise Refusal(PAIRS_NEEDS_A_METHOD)
        # Settings can be copied only from an event of the same kind.
        model = None
        if like and kind_of(like) is kind:
            model = like
        in_pairs = setup.wants_pairs(options, model)
        reading = Reading[ListedPerson]()
        if players:
            reading = read_players(
                read_file(players),
                members=[str(member) for member in Player.objects.all()],
                event_names=[
                    name or slug.replace("-", " "),
                    *Event.objects.values_list("name", flat=True),
                ],
                day=options["date"],
                in_pairs=in_pairs,
                in_teams=setup.wants_teams(options, model),
                takes_scores=setup.takes_scores,
                everyone=options["everyone"],
                take=options["take"],
                leave_out=options["leave_out"],
                names_in=options["names_in"],
                coming=options["coming"],
            )
        names = [person.name for person in reading.rows]
        options["listed"] = reading.rows
        plan = replace(setup.plan_from(options, names, model), like=like)
        if plan.needs_names and not players:
            raise Refusal("Give a file of players, with --players.")
        near_matches = near_match_notes(names)
        by = replace(COMMAND_LINE, agreed=True)
        with transaction.atomic():
            event = create_event(name or slug, reading.rows, plan, by, slug, options["date"])
            creation = event.changes.latest("id")
            scored = setup.store_scores(event, [person.score for person in reading.rows], by)
        self.warn(*reading.notes, *near_matches, *name_warnings(event, entrants_of(event)))
        self.warn(no_prize_warning(event))
        if like:
            self.warn(*seasons_left_behind(event, like))
        if unused := _unused_flags(options, setup.OPTIONS):
            self.warn(f"This kind of event has no use for {listed(unused)}.")
        if "--pairs" in unused:
            self.warn(PAIRS_NEEDS_A_METHOD)
        self.stdout.write(f"Created {slug}: {creation}")
        if scored:
            self.stdout.write(f"Results: {scored}")


def _methods() -> list[str]:
    """Return the methods of every kind. Both kinds of knockout have the same one."""
    methods: list[str] = []
    for kind in KINDS.values():
        methods.extend(method for method in kind.setup.METHODS if method not in methods)
    return methods


def _flags_of_every_kind() -> dict[str, Any]:
    """Return the arguments of `add_argument` by flag. Two kinds may share a flag."""
    flags: dict[str, Any] = {}
    for kind in KINDS.values():
        flags.update(kind.setup.OPTIONS)
    return flags


def _unused_flags(options: dict[str, Any], own_flags: Container[str]) -> list[str]:
    """Return the flags that were given but belong only to other kinds of event."""
    unused = []
    for flag in sorted(_flags_of_every_kind()):
        option = flag.removeprefix("--").replace("-", "_")
        if flag not in own_flags and options[option]:
            unused.append(flag)
    return unused


def day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError(f"“{text}” is not a date such as 2027-01-15") from None
