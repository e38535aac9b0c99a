"""The `whist season` command."""

from argparse import ArgumentParser
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any

from tournament.desk.reports import event_called
from tournament.errors import Refusal
from tournament.events.actor import COMMAND_LINE
from tournament.events.near_matches import near_match_notes
from tournament.files.paper.pages import PAPERS
from tournament.files.reading.league import LeagueSheet, NeedsAnswer, Question, read_league
from tournament.league_import.actions import import_league
from tournament.league_import.plan import people_by_name, plan_import
from tournament.league_import.recognising import recognise
from tournament.league_import.totals import agreeing_totals, wrong_totals
from tournament.management.base import ClubCommand, add_format, read_file, write_file
from tournament.models.event import today
from tournament.models.seasons import Season
from tournament.seasons import actions
from tournament.seasons.documents import document
from tournament.seasons.reports import season_called, season_listing, table_of

# The options that answer each of the reader's questions.
CURES = {
    Question.DAY_FIRST: "Use --day-first or --month-first.",
    Question.FIRST_DATE: "Give the first night with an option such as --first-date 2027-01-15.",
}


class Command(ClubCommand):
    """Runs one of the verbs create, add, remove, import, finish, standings and export."""

    help = "Make a season, choose its nights, and print or export its table."

    def add_arguments(self, parser: ArgumentParser) -> None:
        verbs = parser.add_subparsers(dest="verb", required=True)

        def add_verb(name: str) -> ArgumentParser:
            verb: ArgumentParser = verbs.add_parser(name)
            # The lambda looks `error` up late, as `create_parser` has yet to replace it.
            verb.error = lambda message: parser.error(message)  # type: ignore[method-assign]
            verb.add_argument("slug")
            return verb

        create = add_verb("create")
        create.add_argument("--name")
        create.add_argument("--score", choices=Season.Score.values, default="night")
        create.add_argument("--best", type=int, metavar="N", help="count only the best N nights")
        create.add_argument("--minimum", type=int, metavar="N", help="nights needed for a place")
        create.add_argument("--total", action="store_true", help="in place of an average")
        add_verb("add").add_argument("events", nargs="+", metavar="EVENT")
        add_verb("remove").add_argument("events", nargs="+", metavar="EVENT")
        _add_import_options(add_verb("import"))
        add_verb("finish")
        add_format(add_verb("standings"))
        export = add_verb("export")
        export.add_argument("out", type=Path, metavar="OUT.xlsx|OUT.pdf|OUT.html")
        export.add_argument("--paper", choices=list(PAPERS), type=str.lower, default="a4")

    def handle(self, *, verb: str, slug: str, **options: Any) -> None:
        if verb == "create":
            choices = {name: options[name] for name in ("score", "best", "minimum", "total")}
            actions.create_season(options["name"] or slug, COMMAND_LINE, slug, **choices)
            self.stdout.write(f"Created {slug}.")
            return
        season = season_called(slug)
        if verb in ("add", "remove"):
            self.change_nights(season, verb, options["events"])
        elif verb == "import":
            self.import_sheet(season, _read_sheet(options), replaces=options["replace"])
        elif verb == "finish":
            self.finish(season)
        elif verb == "standings":
            self.show_table(season, options["format"])
        else:
            out = options["out"]
            file_type = out.suffix.lower().removeprefix(".")
            write_file(out, document(table_of(season), file_type, options["paper"]))

    def change_nights(self, season: Season, verb: str, slugs: list[str]) -> None:
        events = [event_called(slug) for slug in slugs]
        if verb == "add":
            change = actions.change_season(season, COMMAND_LINE, add=events, remove=[])
        else:
            change = actions.change_season(season, COMMAND_LINE, add=[], remove=events)
        self.stdout.write(str(change or "That changes nothing."))

    def import_sheet(self, season: Season, sheet: LeagueSheet, *, replaces: bool) -> None:
        recognised = recognise(season, sheet.rows)
        people = people_by_name(sheet.rows, recognised)
        plan = plan_import(season, people)
        notes = [*sheet.notes, agreeing_totals(sheet.rows), *wrong_totals(sheet.rows)]
        notes += map(str, recognised.values())
        notes += [plan.doubling, *plan.notes]
        notes += near_match_notes(str(sheet_person.person) for sheet_person in people)
        change = import_league(season, people, COMMAND_LINE, replace=True if replaces else None)
        self.warn(*notes)
        self.stdout.write(str(change or "That changes nothing."))

    def finish(self, season: Season) -> None:
        self.warn(*table_of(season).shortfalls)
        actions.finish_season(season, replace(COMMAND_LINE, agreed=True), finished=True)
        self.warn(*map(str, table_of(season).waiting))
        self.stdout.write(f"{season} is finished.")

    def show_table(self, season: Season, output_format: str) -> None:
        table = table_of(season)
        is_text = output_format == "text"
        self.show(season_listing(table, for_reading=is_text), output_format)
        if not is_text:
            # A CSV file has no room for notes.
            self.warn(*table.scaling, *table.omissions, *table.cautions)


def _add_import_options(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path)
    parser.add_argument("--replace", action="store_true", help="take scores that have changed")
    order = parser.add_mutually_exclusive_group()
    order.add_argument("--day-first", action="store_true", default=None, help="06/10 is 6 October")
    order.add_argument("--month-first", dest="day_first", action="store_false", default=None)
    parser.add_argument(
        "--first-date", type=date.fromisoformat, metavar="DATE", help="the date of Week 1"
    )


def _read_sheet(options: dict[str, Any]) -> LeagueSheet:
    try:
        return read_league(
            read_file(options["file"]),
            today=today(),
            day_first=options["day_first"],
            first_date=options["first_date"],
        )
    except NeedsAnswer as doubt:
        raise Refusal(f"{doubt} {CURES[doubt.question]}") from doubt
