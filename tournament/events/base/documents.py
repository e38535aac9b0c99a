"""Paper and files, out and in."""

import re
from collections.abc import Collection, Iterable, Mapping
from decimal import Decimal
from functools import cached_property
from typing import TYPE_CHECKING

from tournament.errors import Refusal
from tournament.events.actor import Actor
from tournament.events.base.play import Play
from tournament.events.imported import Imported
from tournament.events.printed import Printable, PrintJob
from tournament.events.prize_sheet import printed_prizes
from tournament.events.qr_cards import STANDINGS_POSTER
from tournament.events.results_sheet import RESULTS_SHEET
from tournament.files.fonts import BOLD
from tournament.files.listing import Listing
from tournament.files.paper.lists import Heading, list_sheets
from tournament.files.paper.pages import Layout, Sheet
from tournament.models import Event

if TYPE_CHECKING:
    from tournament.files.spreadsheet import Book


class Documents:
    """By default the standings go out in every form, and nothing comes in."""

    # One with the name of a default sheet takes its place.
    own_sheets: Mapping[str, Printable] = {}

    def __init__(self, play: Play) -> None:
        self.play = play

    @cached_property
    def sheets(self) -> Mapping[str, Printable]:
        """Return all that can be printed, by the names that pages and commands use."""
        defaults = {
            "standings": Printable("Standings", "Everyone’s place.", self._standings_sheets),
            "cards": STANDINGS_POSTER,
            "prizes": printed_prizes(self.play.rankings),
            "results": RESULTS_SHEET,
        }
        sheets = dict(self.own_sheets)
        for name, printable in defaults.items():
            sheets.setdefault(name, printable)
        return sheets

    def sheets_for(self, event: Event) -> Mapping[str, Printable]:
        """Return the sheets that this event has."""
        return {
            name: printable
            for name, printable in self.sheets.items()
            if printable.is_for is None or printable.is_for(event)
        }

    def standings_listing(
        self, event: Event, test: str | None = None, *, for_reading: bool = False
    ) -> Listing:
        """List the standings. For a program, a shared place and a marked figure are bare."""
        rankings = self.play.rankings(event)
        rows: list[list[object]] = []
        for placing in rankings.overall:
            if for_reading:
                rows.append([placing.place, placing.name, placing.marked_figure])
            else:
                rows.append([placing.place.number, placing.name, _as_cell(placing.figure)])
        measure = rankings.measure.lower().replace(" ", "_")
        return Listing(("place", "player", measure), rows, rankings.notes)

    def pairs_listing(
        self, event: Event, test: str | None = None, *, for_reading: bool = False
    ) -> Listing | None:
        """List the pairs of an event of teams. Any other event gives None."""
        return None

    def draw_listing(self, event: Event) -> Listing:
        raise Refusal(f"{event} has no draw.")

    def workbook(self, event: Event) -> bytes:
        # It loads openpyxl and numpy.
        from tournament.files.spreadsheet import Column, Value, add_sheet, new_workbook

        rankings = self.play.rankings(event)
        columns = [
            Column("Place", "small", is_bold=True),
            Column("Player", "text"),
            Column(rankings.measure, "small", is_bold=True),
        ]
        rows: list[list[Value]] = [
            [placing.place.number, placing.name, _as_cell(placing.figure)]
            for placing in rankings.overall
        ]
        book = new_workbook(event.name)
        add_sheet(book, "Standings", columns, rows, titles=[event.name], notes=rankings.notes)
        self.add_own_sheets(book, event)
        return book.as_bytes()

    def add_own_sheets(self, book: "Book", event: Event) -> None:
        """Add to the default workbook whatever follows its standings."""

    def workbook_warning(self, event: Event) -> str:
        """Warn if the workbook will be too large to import."""
        return ""

    def import_results(
        self,
        event: Event,
        data: bytes | str,
        *,
        replace: bool,
        by: Actor,
        only: Collection[str] | None = None,
    ) -> Imported:
        """Store a file's results, or `only` those of some slugs. `replace` settles conflicts."""
        raise Refusal(f"{event} takes no results from a file.")

    def _standings_sheets(self, job: PrintJob) -> Iterable[Sheet]:
        rankings = self.play.rankings(job.event)
        headings = [
            Heading("Place", "centre", BOLD),
            Heading("Player", share=1),
            Heading(rankings.measure, "right", BOLD),
        ]
        rows = [[row.place, row.name, row.marked_figure] for row in rankings.overall]
        return list_sheets(Layout(job.paper), "Standings", headings, rows, notes=rankings.notes)


def _as_cell(figure: str) -> Decimal | str:
    """Return a figure as a number if it is one, so that a spreadsheet can add it up."""
    return Decimal(figure) if re.fullmatch(r"-?\d+(\.\d+)?", figure) else figure
