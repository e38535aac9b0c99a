"""A whist event's paper and files, for shared code."""

from tournament.events.actor import Actor
from tournament.events.imported import Imported
from tournament.models import Event
from tournament.whist.actions.importing import import_scores
from tournament.whist.listings import draw_listing, standings_listing
from tournament.whist.reader import read_scores
from tournament.whist.reports.schedule import schedule_of
from tournament.whist.sheets.catalogue import SHEETS
from tournament.whist.workbook import whist_workbook

__all__ = ["SHEETS", "draw_listing", "import_results", "standings_listing", "workbook"]


def workbook(event: Event) -> bytes:
    return whist_workbook(schedule_of(event))


def import_results(event: Event, data: bytes | str, replace: bool, by: Actor) -> Imported:
    return import_scores(event, read_scores(data, event.whist.hands), replace, by)
