"""A knockout's paper and files, for shared code."""

from collections.abc import Collection

from scoring.ascot.finish import USUAL_COURSE
from tournament.brackets.documents import BracketDocuments
from tournament.events.actor import Actor
from tournament.events.imported import Imported
from tournament.knockout.actions.importing import import_races
from tournament.knockout.reader import read_races
from tournament.knockout.reports import bracket_of
from tournament.knockout.sheets.catalogue import SHEETS
from tournament.models import Event


class KnockoutDocuments(BracketDocuments):
    """A knockout's sheets, listings and workbook, and its import of results."""

    own_sheets = SHEETS
    side_headings = ("black", "red")

    def workbook(self, event: Event) -> bytes:
        from tournament.knockout.workbook import knockout_workbook  # It loads openpyxl and numpy.

        return knockout_workbook(bracket_of(event))

    def import_results(
        self,
        event: Event,
        data: bytes | str,
        *,
        replace: bool,
        by: Actor,
        only: Collection[str] | None = None,
    ) -> Imported:
        is_varied = any(match.course != USUAL_COURSE for match in bracket_of(event).matches)
        reading = read_races(data, course=None if is_varied else USUAL_COURSE)
        return import_races(event, reading, by, may_replace=replace, only=only)
