"""The workbook and the listings of an event of either kind."""

from scoring.ranking import Test
from tournament.files import listing as listings
from tournament.files.listing import Listing
from tournament.knockout.reports import bracket_of
from tournament.knockout.workbook import knockout_workbook
from tournament.models import Event
from tournament.whist.reports.schedule import schedule_of
from tournament.whist.reports.standings import standings_of
from tournament.whist.workbook import whist_workbook


def event_workbook(event: Event) -> bytes:
    if event.is_knockout:
        return knockout_workbook(bracket_of(event))
    return whist_workbook(schedule_of(event))


def event_draw(event: Event) -> Listing:
    if event.is_knockout:
        return listings.matches_listing(bracket_of(event))
    return listings.draw_listing(schedule_of(event))


def event_standings(event: Event, test: Test | None = None, for_reading: bool = False) -> Listing:
    if event.is_knockout:
        return listings.places_listing(bracket_of(event), for_reading)
    return listings.standings_listing(standings_of(schedule_of(event), test=test), for_reading)
