"""A knockout's paper and files, for shared code."""

from collections.abc import Collection

from tournament.events.actor import Actor
from tournament.events.imported import Imported
from tournament.files.listing import Listing
from tournament.knockout.actions.importing import import_races
from tournament.knockout.reader import read_races
from tournament.knockout.reports import bracket_of, latest_bracket
from tournament.knockout.sheets.catalogue import SHEETS
from tournament.knockout.workbook import knockout_workbook
from tournament.models import Event

__all__ = [
    "SHEETS",
    "draw_listing",
    "import_results",
    "standings_listing",
    "workbook",
    "workbook_warning",
]


def workbook(event: Event) -> bytes:
    return knockout_workbook(bracket_of(event))


def draw_listing(event: Event) -> Listing:
    rows = []
    for match in bracket_of(event).matches:
        people = (match.black.entrant, match.red.entrant, match.winner)
        rows.append([match.number, match.round, *(str(person or "") for person in people)])
    return Listing(("match", "round", "black", "red", "winner"), rows)


def standings_listing(event: Event, test: str | None = None, for_reading: bool = False) -> Listing:
    rows = [
        [each.place if for_reading else each.place and each.place.number, each.entrant.name]
        for each in latest_bracket(event).placings
    ]
    return Listing(("place", "player"), rows)


def workbook_warning(event: Event) -> str:
    return ""


def import_results(
    event: Event, data: bytes | str, replace: bool, by: Actor, only: Collection[str] | None = None
) -> Imported:
    return import_races(event, read_races(data), replace, by, only)
