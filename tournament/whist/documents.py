"""A whist event's paper and files, for shared code."""

from collections.abc import Collection

from tournament.events.actor import Actor
from tournament.events.base.documents import Documents
from tournament.events.imported import Imported
from tournament.files.listing import Listing
from tournament.models import Event
from tournament.whist import listings
from tournament.whist.actions.importing import import_scores
from tournament.whist.actions.importing_flags import import_flags, table_of_flags
from tournament.whist.reader import read_scores, size_warning
from tournament.whist.reports.latest import latest_schedule
from tournament.whist.sheets.catalogue import SHEETS


class WhistDocuments(Documents):
    """Makes a whist event's sheets, listings and workbook, and reads its files of results."""

    own_sheets = SHEETS

    def workbook(self, event: Event) -> bytes:
        from tournament.whist.workbook import whist_workbook  # It loads openpyxl and numpy.

        return whist_workbook(latest_schedule(event))

    def draw_listing(self, event: Event) -> Listing:
        return listings.draw_listing(event)

    def standings_listing(
        self, event: Event, test: str | None = None, *, for_reading: bool = False
    ) -> Listing:
        if event.whist.in_teams:
            return listings.teams_listing(event, test, for_reading=for_reading)
        return listings.standings_listing(event, test, for_reading=for_reading)

    def pairs_listing(
        self, event: Event, test: str | None = None, *, for_reading: bool = False
    ) -> Listing | None:
        if not event.whist.in_teams:
            return None
        return listings.standings_listing(event, test, for_reading=for_reading)

    def workbook_warning(self, event: Event) -> str:
        return size_warning(latest_schedule(event))

    def import_results(
        self,
        event: Event,
        data: bytes | str,
        *,
        replace: bool,
        by: Actor,
        only: Collection[str] | None = None,
    ) -> Imported:
        if event.whist.in_teams and (table := table_of_flags(data)):
            return import_flags(event, data, table, by, replace=replace, only=only)
        reading = read_scores(data, event.whist.hands, latest_schedule(event), event.whist.scoring)
        return import_scores(event, reading, by, replace=replace, only=only)
